#include "app/algorithms/dialect.h"

#include "app/algorithms/algorithm.h"

namespace nq {

QString Dialect::name(Language language) {
    return QStringList{
        "Python", "Java", "C++", "C", "JavaScript", tr("Pseudocode")}[qToUnderlying(language)];
}

QString Dialect::name(CodeStyle style) {
    return QStringList{tr("Scan"), tr("Sets"), tr("Bitmasks")}[qToUnderlying(style)];
}

Dialect Dialect::nearestFor(const Problem& problem) const {
    Dialect nearest = *this;
    if (!whyNot(style, problem).isEmpty())
        nearest.style = Dialect().style;
    if (!whyNot(language, problem).isEmpty())
        nearest.language = coordinates == Coordinates() ? Language::Python : Language::Pseudocode;
    return nearest;
}

QString Dialect::whyNot(Language wanted, const Problem& problem) const {
    if (wanted == Language::Pseudocode)
        return {};
    if (coordinates != Coordinates())
        return tr(
            "The programs fill rows and count from 0. Only pseudocode follows other coordinates.");
    if (wanted != Language::Python && !algorithmOf(problem.strategy).inEveryLanguage)
        return tr("This strategy is written in Python and in pseudocode only.");
    return {};
}

QString Dialect::whyNot(CodeStyle wanted, const Problem& problem) {
    if (!algorithmOf(problem.strategy).styles.contains(wanted))
        return tr("This strategy is written in one style only.");
    if (problem.mistake == Mistake::NoUndo && wanted != CodeStyle::Sets)
        return tr("This mistake leaves values in the sets, so it needs that style.");
    return {};
}

QString Dialect::whyNotForLeetCode(const Problem& problem) const {
    if (problem.strategy != Strategy::Backtracking)
        return tr("Only plain backtracking has a form for LeetCode.");
    return nearestFor(problem).language == Language::Pseudocode
               ? tr("LeetCode takes no pseudocode.")
               : QString();
}

} // namespace nq
