#include "app/playback/narration.h"

#include "app/playback/line_narration.h"
#include "app/playback/wording.h"
#include "solver/lookahead.h"
#include "solver/min_conflicts.h"

namespace nq {

Tone toneOfSolutions(const Problem& problem) {
    return problem.acceptsFalseSolutions() ? Tone::Marked : Tone::Good;
}

Tone toneOf(Square a, Square b) {
    const std::optional<Line> line = sharedLine(a, b);
    return line ? toneOf(*line) : Tone::Bad;
}

QString lineEquation(Line line, Square square) {
    static const std::array<QString, 3> forms{"c = %1", "r − c = %1", "r + c = %1"};
    return forms[static_cast<int>(line)].arg(signedNumber(lineValue(line, square)));
}

QString setName(Line line) {
    static const std::array<QString, 3> names{"cols", "falling", "rising"};
    return names[static_cast<int>(line)];
}

Narrator::Narrator(const Rules& rules, const Step& step)
    : rules_(rules), problem_(rules.problem()), step_(step) {}

Sentence Narrator::tell(const Moment& moment) {
    if (const std::optional<Sentence> sentence = LineNarrator::tell(moment))
        return *sentence;
    return tell(moment.rules(), moment.step());
}

Sentence Narrator::tell(const Rules& rules, const Step& step) {
    const Narrator narrator(rules, step);
    switch (step.kind) {
    case Kind::Start: return narrator.start();
    case Kind::Place: return narrator.place();
    case Kind::Reject: return narrator.reject();
    case Kind::Wipeout: return narrator.wipeout();
    case Kind::Remove: return narrator.remove();
    case Kind::Move: return narrator.move();
    case Kind::Solution: return narrator.solution();
    case Kind::Done: return narrator.done();
    }
    return {};
}

QString Narrator::whyAttacked(Square square, Square queen) {
    const auto sums = [&](const QString& form, Line line) {
        return form.arg(square.row)
            .arg(square.col)
            .arg(queen.row)
            .arg(queen.col)
            .arg(signedNumber(lineValue(line, square)));
    };
    const std::optional<Line> line = sharedLine(square, queen);
    if (!line)
        return tr("Same row: both have r = %1").arg(square.row);
    if (line == Line::Column)
        return tr("Same column: both have c = %1").arg(square.col);
    return sums(line == Line::Falling ? tr("Same ↘ diagonal, r − c: %1 − %2 = %3 − %4 = %5")
                                      : tr("Same ↙ diagonal, r + c: %1 + %2 = %3 + %4 = %5"),
                *line);
}

QString Narrator::describe(Square square, const SquareSet& queens, const SquareSet& blocked) {
    const QString where = tr("Row %1, column %2").arg(square.row).arg(square.col);
    QStringList lines{queens.contains(square)    ? tr("%1: a queen").arg(where)
                      : blocked.contains(square) ? tr("%1: blocked").arg(where)
                                                 : where};
    for (const Square queen : queens.squares()) {
        if (attacks(queen, square)) {
            lines << tr("Attacked by the queen in row %1. %2")
                         .arg(queen.row)
                         .arg(whyAttacked(square, queen));
        }
    }
    if (lines.size() == 1)
        lines << tr("No queen attacks it");
    return lines.join(u'\n');
}

Sentence Narrator::start() const {
    const int n = problem_.n;
    const QString goal =
        n == 1 ? tr("The goal: one queen on the only square")
        : problem_.mode == Mode::First
            ? tr("The goal: %n queen(s), none attacking another", nullptr, n)
            : tr("The goal: every way to place %n queen(s), none attacking another", nullptr, n);
    if (problem_.startsEmpty())
        return {tr("Start with an empty %1 × %1 board.").arg(n), goal};
    const QString pinned = tr("%n pinned queen(s)", nullptr, problem_.pinned.size());
    const QString blocked = tr("%n blocked square(s)", nullptr, problem_.blocked.size());
    if (problem_.pinned.empty() || problem_.blocked.empty())
        return {tr("Start with %1.").arg(problem_.pinned.empty() ? blocked : pinned), goal};
    return {tr("Start with %1 and %2.").arg(pinned, blocked), goal};
}

Sentence Narrator::place() const {
    const Square square = step_.square;
    const QString text = tr("Place a queen on %1.").arg(Wording::name(square));
    if (rules_.looksAhead()) {
        const int struck = struckOut(rules_, step_).size();
        if (problem_.strategy == Strategy::ForwardChecking)
            return {text, tr("It strikes out %n square(s) in the empty rows", nullptr, struck),
                    Tone::Active};
        const int options = std::popcount(rules_.free(nodeBefore(step_), square.row));
        return {text,
                tr("Row %1 had the fewest options, %2; the queen strikes out %n square(s)", nullptr,
                   struck)
                    .arg(square.row)
                    .arg(options),
                Tone::Active};
    }
    for (const Square queen : step_.node.queens.squares()) {
        if (const std::optional<Line> line = sharedLine(queen, square); line && queen != square) {
            return {text,
                    tr("Wrongly: nothing tests the %1 that it shares with row %2")
                        .arg(Wording::name(*line))
                        .arg(queen.row),
                    Tone::Bad};
        }
    }
    QStringList values;
    for (const Line line : allLines) {
        if (rules_.tests(line))
            values << lineEquation(line, square);
    }
    return {text,
            tr("Safe: no other queen has %1 or %2")
                .arg(values.first(values.size() - 1).join(tr(", ")), values.last()),
            Tone::Active};
}

Sentence Narrator::reject() const {
    const Square square = step_.square;
    if (step_.refusal == Refusal::Blocked)
        return {tr("Skip %1.").arg(Wording::name(square)), tr("That square is blocked")};
    if (step_.refusal == Refusal::Stale) {
        const Line line = *std::ranges::find_if(
            allLines, [&](Line set) { return step_.node.sets.contains(set, square); });
        return {tr("No queen attacks %1, yet it is refused.").arg(Wording::name(square)),
                tr("The set %1 still holds %2, left by a queen that is gone")
                    .arg(setName(line), lineEquation(line, square)),
                toneOf(line)};
    }
    const Square queen{step_.attacker, step_.node.queens[step_.attacker]};
    return {tr("The queen in row %1 attacks %2.").arg(queen.row).arg(Wording::name(square)),
            whyAttacked(square, queen), toneOf(square, queen)};
}

Sentence Narrator::wipeout() const {
    return {
        tr("Row %1 has no free square left.").arg(step_.square.row),
        tr("So the queen on %1 leads nowhere").arg(Wording::name(step_.queenAt(step_.depth - 1))),
        Tone::Bad};
}

Sentence Narrator::remove() const {
    const QString square = Wording::name(step_.square);
    const Tally& branch = step_.branch;
    Sentence sentence;
    if (branch.solutions == 0) {
        sentence.text = tr("Dead end: remove the queen from %1.").arg(square);
        sentence.reason =
            branch.tries == 0
                ? tr("It left a row without a free square")
                : tr("No solution in the %1 made while it stood").arg(Wording::tries(branch.tries));
    } else {
        sentence = {tr("Remove the queen from %1, and look for more.").arg(square),
                    tr("This branch held %1").arg(Wording::found(problem_, branch.solutions)),
                    problem_.acceptsFalseSolutions() ? Tone::Plain : Tone::Good};
    }
    if (problem_.mistake == Mistake::NoUndo)
        return {sentence.text, tr("But its three values stay in the sets"), Tone::Bad};
    return sentence;
}

Sentence Narrator::move() const {
    const Square square = step_.square;
    if (step_.from != none) {
        return {tr("Move the queen of row %1 from column %2 to %3.")
                    .arg(square.row)
                    .arg(step_.from)
                    .arg(square.col),
                tr("That square has %n attacker(s); no other choice has fewer", nullptr,
                   attackersInRow(step_.node.queens, square.row)[square.col]),
                Tone::Active};
    }
    if (square.row == 0 && step_.restarts > 0) {
        return {tr("Stuck: start again, with a queen on %1.").arg(Wording::name(square)),
                tr("Restart %1 of at most %2").arg(step_.restarts).arg(MinConflicts::maxRestarts),
                Tone::Bad};
    }
    return {tr("Drop a queen on %1.").arg(Wording::name(square)),
            tr("A quick first guess, which leaves %n attacking pair(s)", nullptr, step_.conflicts),
            Tone::Active};
}

Sentence Narrator::solution() const {
    if (const std::vector<Clash> pairs = clashes(SquareSet(step_.node.queens)); !pairs.empty()) {
        const auto [first, second] = pairs.front();
        return {tr("A false solution: rows %1 and %2 attack each other.")
                    .arg(first.row)
                    .arg(second.row),
                whyAttacked(second, first), Tone::Bad};
    }
    const QString board = problem_.n == 1
                              ? tr("the only queen has nobody to attack")
                              : tr("%n queen(s), none attacking another", nullptr, problem_.n);
    if (problem_.mode == Mode::First)
        return {tr("Solved: %1.").arg(board), effort(), Tone::Good};
    return {tr("Solution %1: %2.").arg(grouped(step_.tally.solutions), board),
            tr("Found after %1; the search goes on").arg(Wording::tries(step_.tally.tries)),
            Tone::Good};
}

Sentence Narrator::done() const {
    const Count found = step_.tally.solutions;
    if (problem_.strategy == Strategy::MinConflicts) {
        return {tr("Give up after %n restart(s).", nullptr, step_.restarts),
                tr("Local search cannot prove that there is no solution"), Tone::Bad};
    }
    if (problem_.mistake != Mistake::None) {
        return {
            tr("Done: with its mistake, the search accepted %1 board(s).", nullptr, pluralOf(found))
                .arg(grouped(found)),
            effort()};
    }
    if (found > 0)
        return {tr("Done: the search found %1.").arg(Wording::solutions(found)), effort(),
                Tone::Good};
    if (problem_.startsEmpty())
        return {tr("Done: no arrangement of %n queen(s) exists.", nullptr, problem_.n), effort()};
    return {tr("Done: no arrangement completes this position."), effort()};
}

QString Narrator::effort() const {
    const Tally& tally = step_.tally;
    if (problem_.strategy == Strategy::MinConflicts) {
        return tr("It took %1 and %n restart(s)", nullptr, step_.restarts)
            .arg(tr("%n move(s)", nullptr, pluralOf(tally.placements)));
    }
    const Count backtracks = tally.placements - step_.depth;
    return tr("It took %1, %2 and %3 backtrack(s)", nullptr, pluralOf(backtracks))
        .arg(Wording::tries(tally.tries), Wording::placements(tally.placements),
             grouped(backtracks));
}

} // namespace nq
