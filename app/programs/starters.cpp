#include "app/programs/starters.h"

#include "app/algorithms/listings.h"
#include "app/base/files.h"

namespace nq {

std::vector<std::vector<Starter>> Starter::in(Language language) {
    std::vector<Starter> listings;
    for (const CodeStyle style : valuesOf<CodeStyle>())
        listings.push_back({tr("Our listing: %1").arg(CodeOptions::name(style).toLower()),
                            leetCodeForm({language, style})});
    std::vector<Starter> exercises;
    for (const Mistake mistake : valuesOf<Mistake>()) {
        const Problem problem{.mode = Mode::All, .mistake = mistake};
        const CodeOptions codeOptions{language, exercises.size() % 2 == 0 ? CodeStyle::Sets
                                                                          : CodeStyle::Scan};
        if (problem.makesMistake())
            exercises.push_back(
                {tr("Find the bug %1").arg(exercises.size() + 1),
                 listingOf(problem, codeOptions.nearestFor(problem)).withoutDriver});
    }
    return {{{tr("An empty LeetCode skeleton"),
              Files::resource(QStringLiteral("listings/skeleton.%1.txt").arg(nameOf(language)))}},
            listings,
            exercises};
}

} // namespace nq
