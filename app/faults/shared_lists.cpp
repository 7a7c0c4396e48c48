// One list that stands in two places.
#include "app/faults/fault.h"
#include "app/languages/syntax/idioms.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace nq {
namespace {

class SharingWatch {
public:
    explicit SharingWatch(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording) {}

    std::optional<Fault> find() {
        const std::optional<AnswerReport>& report = evidence_.verdict.report;
        const bool boardsAreSpoiled =
            !report || report->valid < report->boards || report->duplicates > 0;
        for (int event = 0; event < std::ssize(recording_.events); ++event) {
            for (const auto [name, index] : recording_.scopeAt(event)) {
                const Value& now = recording_.values[index];
                if (now.kind != Value::Kind::List || now.identity == 0)
                    continue;
                const Value* before = std::exchange(lists_[now.identity].last, &now);
                if (before == &now)
                    continue;
                std::optional<Fault> fault = watchRows(event, name, before, now);
                if (!fault && before != nullptr && boardsAreSpoiled &&
                    !evidence_.verdict.diagnostic)
                    fault = watchStored(event, name, *before, now);
                if (fault)
                    return fault;
            }
        }
        return std::nullopt;
    }

private:
    struct Storing {
        int line = 0;
        int call = none;
    };

    /// What is known of one list, under whatever name.
    struct History {
        const Value* last = nullptr;
        /// The line after which two of its items were first one list.
        int doubledOn = 0;
        /// By their places, the lists that a call of the search put into it.
        std::map<std::size_t, Storing> stored;
    };

    const Value& itemOf(const Value& list, std::size_t place) const {
        return recording_.values[list.items[place]];
    }

    bool firstTwoAreOne(const Value& list) const {
        return list.items.size() > 1 && itemOf(list, 0).kind == Value::Kind::List &&
               itemOf(list, 0).identity != 0 &&
               itemOf(list, 0).identity == itemOf(list, 1).identity;
    }

    std::optional<Fault> watchRows(int event, int name, const Value* before, const Value& now) {
        History& history = lists_[now.identity];
        if (!firstTwoAreOne(now))
            return std::nullopt;
        if (before == nullptr || !firstTwoAreOne(*before) ||
            itemOf(*before, 0).identity != itemOf(now, 0).identity) {
            history.doubledOn = evidence_.lineAt(evidence_.causeOf(event));
            return std::nullopt;
        }
        if (itemOf(*before, 0).content == itemOf(now, 0).content || !history.stored.empty())
            return std::nullopt;
        return Fault{
            .kind = Fault::Kind::Shared,
            .event = evidence_.causeOf(event),
            .sentence =
                {tr("The rows of “%1” are all one list.").arg(recording_.names[name]),
                 tr("Line %1 repeats a single row, so a change to one row shows in every row.")
                     .arg(history.doubledOn),
                 Tone::Bad},
            .suspects = {history.doubledOn},
            .isCertain = true,
            .variable = name};
    }

    /// A list that a call has made itself may well be added to on the way back.
    bool isOlderThan(int frame, const Value& list) const {
        const auto shares = [&](const Value& other) {
            return other.identity == list.identity ||
                   (!other.items.empty() && !list.items.empty() && itemOf(list, 0).identity != 0 &&
                    itemOf(other, 0).identity == itemOf(list, 0).identity);
        };
        return std::ranges::any_of(
            recording_.scopeAt(recording_.frames[frame].firstEvent),
            [&](Recording::Binding each) { return shares(recording_.values[each.value]); });
    }

    std::optional<Fault> watchStored(int event, int name, const Value& before, const Value& now) {
        std::map<std::size_t, Storing>& stored = lists_[now.identity].stored;
        stored.erase(stored.lower_bound(now.items.size()), stored.end());
        for (std::size_t place = 0; place < now.items.size(); ++place) {
            const Value& item = itemOf(now, place);
            if (place >= before.items.size() || itemOf(before, place).identity != item.identity ||
                !item.isContainer()) {
                noteStoring(stored, place, item, evidence_.causeOf(event));
                continue;
            }
            // A board may be filled in after it is stored, but not after its call has ended.
            const auto found = stored.find(place);
            if (itemOf(before, place).content == item.content || found == stored.end() ||
                !recording_.hasReturned(found->second.call) ||
                !evidence_.isInSearch(evidence_.causeOf(event)) ||
                recording_.frames[found->second.call].lastEvent >= event ||
                (!evidence_.verdict.isNQueensResult && !isOlderThan(found->second.call, item)))
                continue;
            return Fault{
                .kind = Fault::Kind::Shared,
                .event = evidence_.causeOf(event),
                .sentence =
                    {(evidence_.verdict.isNQueensResult
                          ? tr("A board in “%1” changes after it was stored.")
                          : tr("A list in “%1” changes after it was stored."))
                         .arg(recording_.names[name]),
                     tr("Line %1 stored it without a full copy, so the search goes on changing it.")
                         .arg(found->second.line),
                     Tone::Bad},
                .suspects = {found->second.line},
                .isCertain = true,
                .variable = name};
        }
        return std::nullopt;
    }

    void noteStoring(std::map<std::size_t, Storing>& stored, std::size_t place, const Value& item,
                     int cause) const {
        stored.erase(place);
        const std::optional<SearchFunction>& search = evidence_.search;
        if (!search || !item.isContainer())
            return;
        const int frame = recording_.events[cause].frame;
        const int call =
            search->isCalledIn(recording_, frame) ? frame : search->callAround(recording_, frame);
        // A helper that makes the item is what should have copied it.
        int storing = cause;
        const int end = recording_.events[cause].next;
        for (int event = cause + 1; event < end; ++event)
            storing = accumulatorOf(evidence_.nodeAt(event).child(0)) ? event : storing;
        if (call != none)
            stored[place] = {
                evidence_.lineAt(search->isCalledIn(recording_, frame) &&
                                         !search->call.contains(evidence_.nodeAt(cause))
                                     ? storing
                                     : cause),
                call};
    }

    const Evidence& evidence_;
    const Recording& recording_;
    std::unordered_map<qint64, History> lists_;
};

} // namespace

std::optional<Fault> findSharedList(const Evidence& evidence) {
    return SharingWatch(evidence).find();
}

} // namespace nq
