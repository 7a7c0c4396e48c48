#include "app/algorithms/code_options.h"

#include "app/algorithms/algorithm.h"

namespace nq {

QString CodeOptions::name(Language language) {
    return QStringList{
        "Python", "Java", "C++", "C", "JavaScript", tr("Pseudocode")}[qToUnderlying(language)];
}

QString CodeOptions::name(CodeStyle style) {
    return QStringList{tr("Scan"), tr("Sets"), tr("Bitmasks")}[qToUnderlying(style)];
}

CodeOptions CodeOptions::nearestFor(const Problem& problem) const {
    CodeOptions nearest = *this;
    if (!whyNot(style, problem).isEmpty())
        nearest.style = CodeOptions().style;
    if (!whyNot(language, problem).isEmpty())
        nearest.language = coordinates == Coordinates() ? Language::Python : Language::Pseudocode;
    return nearest;
}

QString CodeOptions::whyNot(Language wanted, const Problem& problem) const {
    if (wanted == Language::Pseudocode)
        return {};
    if (coordinates != Coordinates())
        return tr(
            "The programs fill rows and count from 0. Only pseudocode follows other coordinates.");
    if (wanted != Language::Python && !algorithmOf(problem.strategy).inEveryLanguage)
        return tr("This strategy is written in Python and in pseudocode only.");
    return {};
}

QString CodeOptions::whyNot(CodeStyle wanted, const Problem& problem) {
    if (!algorithmOf(problem.strategy).styles.contains(wanted))
        return tr("This strategy is written in one style only.");
    if (problem.mistake == Mistake::NoUndo && wanted != CodeStyle::Sets)
        return tr("This mistake leaves values in the sets, so it needs that style.");
    return {};
}

QString CodeOptions::whyNotForLeetCode(const Problem& problem) const {
    if (problem.strategy != Strategy::Backtracking)
        return tr("Only plain backtracking has a form for LeetCode.");
    return nearestFor(problem).language == Language::Pseudocode
               ? tr("LeetCode takes no pseudocode.")
               : QString();
}

} // namespace nq
