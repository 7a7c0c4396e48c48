#include "app/programs/recording.h"

#include "app/base/numbers.h"

#include <QCoreApplication>

#include <algorithm>

namespace nq {

const Value* Recording::valueAt(int event, int name) const {
    const Scope scope = scopeAt(event);
    const auto found = std::ranges::find(scope, name, &Binding::name);
    return found == scope.end() ? nullptr : &values[found->value];
}

int Recording::after(int event) const {
    const Event& at = events[event];
    const int from = at.kind == Event::Kind::Return ? frames[at.frame].callingEvent : event;
    if (from == none)
        return event;
    return event + 1 < std::ssize(events) && events[event + 1].frame == events[from].frame
               ? event + 1
               : from;
}

QString Recording::written(const Value& value, qsizetype most) const {
    if (!value.isContainer()) {
        return value.kind == Value::Kind::Number ? signedNumber(value.number)
               : value.kind == Value::Kind::Text
                   ? u'"' + QString(value.text).replace("\n", "\\n") + u'"'
                   : value.text;
    }
    QString text;
    for (std::size_t i = 0; i < value.items.size(); ++i) {
        text += i == 0 ? "" : value.kind == Value::Kind::Map && i % 2 == 1 ? ": " : ", ";
        if (text.size() >= most) {
            text += u'…';
            break;
        }
        text += written(values[value.items[i]], most - text.size());
    }
    return value.kind == Value::Kind::List ? u'[' + text + u']' : u'{' + text + u'}';
}

QString Recording::callName(int frame) const {
    const Frame& call = frames[frame];
    if (names[call.function].isEmpty())
        return call.caller == none ? QCoreApplication::translate("nq::Recording", "the program")
                                   : "(…)";
    QStringList arguments;
    for (const int name : parameterLists[call.parameters]) {
        const Value* value = valueAt(call.firstEvent, name);
        if (value != nullptr && value->kind == Value::Kind::Number && arguments.size() < 3)
            arguments << written(*value);
    }
    return names[call.function] + u'(' + arguments.join(", ") + u')';
}

QString Recording::outputUpTo(int event) const {
    const auto later =
        std::ranges::upper_bound(prints, event, {}, &std::pair<int, qsizetype>::first);
    return output.left(later == prints.begin() ? 0 : later[-1].second);
}

} // namespace nq
