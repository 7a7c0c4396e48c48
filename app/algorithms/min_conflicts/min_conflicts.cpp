#include "solver/min_conflicts.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/statement.h"
#include "app/base/numbers.h"
#include "solver/lookahead.h"

namespace nq {
namespace {

class RepairNarrator : public Narrator {
public:
    using Narrator::Narrator;

    Sentence sentence(const Step& step) const override {
        switch (step.kind) {
        case Kind::Scatter: return scatter(step);
        case Kind::Score: return score(step);
        case Kind::Move: return step.from == none ? drop(step) : move(step);
        case Kind::Done:
            return {nq::tr("Give up after %n restart(s).", nullptr, step.restarts),
                    tr("Local search cannot prove that there is no solution"), Tone::Bad};
        default: return Narrator::sentence(step);
        }
    }

    Script script(const Step& step) const override {
        switch (step.kind) {
        case Kind::Scatter: return {{{Statement::Put, 0}}};
        case Kind::Score: return {{{Statement::Score, 0}}};
        case Kind::Move: return {{{step.from == none ? Statement::Put : Statement::Repair, 0}}};
        case Kind::Solution: return {{{Statement::Record, 0}}};
        case Kind::Done: return {{{Statement::GiveUp, 0}}};
        default: return {{{Statement::Launch, -1}}};
        }
    }

private:
    bool mayStay() const { return problem_.variant == Variant::Textbook; }

    static QString whichRestart(const Step& step) {
        return tr("Restart %1 of at most %2").arg(step.restarts).arg(MinConflicts::maxRestarts);
    }

    Sentence scatter(const Step& step) const {
        if (step.restarts > 0)
            return {tr("No luck yet: start again from a random board."), whichRestart(step),
                    Tone::Bad};
        return {choose(tr("Put a queen in every {row|column}, at random.")),
                nq::tr("That makes %n attacking pair(s)", nullptr, step.conflicts), Tone::Active};
    }

    Sentence drop(const Step& step) const {
        if (step.square.row == 0 && step.restarts > 0)
            return {tr("Stuck: start again, with a queen on %1.").arg(name(step.square)),
                    whichRestart(step), Tone::Bad};
        return {tr("Drop a queen on %1.").arg(name(step.square)),
                nq::tr("A quick first guess, which leaves %n attacking pair(s)", nullptr,
                       step.conflicts),
                Tone::Active};
    }

    Sentence score(const Step& step) const {
        const std::vector<int> attackers = attackersInRow(step.node.queens, step.square.row);
        return {choose(tr("Pick an attacked queen at random: {row|column} %1."))
                    .arg(counted(step.square.row)),
                choose(nq::tr("It has %n attacker(s); the best square of its {row|column} has %1",
                              nullptr, attackers[step.square.col]))
                    .arg(std::ranges::min(attackers)),
                Tone::Active};
    }

    Sentence move(const Step& step) const {
        const auto [row, col] = step.square;
        const std::vector<int> attackers = attackersInRow(step.node.queens, row);
        const int now = attackers[col];
        const int before = attackers[step.from];
        if (col == step.from) {
            return {
                choose(tr("The queen of {row|column} %1 stays where it is.")).arg(counted(row)),
                choose(nq::tr("It has %n attacker(s), and no square of its {row|column} has fewer",
                              nullptr, now)),
                Tone::Active};
        }
        return {
            choose(tr("Move the queen of {row|column} %1 from {column|row} %2 to %3."))
                .arg(counted(row))
                .arg(counted(step.from))
                .arg(counted(col)),
            now < before
                ? choose(tr("Its attackers go from %1 to %2, the fewest in its {row|column}"))
                      .arg(before)
                      .arg(now)
            : now == before
                ? choose(
                      nq::tr("It still has %n attacker(s): no square of its {row|column} has fewer",
                             nullptr, now))
                : tr("Its attackers go up from %2 to %1, since in this variant a queen must move")
                      .arg(now)
                      .arg(before),
            Tone::Active};
    }

    QString effort(const Step& step) const override {
        return nq::tr("It took %1 and %n restart(s)", nullptr, step.restarts)
            .arg(Wording::placements(step.tally.placements));
    }

    void describe(Moment& moment) const override {
        const Step& step = moment.step;
        moment.counters = {Wording::placements(step.tally.placements),
                           nq::tr("%n attacking pair(s)", nullptr, step.conflicts),
                           nq::tr("%n restart(s)", nullptr, step.restarts)};

        moment.variables = {{"bad", Tone::Bad, membersOf(attackedRows(step.node.queens))}};
        focusOnStep(moment);
        markRepair(moment.board, step);
    }

    void markRepair(BoardScene& scene, const Step& step) const {
        for (const auto [first, second] : clashes(scene.queens))
            scene.attacks.push_back({first, second, first == step.square || second == step.square});
        if (step.from == none && step.kind != Kind::Score)
            return;
        const int row = step.square.row;
        const std::vector<int> attackers = attackersInRow(step.node.queens, row);
        for (int col = 0; col < scene.n; ++col) {
            const bool best =
                mayStay() ? attackers[col] == std::ranges::min(attackers)
                          : col != step.from && attackers[col] == attackers[step.square.col];
            scene.labels.push_back({{row, col}, attackers[col], best ? Tone::Active : Tone::Plain});
        }
        scene.labelsMean = tr("attackers of the square");
        if (step.kind == Kind::Move && step.from != step.square.col)
            scene.pointedOut = Square{row, step.from};
    }
};

} // namespace

Algorithm minConflicts() {
    return {.strategy = Strategy::MinConflicts,
            .name = tr("Min-conflicts"),
            .summary = tr("Starts from a full board, and moves attacked queens."),
            .tone = Tone::Rising,
            .marker = Algorithm::Marker::Diamond,
            .usuallyRaces = false,
            .notes = {"min-conflicts"},
            .styles = {{CodeStyle::Sets, {"min-conflicts", makeNarrator<RepairNarrator>}}}};
}

} // namespace nq
