#include "app/base/failure.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"

namespace nq::cli {

int code(const QStringList& words, Output& out) {
    const Arguments arguments(words, Arguments::runOptions() << "language="
                                                             << "style="
                                                             << "leetcode");
    const Problem problem =
        arguments.operand().isEmpty() ? arguments.problemFrom({}) : arguments.problem();
    Dialect dialect;
    dialect.language = arguments.choice<Language>("language").value_or(dialect.language);
    dialect.style = arguments.choice<CodeStyle>("style").value_or(dialect.style);
    const bool forLeetCode = arguments.has("leetcode");
    for (const QString& why :
         {dialect.whyNot(dialect.language, problem), Dialect::whyNot(dialect.style, problem),
          forLeetCode ? dialect.whyNotForLeetCode(problem) : QString()}) {
        if (!why.isEmpty())
            throw Failure(why);
    }
    out.line((forLeetCode ? leetCodeForm(dialect) : listingOf(problem, dialect).program).trimmed());
    return 0;
}

} // namespace nq::cli
