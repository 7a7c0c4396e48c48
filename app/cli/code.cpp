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
    CodeOptions codeOptions;
    codeOptions.language = arguments.choice<Language>("language").value_or(codeOptions.language);
    codeOptions.style = arguments.choice<CodeStyle>("style").value_or(codeOptions.style);
    const bool forLeetCode = arguments.has("leetcode");
    for (const QString& why : {codeOptions.whyNot(codeOptions.language, problem),
                               CodeOptions::whyNot(codeOptions.style, problem),
                               forLeetCode ? codeOptions.whyNotForLeetCode(problem) : QString()}) {
        if (!why.isEmpty())
            throw Failure(why);
    }
    out.line((forLeetCode ? leetCodeForm(codeOptions) : listingOf(problem, codeOptions).program)
                 .trimmed());
    return 0;
}

} // namespace nq::cli
