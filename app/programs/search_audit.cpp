#include "app/programs/search_audit.h"

#include "app/base/wording.h"

#include <QRegularExpression>

namespace nq {

QString SearchAudit::nameOf(Square square) const {
    return Wording::name(found_.coordinates.counted(square));
}

bool SearchAudit::branches(int event) const {
    static const QRegularExpression branch(R"(\b(if|elif)\b)");
    return at(event).kind == Recording::Event::Kind::Line && codeAt(event).contains(branch);
}

std::vector<SearchAudit::Turn> SearchAudit::turnsOf(int frame) const {
    std::vector<Turn> turns;
    for (int event = recording_.frames[frame].firstEvent; event != none; event = at(event).next) {
        if (at(event).kind == Recording::Event::Kind::Line && at(event).line == search_.loopLine) {
            if (!turns.empty())
                turns.back().next = event;
            const int following = at(event).next == none ? 0 : at(at(event).next).line;
            turns.push_back({event, event, none,
                             following > search_.loopLine && following <= search_.callLine});
        } else if (!turns.empty()) {
            turns.back().last = event;
        }
    }
    return turns;
}

int SearchAudit::lineThatChose(int frame) const {
    int found = none;
    for (int event = recording_.frames[frame].firstEvent;
         at(event).next != none && at(event).line != search_.loopLine; event = at(event).next) {
        for (const auto [name, value] : recording_.scopeAt(at(event).next)) {
            if (recording_.valueAt(event, name) != &recording_.values[value] &&
                mentions(search_.loopText, recording_.names[name]))
                found = event;
        }
    }
    return found;
}

} // namespace nq
