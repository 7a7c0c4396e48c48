#include "app/reader/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace nq::reader {

Meaning meaningOf(QStringView word) {
    using enum Meaning;
    static constexpr std::pair<QStringView, Meaning> words[]{
        {u"row", Row},       {u"rows", Row},       {u"col", Column}, {u"cols", Column},
        {u"column", Column}, {u"columns", Column}, {u"n", Size},     {u"true", True},
        {u"false", False},   {u"none", Null},      {u"null", Null}};
    const auto* known = std::ranges::find_if(words, [word](const auto& each) {
        return each.first.size() == word.size() &&
               each.first.compare(word, Qt::CaseInsensitive) == 0;
    });
    return known == std::end(words) ? Unknown : known->second;
}

bool saysNoSolution(QStringView line) {
    static const QRegularExpression phrase(
        R"(\bno (\w+ )?solutions?\b(?!\s*[:=]\s*\d)|\bsolutions? do(es)? not exist)",
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(u"solution", Qt::CaseInsensitive) && line.toString().contains(phrase);
}

} // namespace nq::reader
