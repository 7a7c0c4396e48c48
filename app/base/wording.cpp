#include "app/base/wording.h"

#include "app/base/numbers.h"

namespace nq {

QString Wording::name(Line line) {
    switch (line) {
    case Line::Column: return tr("column");
    case Line::Falling: return tr("↘ diagonal");
    case Line::Rising: return tr("↙ diagonal");
    }
    return {};
}

QString Wording::name(Square square) {
    return tr("row %1, column %2").arg(square.row).arg(square.col);
}

QString Wording::name(Square square, const Numbering& numbering, int n) {
    const int row = numbering.row(square.row, n);
    return numbering.lettered ? QString::fromStdString(fileName(square.col)) + QString::number(row)
                              : name({row, numbering.column(square.col)});
}

QString Wording::finds(const Problem& problem) {
    return problem.makesMistake() ? tr("Accepted boards") : tr("Solutions");
}

QString Wording::find(const Problem& problem) {
    return problem.makesMistake() ? tr("accepted board") : tr("solution");
}

QString Wording::found(const Problem& problem, Count count) {
    return problem.makesMistake()
               ? tr("%1 accepted board(s)", nullptr, pluralOf(count)).arg(grouped(count))
               : solutions(count);
}

QString Wording::whichFind(const Problem& problem, Count number) {
    return (problem.makesMistake() ? tr("Accepted board %1") : tr("Solution %1"))
        .arg(grouped(number));
}

QString Wording::clash(const Clash& clash, const Numbering& numbering, int n) {
    const std::optional<Line> line = sharedLine(clash.first, clash.second);
    return tr("The queens on %1 and on %2 share a %3.")
        .arg(name(clash.first, numbering, n), name(clash.second, numbering, n),
             line ? name(*line) : tr("row"));
}

QString Wording::equation(Line line, Square square) {
    static const std::array<QString, 3> forms{"col = %1", "row − col = %1", "row + col = %1"};
    return forms[static_cast<int>(line)].arg(signedNumber(lineValue(line, square)));
}

QString Wording::whyAttacked(Square square, Square queen) {
    const auto sums = [&](const QString& form, Line line) {
        return form.arg(square.row)
            .arg(square.col)
            .arg(queen.row)
            .arg(queen.col)
            .arg(signedNumber(lineValue(line, square)));
    };
    const std::optional<Line> line = sharedLine(square, queen);
    if (!line)
        return tr("Same row: both have row = %1").arg(square.row);
    if (line == Line::Column)
        return tr("Same column: both have col = %1").arg(square.col);
    return sums(line == Line::Falling ? tr("Same ↘ diagonal, row − col: %1 − %2 = %3 − %4 = %5")
                                      : tr("Same ↙ diagonal, row + col: %1 + %2 = %3 + %4 = %5"),
                *line);
}

QString Wording::describe(Square square, const SquareSet& queens, const SquareSet& blocked,
                          const Coordinates& coordinates) {
    const QString where = tr("Row %1, column %2")
                              .arg(coordinates.counted(square.row))
                              .arg(coordinates.counted(square.col));
    QStringList lines{queens.contains(square)    ? tr("%1: a queen").arg(where)
                      : blocked.contains(square) ? tr("%1: blocked").arg(where)
                                                 : where};
    for (const Square queen : queens.squares()) {
        if (attacks(queen, square)) {
            lines << tr("Attacked by the queen in row %1. %2")
                         .arg(coordinates.counted(queen.row))
                         .arg(whyAttacked(coordinates.counted(square), coordinates.counted(queen)));
        }
    }
    if (lines.size() == 1)
        lines << tr("No queen attacks it");
    return coordinates.told(lines.join(u'\n'));
}

QString Wording::whyUnusable(const Position& position) {
    if (const std::vector<Clash> pairs = clashes(position.queens); !pairs.empty())
        return clash(pairs.front());
    for (const Square queen : position.queens.squares()) {
        if (position.blocked.contains(queen))
            return tr("The queen on %1 stands on a blocked square.").arg(name(queen));
    }
    return {};
}

QString Wording::steps(Count count) {
    return tr("%1 step(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::tries(Count count) {
    return tr("%1 tries", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::placements(Count count) {
    return tr("%1 placement(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::solutions(Count count) {
    return tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

} // namespace nq
