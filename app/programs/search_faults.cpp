// Which way a search leaves the right one, judged by how its result is wrong.
#include "app/programs/search_audit.h"

namespace nq {
namespace {

class ResultAudit : public SearchAudit {
    Q_DECLARE_TR_FUNCTIONS(nq::Fault)
public:
    using SearchAudit::SearchAudit;

    std::optional<Fault> find() const {
        if (report_ && hasBoards(BoardVerdict::Kind::TooManyQueens) && found_.grid) {
            if (std::optional<Fault> fault = findLeftOver(
                    evidence_, INT_MAX, [&](int name) { return name == found_.grid->name; },
                    tr("Boards then have too many queens.")))
                return fault;
        }
        if (!report_ || !isPlainSearch())
            return std::nullopt;
        const bool countIsHigh = report_->likelyBug == LikelyBug::CountTooHigh;
        std::optional<Fault> fault;
        if (countIsHigh || hasBoards(BoardVerdict::Kind::Clashes))
            fault = findAttackedQueen(evidence_);
        if (!fault && (report_->missing != 0 || report_->boards == 0 ||
                       report_->likelyBug == LikelyBug::CountTooLow))
            fault = findSkippedSquare(evidence_);
        if (!fault && (countIsHigh || hasBoards(BoardVerdict::Kind::TooFewQueens)))
            fault = incomplete();
        return fault;
    }

private:
    bool hasBoards(BoardVerdict::Kind kind) const {
        return std::ranges::count(report_->verdicts, kind, &BoardVerdict::kind) > 0;
    }

    /// It starts once, and each further call has one more queen, in the next row. Of any other
    /// search, nothing below could be said with certainty.
    bool isPlainSearch() const {
        return search_.loopLine > 0 &&
               std::ranges::count(found_.calls, none, &Exploration::Call::parent) == 1 &&
               std::ranges::all_of(found_.calls, [&](const Exploration::Call& call) {
                   return call.parent == none ||
                          (call.queen &&
                           found_.coordinates.turned(*call.queen).row == call.depth - 1);
               });
    }

    std::optional<Fault> incomplete() const {
        if (std::ranges::count(found_.calls, n_, &Exploration::Call::depth) > 0)
            return std::nullopt;
        for (const Exploration::Call& call : found_.calls) {
            const Recording::Frame& frame = recording_.frames[call.frame];
            if (!recording_.hasReturned(call.frame) || !turnsOf(call.frame).empty())
                continue;
            // The first condition is the base case's; later ones may only lay the board out.
            for (int event = frame.firstEvent; event != none; event = at(event).next) {
                if (branches(event))
                    return Fault{
                        Fault::Kind::Incomplete,
                        at(event).line,
                        event,
                        {tr("A board is taken as finished with %n queen(s), not %1.", nullptr,
                            call.depth)
                             .arg(n_),
                         tr("The base case on line %1 comes too early.").arg(at(event).line),
                         Tone::Bad}};
            }
        }
        return std::nullopt;
    }
};

} // namespace

std::optional<Fault> findSearchFault(const Evidence& evidence) {
    return evidence.search ? ResultAudit(evidence).find() : std::nullopt;
}

} // namespace nq
