// The change that is not undone when its queen goes.
#include "app/programs/search_audit.h"

#include <QRegularExpression>

namespace nq {
namespace {

class UndoAudit : public SearchAudit {
    Q_DECLARE_TR_FUNCTIONS(nq::Fault)
public:
    using SearchAudit::SearchAudit;

    std::optional<Fault> find(int end, const std::function<bool(int)>& matters,
                              const QString& consequence) const {
        std::optional<Fault> earliest;
        for (const Exploration::Call& call : found_.calls) {
            if (!call.queen ||
                recording_.frames[call.frame].firstEvent > (earliest ? earliest->event : end))
                continue;
            const std::vector<Turn> turns = turnsOf(found_.calls[call.parent].frame);
            const auto turn = std::ranges::find_if(turns, [&](const Turn& each) {
                return each.next > recording_.frames[call.frame].firstEvent;
            });
            if (turn == turns.end() || turn->next > end ||
                (earliest && earliest->event < turn->next))
                continue;
            for (const auto [name, value] : recording_.scopeAt(turn->next)) {
                if (outlives(*turn, name) && matters(name)) {
                    earliest = notUndone(*turn, name, *call.queen, consequence);
                    break;
                }
            }
        }
        return earliest;
    }

private:
    /// Whether a turn leaves a variable of the search other than it found it.
    bool outlives(const Turn& turn, int name) const {
        const Value* before = recording_.valueAt(turn.first, name);
        const Value* after = recording_.valueAt(turn.next, name);
        if (before == nullptr || after == nullptr || before->content == after->content ||
            recording_.valueAt(recording_.frames[at(turn.first).frame].firstEvent, name) == nullptr)
            return false;
        // A list of columns needs no undoing if its entries are written over.
        const bool isAppendedTo =
            after->items.size() != before->items.size() &&
            !search_.loopBody.contains(QRegularExpression(
                QRegularExpression::escape(recording_.names[name]) + R"(\[[^\]]*\]\s*=)"));
        const bool isOverwritten = found_.reading && found_.reading->name == name &&
                                   found_.reading->shape == BoardReading::Shape::Columns &&
                                   !isAppendedTo;
        return !isOverwritten &&
               (after->isContainer() || !mentions(codeAt(turn.first), recording_.names[name]));
    }

    Fault notUndone(const Turn& turn, int name, Square queen, const QString& consequence) const {
        const Value& before = *recording_.valueAt(turn.first, name);
        const Value& after = *recording_.valueAt(turn.next, name);
        int change = turn.first;
        for (const Value* now = nullptr;
             change + 1 < turn.next && ((now = recording_.valueAt(change + 1, name)) == nullptr ||
                                        now->content == before.content);)
            ++change;
        // A helper that knows it by another name shows the change only on its return.
        if (recording_.valueAt(change, name) == nullptr &&
            recording_.frames[at(change).frame].callingEvent != none)
            change = recording_.frames[at(change).frame].callingEvent;
        const auto added = std::ranges::find_if(
            after.items, [&](int item) { return std::ranges::count(before.items, item) == 0; });
        const QString& variable = recording_.names[name];
        const bool gainedMember =
            after.items.size() > before.items.size() && added != after.items.end();
        const QString text =
            found_.grid && found_.grid->name == name
                ? tr("The search has moved on, but this queen is still in “%1”.").arg(variable)
            : gainedMember
                ? tr("This queen is gone, but “%1” still holds %2.")
                      .arg(variable, recording_.written(recording_.values[*added], 20))
                : tr("This queen is gone, but “%1” is not as it was before.").arg(variable);
        return {Fault::Kind::NotUndone,
                at(change).line,
                turn.next - 1,
                {text,
                 tr("Line %1 changed it, and that is never undone. %2")
                     .arg(at(change).line)
                     .arg(consequence),
                 Tone::Bad},
                queen,
                name};
    }
};

} // namespace

std::optional<Fault> findLeftOver(const Evidence& evidence, int end,
                                  const std::function<bool(int name)>& matters,
                                  const QString& consequence) {
    return UndoAudit(evidence).find(end, matters, consequence);
}

} // namespace nq
