// The change that one branch leaves for the next, in a search of which nothing else is known.
#include "app/faults/fault.h"
#include "app/languages/syntax/constructs.h"

#include <QRegularExpression>

#include <map>
#include <span>

namespace nq {

namespace {

class BranchAudit {
public:
    explicit BranchAudit(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording), search_(*evidence.search) {
        for (int frame = 0; frame < std::ssize(recording_.frames); ++frame) {
            if (search_.isCalledIn(recording_, frame))
                calls_.push_back(recording_.frames[frame].firstEvent);
        }
    }

    std::optional<Fault> find() {
        constexpr std::size_t mostCalls = 1500;
        for (const int start : std::span(calls_).first(std::min(calls_.size(), mostCalls)))
            audit(recording_.frames[at(start).frame]);
        // A search for one number or one truth may well keep a memo, or the places that it has
        // seen.
        const bool listsResults =
            evidence_.verdict.isNQueensResult || evidence_.verdict.given.isArray();
        std::optional<Change> first;
        for (const auto& [key, record] : records_) {
            if (record.first && (listsResults ? record.met > record.undone : record.undone > 0) &&
                (!first || record.first->metAt < first->metAt))
                first = record.first;
        }
        return first ? std::optional(faultOf(*first)) : std::nullopt;
    }

private:
    struct Change {
        int event = 0;
        int name = 0;
        const Value* before = nullptr;
        const Value* after = nullptr;
        /// Where its branch is over, and where a later one comes upon it.
        int end = 0;
        int metAt = none;
    };

    /// What has become of one statement's changes to one variable.
    struct Record {
        int looks = 0;
        int undone = 0;
        int met = 0;
        std::optional<Change> first;
    };

    const Recording::Event& at(int event) const { return recording_.events[event]; }

    std::optional<Recording::Binding> bindingAt(int event, const Value& container) const {
        for (const Recording::Binding binding : recording_.scopeAt(event)) {
            if (recording_.values[binding.value].identity == container.identity)
                return binding;
        }
        return std::nullopt;
    }

    /// Looks at what a call's own lines change, before it calls itself, of what its caller sees
    /// too.
    void audit(const Recording::Frame& call) {
        for (int event = call.firstEvent; at(event).next != none; event = at(event).next) {
            const auto below = std::ranges::upper_bound(calls_, event);
            if (below == calls_.end() || *below > call.lastEvent)
                return;
            for (const auto [name, value] :
                 *below < at(event).next ? Recording::Scope() : recording_.scopeAt(event)) {
                const Value& before = recording_.values[value];
                const Value* after = recording_.valueAt(at(event).next, name);
                if (before.identity == 0 || after == nullptr ||
                    after->identity != before.identity || after->content == before.content ||
                    !bindingAt(call.firstEvent, before) || !bindingAt(*below, before))
                    continue;
                int end = event;
                const bool isInTurn = search_.loop.contains(evidence_.nodeAt(event));
                while (at(end).next != none && !(isInTurn && search_.isAtLoop(recording_, end)))
                    end = at(end).next;
                if (*below < end && (at(end).next != none || recording_.hasReturned(at(end).frame)))
                    note({event, name, &before, after, end});
            }
        }
    }

    void note(Change change) {
        constexpr int mostLooks = 40;
        Record& record = records_[{at(change.event).site, change.name}];
        const std::optional<Recording::Binding> atEnd = bindingAt(change.end, *change.before);
        if (++record.looks > mostLooks || !atEnd)
            return;
        if (recording_.values[atEnd->value].content == change.before->content) {
            ++record.undone;
        } else if (change.metAt = meetingOf(change); change.metAt != none) {
            ++record.met;
            if (!record.first || change.metAt < record.first->metAt)
                record.first = change;
        }
    }

    /// An entry that is left behind does no harm if it is written over before it is read, and a
    /// list of results is only added to and handed on.
    int meetingOf(const Change& change) const {
        constexpr int mostEvents = 600;
        const bool hasResized = change.after->items.size() != change.before->items.size();
        for (int event = change.end + 1;
             event < std::min(change.end + mostEvents, evidence_.lastEvent()); ++event) {
            const SyntaxNode statement = evidence_.nodeAt(event);
            if (!evidence_.isInSearch(event))
                return none;
            const auto binding = statement ? bindingAt(event, *change.before) : std::nullopt;
            if (!binding)
                continue;
            const Value& now = recording_.values[binding->value];
            std::vector<Recording::Lookup> lookups = recording_.lookupsAt(event);
            std::erase_if(lookups, [&](const Recording::Lookup& each) {
                return recording_.valueAt(event, each.variable) != &now;
            });
            const auto stale = std::ranges::find_if(lookups, [&](const Recording::Lookup& each) {
                return each.item != recording_.itemOf(change.before, each) &&
                       each.item == recording_.itemOf(change.after, each);
            });
            if (now.content == change.before->content ||
                (stale != lookups.end() && recording_.sites[stale->site].kind == Site::Kind::Write))
                return none;
            // The lookups of a comprehension are not recorded.
            const bool isUsedWhole =
                lookups.empty() && !headOf(statement).back().text().contains(
                                       recording_.names[binding->name].section(u'.', -1) + u'[');
            if ((stale != lookups.end() || isUsedWhole ||
                 (hasResized && now.kind == Value::Kind::List)) &&
                isConsultedBy(event, recording_.names[binding->name]))
                return event;
        }
        return none;
    }

    /// Whether a line looks at it, and does not only change it or hand it on.
    bool isConsultedBy(int event, const QString& name) const {
        static const QRegularExpression changes(
            "^(append|add|push|emplace|insert|pop|remove|erase|delete|discard|swap)");
        const SyntaxNode statement = evidence_.nodeAt(event);
        const auto isLook = [&](SyntaxNode use) {
            const SyntaxNode call = use.enclosing(syntax::isCall);
            const bool isHandedOn = use.parent() == call.field("arguments") &&
                                    at(event + 1).kind == Recording::Event::Kind::Call;
            const bool isChanged =
                syntax::nameOf(call).contains(changes) &&
                (!syntax::receiverOf(call) || syntax::receiverOf(call).contains(use));
            return use.text() == name.section(u'.', -1) && !isHandedOn && !isChanged &&
                   !use.parent().is("return_statement") &&
                   !(syntax::isAssignment(statement.child(0)) &&
                     statement.child(0).child(0).contains(use));
        };
        return !syntax::isFunction(statement) &&
               std::ranges::any_of(headOf(statement), [&](SyntaxNode part) {
                   return std::ranges::any_of(part.all(syntax::isName), isLook);
               });
    }

    Fault faultOf(const Change& change) const {
        const std::vector<int>& before = change.before->items;
        const std::vector<int>& after = change.after->items;
        const auto added = std::ranges::mismatch(before, after).in2;
        const QString& name = recording_.names[change.name];
        const int line = evidence_.lineAt(change.event);
        // A later line of its turn may have been meant to undo it.
        int undoing = 0;
        for (int event = at(change.event).next; event != none && event < change.end;
             event = at(event).next) {
            const SyntaxNode statement = evidence_.nodeAt(event);
            if (statement.start() >= search_.call.end() && statement.is("expression_statement") &&
                mentions(statement, name))
                undoing = evidence_.lineAt(event);
        }
        return {.kind = Fault::Kind::NotUndone,
                .event = change.metAt,
                .sentence = {after.size() > before.size() && change.after->kind != Value::Kind::Map
                                 ? tr("“%1” still holds the %2 that an earlier branch added.")
                                       .arg(name, recording_.written(recording_.values[*added], 20))
                                 : tr("“%1” is still as an earlier branch left it.").arg(name),
                             tr("Line %1 changed it, and line %2 uses it now.")
                                 .arg(line)
                                 .arg(evidence_.lineAt(change.metAt)),
                             Tone::Bad},
                .suspects = {undoing, line},
                .variable = bindingAt(change.metAt, *change.before)->name};
    }

    const Evidence& evidence_;
    const Recording& recording_;
    const SearchFunction& search_;
    /// The events at which the calls of the search begin.
    std::vector<int> calls_;
    std::map<std::pair<int, int>, Record> records_;
};

} // namespace

std::optional<Fault> findLastingChange(const Evidence& evidence) {
    return evidence.search ? BranchAudit(evidence).find() : std::nullopt;
}

} // namespace nq
