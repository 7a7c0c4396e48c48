#include "app/recording/recording.h"

#include "app/base/numbers.h"

#include <algorithm>
#include <set>
#include <utility>

namespace nq {

Recording::Scope Recording::scopeAt(int event) const {
    const Event& at = events[event];
    const auto own = bindings.begin() + at.own.first;
    Scope scope;
    for (unsigned i = 0; i < at.outer.count; ++i) {
        const Binding& outer = bindings[at.outer.first + i];
        if (std::ranges::count(own, own + at.own.count, outer.name, &Binding::name) == 0)
            scope.push_back(outer);
    }
    scope.insert(scope.end(), own, own + at.own.count);
    return scope;
}

const Value* Recording::valueAt(int event, int name) const {
    for (const Stretch stretch : {events[event].own, events[event].outer}) {
        auto binding = bindings.begin() + stretch.first;
        for (unsigned i = 0; i < stretch.count; ++i, ++binding) {
            if (binding->name == name)
                return &values[binding->value];
        }
    }
    return nullptr;
}

std::vector<Recording::Observation> Recording::observationsAt(int event) const {
    std::vector<Observation> found;
    if (events[event].kind != Event::Kind::Line)
        return found;
    for (int at = event;;) {
        const bool isLast = at + 1 == std::ssize(events);
        std::copy_if(observations.begin() + events[at].firstObservation,
                     isLast ? observations.end()
                            : observations.begin() + events[at + 1].firstObservation,
                     std::back_inserter(found), [&](const Observation& each) {
                         return sites[events[event].site].contains(sites[each.site]);
                     });
        if (isLast || events[at + 1].kind != Event::Kind::Call ||
            frames[events[at + 1].frame].callingEvent != event)
            return found;
        at = frames[events[at + 1].frame].lastEvent;
    }
}

std::vector<Recording::Lookup> Recording::lookupsAt(int event) const {
    std::vector<Lookup> found;
    for (const Observation& observation : observationsAt(event)) {
        const Site& site = sites[observation.site];
        if (site.kind == Site::Kind::Clause)
            continue;
        Lookup lookup{.variable = site.name, .item = valueAt(event, site.name)};
        const auto base = std::find_if(found.rbegin(), found.rend(),
                                       [&](const Lookup& each) { return each.site == site.owner; });
        if (base != found.rend()) {
            lookup = std::move(*base);
            found.erase(std::next(base).base());
        }
        lookup.site = observation.site;
        lookup.indices.push_back(&values[observation.value]);
        lookup.container = lookup.item;
        lookup.item =
            itemOf(lookup.container, {.site = lookup.site, .indices = {lookup.indices.back()}});
        found.push_back(std::move(lookup));
    }
    return found;
}

const Value* Recording::itemOf(const Value* variable, const Lookup& lookup) const {
    for (const Value* const& index : lookup.indices) {
        if (variable == nullptr)
            break;
        if (&index == &lookup.indices.back() && sites[lookup.site].kind == Site::Kind::Membership &&
            variable->kind == Value::Kind::List) {
            const auto member = std::ranges::find(
                variable->items, index->content, [this](int item) { return values[item].content; });
            return member == variable->items.end() ? nullptr : &values[*member];
        }
        variable = itemOf(*variable, *index);
    }
    return variable;
}

const Value* Recording::itemOf(const Value& container, const Value& index) const {
    if (container.kind == Value::Kind::Map || container.kind == Value::Kind::Set) {
        const std::size_t stride = container.kind == Value::Kind::Map ? 2 : 1;
        for (std::size_t key = 0; key + stride <= container.items.size(); key += stride) {
            if (values[container.items[key]].content == index.content)
                return &values[container.items[key + stride - 1]];
        }
        return nullptr;
    }
    // NumPy takes all its indices at once.
    if (index.kind == Value::Kind::List && !index.items.empty()) {
        const Value* item = &container;
        for (const int each : index.items)
            item = item ? itemOf(*item, values[each]) : nullptr;
        return item;
    }
    const bool isText = container.kind == Value::Kind::Text;
    const qint64 size = isText ? container.text.size() : std::ssize(container.items);
    const qint64 place = index.number < 0 && countsFromEnd ? index.number + size : index.number;
    if (index.kind != Value::Kind::Number || place < 0 || place >= size)
        return nullptr;
    return &values[isText ? characters.value(container.text[place].unicode())
                          : container.items[place]];
}

int Recording::standingAt(int event) const {
    const int calling = frames[events[event].frame].callingEvent;
    return events[event].kind == Event::Kind::Return && calling != none ? calling : event;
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

QString Recording::written(const Lookup& lookup) const {
    const bool isMembership = sites[lookup.site].kind == Site::Kind::Membership;
    QString text = names[lookup.variable].isEmpty() ? "…" : names[lookup.variable];
    for (std::size_t i = 0; i < lookup.indices.size() - (isMembership ? 1 : 0); ++i)
        text += u'[' + written(*lookup.indices[i], 12) + u']';
    if (isMembership)
        return written(*lookup.indices.back(), 12) +
               (!lookup.container ? " ∈? "
                : lookup.item     ? " ∈ "
                                  : " ∉ ") +
               text;
    return lookup.item ? text + " → " + written(*lookup.item, 16) : text;
}

QString Recording::callName(int frame) const {
    const Frame& call = frames[frame];
    if (names[call.function].isEmpty())
        return call.caller == none ? tr("the program") : "(…)";
    QStringList arguments;
    const Stretch own = events[call.firstEvent].own;
    for (unsigned i = 0; i < own.count && arguments.size() < 3; ++i) {
        if (const Value& value = values[bindings[own.first + i].value];
            value.kind == Value::Kind::Number)
            arguments << written(value);
    }
    return names[call.function] + u'(' + arguments.join(", ") + u')';
}

QString Recording::callWithArguments(int frame) const {
    constexpr qsizetype longest = 22;
    const Frame& call = frames[frame];
    if (names[call.function].isEmpty())
        return callName(frame);
    QStringList arguments;
    const Stretch own = events[call.firstEvent].own;
    for (unsigned i = 0; i < own.count; ++i) {
        const auto [name, place] = bindings[own.first + i];
        const Value& value = values[place];
        const QString text = written(value, longest);
        const bool isNested = !value.items.empty() && values[value.items[0]].isContainer();
        arguments << (text.size() > longest || isNested ? names[name] : text);
    }
    return names[call.function] + u'(' + arguments.join(", ") + u')';
}

std::map<int, qint64> Recording::lineCounts() const {
    std::map<int, qint64> counts;
    for (std::size_t site = 1; site < sites.size(); ++site) {
        const Site::Kind kind = sites[site].kind;
        if (kind != Site::Kind::Statement && kind != Site::Kind::Turn)
            continue;
        // A loop's later turns add to its first, but a line of several statements runs once.
        qint64& count = counts[sites[site].start.line];
        count = kind == Site::Kind::Turn ? count + timesRun[site] : std::max(count, timesRun[site]);
    }
    return counts;
}

QString Recording::outputUpTo(int event) const {
    const auto later =
        std::ranges::upper_bound(prints, event, {}, &std::pair<int, qsizetype>::first);
    return output.left(later == prints.begin() ? 0 : later[-1].second);
}

QString Recording::limitsMet() const {
    if (linesLeftOut > 0)
        return tr("The run is long, so the recording leaves out %1 of its earlier lines.")
            .arg(grouped(linesLeftOut));
    return partial && lines > 0 ? nq::tr("Only the first %1 line(s) were recorded.", nullptr, lines)
                                      .arg(grouped(lines))
                                : QString();
}

void Recording::addEvent(Event::Kind kind, int frame, int site, Stretch own, Stretch outer) {
    constexpr int lastFrame = (1 << 23) - 1;
    const int event = static_cast<int>(events.size());
    if (kind != Event::Kind::Call)
        events[std::exchange(frames[frame].lastEvent, event)].next = event;
    events.push_back(
        {kind, frame & lastFrame, site, own, outer, static_cast<int>(observations.size())});
    lines += kind == Event::Kind::Line ? 1 : 0;
}

std::vector<int> Recording::keepOnly(const std::vector<int>& wanted) {
    // Enough for a call's loop to have placed its queen.
    constexpr std::size_t latestLines = 200;
    std::set<int> kept;
    for (int frame : wanted) {
        for (; frame != none && kept.insert(frames[frame].firstEvent).second;
             frame = frames[frame].caller) {
            std::vector<int> own;
            for (int event = frames[frame].firstEvent; event != none; event = events[event].next)
                own.push_back(event);
            kept.insert(own.end() - std::ptrdiff_t(std::min(own.size(), latestLines)), own.end());
        }
    }
    const std::deque<Event> oldEvents = std::exchange(events, {});
    const std::deque<Binding> oldBindings = std::exchange(bindings, {});
    const std::deque<Observation> oldObservations = std::exchange(observations, {});
    const std::vector<Frame> oldFrames = std::exchange(frames, {});
    const auto copied = [&](Stretch stretch) {
        const auto first = oldBindings.begin() + stretch.first;
        stretch.first = bindings.size() & Stretch::lastFirst;
        bindings.insert(bindings.end(), first, first + stretch.count);
        return stretch;
    };
    std::vector<int> placeOf(oldFrames.size(), none);
    linesLeftOut += std::exchange(lines, 0);
    for (const int old : kept) {
        Event event = oldEvents[old];
        const int place = static_cast<int>(events.size());
        if (event.kind == Event::Kind::Call) {
            Frame frame = oldFrames[event.frame];
            frame.firstEvent = frame.lastEvent = place;
            if (frame.caller != none) {
                frame.caller = placeOf[frame.caller];
                frame.callingEvent = frames[frame.caller].lastEvent;
            }
            placeOf[event.frame] = static_cast<int>(frames.size());
            frames.push_back(frame);
        }
        addEvent(event.kind, placeOf[event.frame], event.site, copied(event.own),
                 copied(event.outer));
        observations.insert(observations.end(), oldObservations.begin() + event.firstObservation,
                            old + 1 == std::ssize(oldEvents)
                                ? oldObservations.end()
                                : oldObservations.begin() + oldEvents[old + 1].firstObservation);
    }
    linesLeftOut -= lines;
    yields.clear();
    if (!prints.empty())
        prints = {{0, prints.back().second}};
    return placeOf;
}

} // namespace nq
