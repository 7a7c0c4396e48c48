#include "solver/min_conflicts.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/statement.h"
#include "app/base/numbers.h"
#include "solver/lookahead.h"

namespace nq {
namespace {

class RepairNarrator : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(nq::RepairNarrator)

public:
    using Narrator::Narrator;

    Sentence sentence(const Step& step) const override {
        if (step.kind == Kind::Done) {
            return {tr("Give up after %n restart(s).", nullptr, step.restarts),
                    tr("Local search cannot prove that there is no solution"), Tone::Bad};
        }
        return step.kind == Kind::Move ? move(step) : Narrator::sentence(step);
    }

    Script script(const Step& step) const override {
        switch (step.kind) {
        case Kind::Move: return {{{step.from == none ? Statement::Put : Statement::Repair, 0}}};
        case Kind::Solution: return {{{Statement::Record, 0}}};
        case Kind::Done: return {{{Statement::GiveUp, 0}}};
        default: return {{{Statement::Launch, -1}}};
        }
    }

private:
    Sentence move(const Step& step) const {
        const Square square = step.square;
        if (step.from != none) {
            return {
                tr("Move the queen of row %1 from column %2 to %3.")
                    .arg(counted(square.row))
                    .arg(counted(step.from))
                    .arg(counted(square.col)),
                tr("That square has %n attacker(s); the queen must move, and no other has fewer",
                   nullptr, attackersInRow(step.node.queens, square.row)[square.col]),
                Tone::Active};
        }
        if (square.row == 0 && step.restarts > 0) {
            return {
                tr("Stuck: start again, with a queen on %1.").arg(name(square)),
                tr("Restart %1 of at most %2").arg(step.restarts).arg(MinConflicts::maxRestarts),
                Tone::Bad};
        }
        return {
            tr("Drop a queen on %1.").arg(name(square)),
            tr("A quick first guess, which leaves %n attacking pair(s)", nullptr, step.conflicts),
            Tone::Active};
    }

    QString effort(const Step& step) const override {
        return tr("It took %1 and %n restart(s)", nullptr, step.restarts)
            .arg(tr("%n move(s)", nullptr, pluralOf(step.tally.placements)));
    }

    void describe(Moment& moment) const override {
        const Step& step = moment.step;
        moment.counters = {tr("%n move(s)", nullptr, pluralOf(step.tally.placements)),
                           tr("%n attacking pair(s)", nullptr, step.conflicts),
                           tr("%n restart(s)", nullptr, step.restarts)};
        Mask attacked = 0;
        for (const auto [first, second] : clashes(moment.board.queens))
            attacked |= bit(first.row) | bit(second.row);
        moment.variables = {{"bad", Tone::Bad, membersOf(attacked)}};
        focusOnStep(moment);
        markRepair(moment.board, step);
    }

    static void markRepair(BoardScene& scene, const Step& step) {
        for (const auto [first, second] : clashes(scene.queens))
            scene.attacks.push_back({first, second, first == step.square || second == step.square});
        if (step.from == none)
            return;
        const int row = step.square.row;
        const std::vector<int> attackers = attackersInRow(step.node.queens, row);
        for (int col = 0; col < scene.n; ++col) {
            const bool best = col != step.from && attackers[col] == attackers[step.square.col];
            scene.labels.push_back({{row, col}, attackers[col], best ? Tone::Active : Tone::Plain});
        }
        scene.labelsMean = tr("attackers of the square");
        scene.pointedOut = Square{row, step.from};
    }
};

} // namespace

Algorithm minConflicts() {
    return {.strategy = Strategy::MinConflicts,
            .name = Algorithm::tr("Min-conflicts"),
            .tone = Tone::Rising,
            .marker = Algorithm::Marker::Diamond,
            .notes = {"min-conflicts"},
            .styles = {{CodeStyle::Sets, {"min-conflicts", makeNarrator<RepairNarrator>}}}};
}

} // namespace nq
