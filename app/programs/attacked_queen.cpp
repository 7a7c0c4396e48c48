// The test that let an attacked queen pass.
#include "app/base/wording.h"
#include "app/programs/search_audit.h"

namespace nq {
namespace {

class AttackAudit : public SearchAudit {
    Q_DECLARE_TR_FUNCTIONS(nq::Fault)
public:
    using SearchAudit::SearchAudit;

    std::optional<Fault> find() const {
        const auto isFull = [this](const Exploration::Call& call) { return call.depth == n_; };
        // A program may go below attacked queens and sort the boards out later.
        const Count fullBoards = std::ranges::count_if(found_.calls, isFull);
        if (fullBoards == 0)
            return attackedInLastRow();
        const bool countsThem =
            report_->trueCount && evidence_.verdict.result.contains(QString::number(fullBoards));
        if (!recording_.partial && !countsThem && fullBoards != report_->boards)
            return std::nullopt;
        for (int full = 0; full < std::ssize(found_.calls); ++full) {
            const QueenPath path = isFull(found_.calls[full]) ? found_.pathOf(full) : QueenPath();
            for (auto queen = path.begin(); queen != path.end(); ++queen) {
                const auto attacker = std::find_if(
                    path.begin(), queen, [&](Square other) { return attacks(other, *queen); });
                if (attacker == queen)
                    continue;
                int call = full;
                while (found_.calls[call].queen != *queen)
                    call = found_.calls[call].parent;
                const Exploration::Call& below = found_.calls[call];
                return letThrough(found_.calls[below.parent].frame,
                                  recording_.frames[below.frame].callingEvent, *queen, *attacker);
            }
        }
        return std::nullopt;
    }

private:
    /// For a search that finishes a board in its loop, once a test has let the last queen pass.
    std::optional<Fault> attackedInLastRow() const {
        for (int call = 0;
             found_.reading && !found_.reading->readsCaller() && call < std::ssize(found_.calls);
             ++call) {
            const QueenPath path = found_.pathOf(call);
            const auto queenAt = [&](int event) {
                return found_.reading->nextQueen(recording_, event, path, n_);
            };
            for (const Turn& turn : std::ssize(path) == n_ - 1 ? turnsOf(found_.calls[call].frame)
                                                               : std::vector<Turn>()) {
                const int write = lastIn(turn, INT_MAX, [&](int event) {
                    return at(event).next != none && queenAt(at(event).next) &&
                           queenAt(at(event).next) != queenAt(event);
                });
                if (write == none ||
                    lastIn(turn, write, [this](int event) { return branches(event); }) == none)
                    continue;
                const Square queen = *queenAt(at(write).next);
                if (const auto attacker = std::ranges::find_if(
                        path, [=](Square other) { return attacks(other, queen); });
                    attacker != path.end())
                    return letThrough(found_.calls[call].frame, write, queen, *attacker);
            }
        }
        return std::nullopt;
    }

    Fault letThrough(int caller, int start, Square queen, Square attacker) const {
        const std::vector<Turn> turns = turnsOf(caller);
        const auto turn = std::find_if(turns.rbegin(), turns.rend(),
                                       [=](const Turn& each) { return each.first < start; });
        int test = turn == turns.rend() ? none : lastIn(*turn, start, [this](int event) {
            return branches(event) && at(event).line != search_.callLine;
        });
        if (test == none)
            test = lineThatChose(caller);
        const int line = test != none ? at(test).line : search_.callLine;
        const std::optional<Line> shared = sharedLine(attacker, queen);
        const QString reason =
            test != none
                ? tr("Line %1 lets it pass, though it shares a %2 with the queen on %3.")
                : tr("Line %1 goes on below it, though it shares a %2 with the queen on %3.");
        return {
            Fault::Kind::Attacked,
            line,
            start,
            {tr("The queen on %1 is attacked.").arg(nameOf(queen)),
             reason.arg(line).arg(shared ? Wording::name(*shared) : tr("row"), nameOf(attacker)),
             Tone::Bad},
            queen};
    }
};

} // namespace

std::optional<Fault> findAttackedQueen(const Evidence& evidence) {
    return AttackAudit(evidence).find();
}

} // namespace nq
