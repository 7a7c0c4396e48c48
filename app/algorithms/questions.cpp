#include "app/algorithms/tree_narrator.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <span>

namespace nq {
namespace {

std::optional<Question> whereItResumes(const Rules& rules, const Step& step) {
    std::optional<Question> question;
    Node node = rules.root();
    for (int level = 0; level < step.depth; ++level) {
        const Square queen = step.queenAt(level);
        // Each queen from this level down is removed in one step.
        if ((rules.tried(node, queen.row) & ~firstBits(queen.col + 1)) != 0)
            question = {Question::Type::Resume, queen, step.number() + step.depth - level};
        rules.place(node, queen);
    }
    return question;
}

std::optional<Question> nextWorthAsking(const Rules& rules, const Step& step) {
    const Node& node = step.node;
    const bool entersRow = step.kind == Kind::Start || step.kind == Kind::Place;
    if (step.kind == Kind::Wipeout || step.kind == Kind::Clash)
        return whereItResumes(rules, step);
    if (node.emptyRows == 0 || step.kind == Kind::Done ||
        (step.kind == Kind::Place && rules.wipedOutRow(node) != none))
        return std::nullopt;

    const int n = rules.problem().n;
    const Square next =
        entersRow ? Square{rules.nextRow(node), 0} : Square{step.square.row, step.square.col + 1};
    const Mask free = rules.free(node, next.row);
    if (const Mask ahead = free & ~firstBits(next.col); ahead != 0) {
        if (step.kind == Kind::Reject)
            return std::nullopt;
        const int refusals = std::popcount(rules.tried(node, next.row) & firstBits(lowest(ahead)) &
                                           ~firstBits(next.col));
        return Question{
            Question::Type::NextQueen, {next.row, lowest(ahead)}, step.number() + refusals + 1};
    }
    if (free != 0 || rules.tried(node, next.row) == 0)
        return std::nullopt;
    if (next.col == n)
        return step.kind == Kind::Reject ? whereItResumes(rules, step) : std::nullopt;
    // One square of each dead-end row, and not always the same one.
    const std::optional<RefusalReason> reason = RefusalReason::against(next, node);
    if (next.col == step.tally.placements % n && reason && reason->queen &&
        !rules.problem().blocked.contains(next))
        return Question{Question::Type::Attacker, next, step.number() + 1};
    return std::nullopt;
}

Question::Objection objectionToNextQueen(const Rules& rules, const Coordinates& at,
                                         const Step& step, Square asked, Square guess) {

    const Node& node = step.node;

    if (guess == asked)
        return {};
    if (guess.row != asked.row)
        return {
            at.choose(tr("No: the search is filling {row|column} %1")).arg(at.counted(asked.row))};
    if (rules.problem().blocked.contains(guess))
        return {tr("No: that square is blocked")};
    if (const std::optional<RefusalReason> reason = RefusalReason::against(guess, node);
        reason && reason->queen) {
        return {at.choose(tr("No: the queen in {row|column} %1 attacks it. %2"))
                    .arg(at.counted(reason->queen->row))
                    .arg(Wording::whyAttacked(guess, *reason->queen, at)),
                reason->queen};
    }
    if (node.unpartnered.contains(guess))
        return {at.choose(
            tr("No: a queen there would leave another {row|column} with no free square"))};
    if (!has(rules.free(node, guess.row), guess.col))
        return {tr("No: a value left in the sets refuses that square")};
    return {guess.col < asked.col
                ? tr("No: a queen has stood there already")
                : at.choose(tr("No: the code accepts a square further {left|up} first"))};
}

Question::Objection objectionToAttacker(const Rules&, const Coordinates& at, const Step& step,
                                        Square asked, Square guess) {
    if (!step.node.queens.has(guess))
        return {tr("No queen stands there")};
    if (attacks(guess, asked))
        return {};
    const auto values = [](Square square) {
        QStringList list;
        for (const Line line : allLines)
            list << signedNumber(lineValue(line, square));
        return list.join(tr(", "));
    };
    return {at.choose(tr("No: its {col, row − col and row + col|row, col − row and col "
                         "+ row} are %1; the square's are %2"))
                .arg(values(at.counted(guess)), values(at.counted(asked)))};
}

Question::Objection objectionToResume(const Rules&, const Coordinates& at, const Step& step,
                                      Square asked, Square guess) {

    const auto rows = std::span(step.rows).first(step.depth);
    const auto guessed = std::ranges::find(rows, guess.row);
    if (guess.row == asked.row)
        return {};
    if (guessed == rows.end())
        return {tr("No: the search goes back to a queen that it has placed")};
    return {guessed > std::ranges::find(rows, asked.row)
                ? at.choose(tr("No: {row|column} %1 has no square left to try"))
                      .arg(at.counted(guess.row))
                : tr("No: a queen placed later still has squares to try")};
}

QString attackersOf(Square square, const Queens& queens, const Coordinates& at) {
    QStringList rows;
    for (const Square queen : queens.squares()) {
        if (attacks(queen, square))
            rows << at.choose(tr("{row|column} %1")).arg(at.counted(queen.row));
    }
    return tr("the queen in %1").arg(rows.join(tr(", or in ")));
}

} // namespace

std::optional<Question> questionAfter(const Rules& rules, const Coordinates& at, const Step& step) {
    std::optional<Question> question = nextWorthAsking(rules, step);
    const auto word = [&](const QString& text, const QString& how, const QString& answer,
                          auto objection) {
        question->moment.sentence = {text, how, Tone::Active};
        question->answer = answer;
        question->objectionTo = std::bind_front(objection, rules, at, step, question->square);
    };
    if (!question)
        return {};
    if (question->type == Question::Type::NextQueen)
        word(tr("Where does the next queen go?"), tr("Choose its square"),
             at.name(question->square), objectionToNextQueen);
    else if (question->type == Question::Type::Attacker)
        word(tr("Which queen attacks %1?").arg(at.name(question->square)), tr("Choose that queen"),
             attackersOf(question->square, step.node.queens, at), objectionToAttacker);
    else
        word(tr("Where does the search resume after this dead end?"),
             at.choose(tr("Choose the {row|column} of the next try")),
             at.choose(tr("{row|column} %1")).arg(at.counted(question->square.row)),
             objectionToResume);
    return question;
}

} // namespace nq
