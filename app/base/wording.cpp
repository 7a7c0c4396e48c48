#include "app/base/wording.h"

#include "app/base/numbers.h"

namespace nq {

QString Wording::name(std::optional<Line> line, const Coordinates& at) {
    if (!line)
        return at.choose(tr("{row|column}"));
    switch (*line) {
    case Line::Column: return at.choose(tr("{column|row}"));
    case Line::Falling: return tr("↘ diagonal");
    case Line::Rising: return tr("↙ diagonal");
    }
    return {};
}

QString Wording::name(Square square) {
    return Coordinates().name(square);
}

QString Wording::name(Square square, const Numbering& numbering, int n) {
    const int row = numbering.row(square.row, n);
    const Coordinates order{.columnsFirst = numbering.columnsFirst};
    return numbering.lettered
               ? QString::fromStdString(fileName(square.col)) + QString::number(row)
               : order.name(order.oriented(Square{row, numbering.column(square.col)}));
}

QString Wording::finds(const Problem& problem) {
    return problem.makesMistake() ? tr("Accepted boards") : tr("Solutions");
}

QString Wording::find(const Problem& problem) {
    return problem.makesMistake() ? tr("accepted board") : tr("solution");
}

QString Wording::found(const Problem& problem, Count count) {
    return problem.makesMistake()
               ? nq::tr("%1 accepted board(s)", nullptr, pluralOf(count)).arg(grouped(count))
               : solutions(count);
}

QString Wording::whichFind(const Problem& problem, Count number) {
    return (problem.makesMistake() ? tr("Accepted board %1") : tr("Solution %1"))
        .arg(grouped(number));
}

QString Wording::clash(const Clash& clash, const Numbering& numbering, int n) {
    return tr("The queens on %1 and on %2 share a %3.")
        .arg(name(clash.first, numbering, n), name(clash.second, numbering, n),
             name(sharedLine(clash.first, clash.second)));
}

QString Wording::equation(Line line, Square square, const Coordinates& at) {
    static const std::array<QString, 3> forms{"{col|row} = %1", "{row − col|col − row} = %1",
                                              "{row + col|col + row} = %1"};
    return at.choose(forms[static_cast<int>(line)])
        .arg(signedNumber(lineValue(line, at.counted(square))));
}

QString Wording::whyAttacked(Square square, Square queen, const Coordinates& at) {
    const std::optional<Line> line = sharedLine(square, queen);
    if (!line)
        return at.choose(tr("Same {row|column}: both have {row|col} = %1"))
            .arg(at.counted(square.row));
    if (line == Line::Column)
        return at.choose(tr("Same {column|row}: both have {col|row} = %1"))
            .arg(at.counted(square.col));
    const QString form = line == Line::Falling
                             ? tr("Same ↘ diagonal, {row − col|col − row}: %1 − %2 = %3 − %4 = %5")
                             : tr("Same ↙ diagonal, {row + col|col + row}: %1 + %2 = %3 + %4 = %5");
    return at.choose(form)
        .arg(at.counted(square.row))
        .arg(at.counted(square.col))
        .arg(at.counted(queen.row))
        .arg(at.counted(queen.col))
        .arg(signedNumber(lineValue(*line, at.counted(square))));
}

QString Wording::describe(Square square, const SquareSet& queens, const SquareSet& blocked,
                          const Coordinates& at) {
    const QString where = at.choose(tr("{Row|Column} %1, {column|row} %2"))
                              .arg(at.counted(square.row))
                              .arg(at.counted(square.col));
    QStringList lines{queens.contains(square)    ? tr("%1: a queen").arg(where)
                      : blocked.contains(square) ? tr("%1: blocked").arg(where)
                                                 : where};
    for (const Square queen : queens.squares()) {
        if (attacks(queen, square)) {
            lines << at.choose(tr("Attacked by the queen in {row|column} %1. %2"))
                         .arg(at.counted(queen.row))
                         .arg(whyAttacked(square, queen, at));
        }
    }
    if (lines.size() == 1)
        lines << tr("No queen attacks it");
    return lines.join(u'\n');
}

QString Wording::whyUnusable(const Position& position, const Numbering& numbering) {
    if (const std::vector<Clash> pairs = clashes(position.queens); !pairs.empty())
        return clash(pairs.front(), numbering, position.n);
    for (const Square queen : position.queens.squares()) {
        if (position.blocked.contains(queen))
            return tr("The queen on %1 stands on a blocked square.")
                .arg(name(queen, numbering, position.n));
    }
    return {};
}

QString Wording::steps(Count count) {
    return nq::tr("%1 step(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::tries(Count count) {
    return nq::tr("%1 tries", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::placements(Count count) {
    return nq::tr("%1 placement(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::solutions(Count count) {
    return nq::tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString withVisibleControls(QString text) {
    constexpr char16_t firstControlPicture = 0x2400;
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        // Unicode's own line breaks, and its overrides and isolates of direction.
        const bool rearranges =
            (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (code < u' ')
            character = QChar(firstControlPicture + code);
        else if (rearranges || code >= 0xfffe || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace nq
