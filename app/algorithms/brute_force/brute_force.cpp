#include "app/algorithms/algorithm.h"
#include "app/algorithms/tree_narrator.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

namespace nq {
namespace {

class BruteForceNarrator : public LevelNarrator {
public:
    using LevelNarrator::LevelNarrator;

    Sentence sentence(const Step& step) const override {
        if (step.kind != Kind::Clash)
            return LevelNarrator::sentence(step);
        return {choose(tr("The board is full, but {rows|columns} %1 and %2 clash."))
                    .arg(counted(step.attacker))
                    .arg(counted(step.square.row)),
                whyAttacked(step.square, attackerOf(step)), Tone::Bad};
    }

private:
    static Square attackerOf(const Step& clash) {
        return {clash.attacker, clash.node.queens[clash.attacker]};
    }

    QString lastCall() const override { return choose("place({rows|cols})"); }

    Sentence place(const Step& step) const override {
        const std::vector<Square> queens = step.node.queens.squares();
        const auto attacker =
            std::ranges::find_if(queens, [&](Square queen) { return attacks(queen, step.square); });
        return {tr("Place a queen on %1.").arg(name(step.square)),
                attacker == queens.end()
                    ? tr("Only a full board is tested")
                    : choose(tr("{Row|Column} %1 attacks it, but only a full board is tested"))
                          .arg(counted(attacker->row)),
                Tone::Active};
    }

    QString whyDeadEnd(const Step& removal) const override {
        if (removal.branch.tries > 0)
            return tr("No solution in the %1 made while it stood")
                .arg(Wording::tries(removal.branch.tries));
        return std::has_single_bit(removal.node.emptyRows)
                   ? tr("The full board had a clash")
                   : choose(tr("Every square of the next {row|column} is blocked"));
    }

    void describe(Moment& moment) const override {
        LevelNarrator::describe(moment);
        const Step& step = moment.step;
        QStringList cols;
        for (int row = 0; row < problem_.n; ++row)
            cols << signedNumber(step.node.queens[row] == none ? none
                                                               : counted(step.node.queens[row]));
        moment.variables = {Variable::written("queens", u'[' + cols.join(", ") + u']')};
        for (const auto [first, second] : clashes(moment.board.queens)) {
            const bool named = step.kind == Kind::Clash &&
                               Clash{first, second} == Clash{attackerOf(step), step.square};
            moment.board.attacks.push_back({first, second, named});
        }
        if (step.kind == Kind::Clash)
            moment.board.focus = {step.square, Tone::Bad};
    }
};

} // namespace

Algorithm bruteForce() {
    return {.strategy = Strategy::BruteForce,
            .name = tr("Brute force"),
            .summary = tr("Fills every {row|column}, and only then tests the board."),
            .tone = Tone::Bad,
            .marker = Algorithm::Marker::Wedge,
            .usuallyRaces = false,
            .notes = {"brute-force"},
            .styles = {{CodeStyle::Sets, {"brute-force", makeNarrator<BruteForceNarrator>}}}};
}

} // namespace nq
