#include "app/review/playback/stored_results.h"

#include "app/judge/verdicts/call_verdict.h"

#include <QJsonArray>

#include <map>
#include <set>

namespace nq {

namespace {

/// As in resources/probes.
constexpr qint64 mostItemsRecorded = 256;

/// A list, a set or a counter that is there when the recursion begins, and only ever grows.
struct Collector {
    const Value* latest = nullptr;
    bool hasShrunk = false;
    /// By event, as lists and as a count, since `[0]` may be either.
    std::vector<std::pair<int, const Value*>> added;
    std::vector<int> counted;
};

std::optional<qint64> countIn(const Recording& recording, const Value& value) {
    const Value& inner = value.items.size() == 1 ? recording.values[value.items[0]] : value;
    return inner.kind == Value::Kind::Number ? std::optional(inner.number) : std::nullopt;
}

void noteChange(const Recording& recording, Collector& collector, const Value& now, int event) {
    const Value& before = *std::exchange(collector.latest, &now);
    const std::optional<qint64> count = countIn(recording, now);
    if (count && *count > 0 && countIn(recording, before) == *count - 1 &&
        now.items.size() == before.items.size()) {
        collector.counted.push_back(event);
        return;
    }
    collector.hasShrunk = now.items.size() < before.items.size() || !now.isContainer();
    if (now.items.size() <= before.items.size())
        return;
    if (now.kind == Value::Kind::List) {
        for (std::size_t item = before.items.size(); item < now.items.size(); ++item)
            collector.added.emplace_back(event, &recording.values[now.items[item]]);
    }
    for (const int item : now.kind == Value::Kind::Set ? now.items : std::vector<int>()) {
        if (std::ranges::count(before.items, item) == 0)
            collector.added.emplace_back(event, &recording.values[item]);
    }
}

/// By their names.
std::map<int, Collector> collectorsIn(const Recording& recording, const CallTree& tree) {
    std::map<int, Collector> collectors;
    const int start = tree.startOf(tree.firstCall());
    for (const auto [name, value] : recording.scopeAt(start))
        collectors[name].latest = &recording.values[value];
    int last = start;
    for (int event = start + 1; event <= tree.nodes()[0].lastEvent; ++event) {
        const int node = tree.nodeAt(event);
        if (node == none || !tree.isRecursive(node) ||
            tree.nodes()[node].frame != recording.events[event].frame)
            continue;
        // A change shows at the event after the line that made it.
        const bool wasCall = recording.events[last].kind == Recording::Event::Kind::Call;
        for (auto& [name, collector] : collectors) {
            const Value* now = collector.hasShrunk ? nullptr : recording.valueAt(event, name);
            if (now != nullptr && now->content != collector.latest->content)
                noteChange(recording, collector, *now, wasCall ? event : last);
        }
        last = event;
    }
    std::erase_if(collectors, [](const auto& each) { return each.second.hasShrunk; });
    return collectors;
}

/// How surely a collector holds the results: 0 if it does not.
int likelihoodOf(const Collector& collector, const QJsonValue& given) {
    const qint64 total = given.isArray() ? given.toArray().size() : given.toInteger(none);
    if (collector.added.empty())
        return std::ssize(collector.counted) == total && total > 0 ? 2 : 0;
    const Value& item = *collector.added.back().second;
    const bool isOfItems = item.isContainer() || item.kind == Value::Kind::Text;
    if (std::ssize(collector.added) == std::min(total, mostItemsRecorded))
        return isOfItems ? 4 : 1;
    return isOfItems && (given.isArray() || given.isUndefined() || given.isNull()) &&
                   collector.latest->kind == Value::Kind::List
               ? 3
               : 0;
}

StoredResults collectedIn(const RunAnalysis& analysis, const CallTree& tree) {
    const Recording& recording = *analysis.recording;
    const QJsonValue& given = analysis.verdict.given;
    const std::map<int, Collector> collectors = collectorsIn(recording, tree);
    const auto best = std::ranges::max_element(
        collectors, {}, [&](const auto& each) { return likelihoodOf(each.second, given); });
    if (best == collectors.end() || likelihoodOf(best->second, given) == 0)
        return {};
    const Collector& collector = best->second;
    StoredResults results{.variable = best->first};
    std::set<int> statements;
    for (const auto& [event, value] : collector.added) {
        results.items.push_back({event, jsonOfValue(recording, *value)});
        statements.insert(recording.events[event].site);
    }
    // What is counted in C, or lies past the recorded part of a list, is known from the result.
    const auto addUnseen = [&](int event) {
        results.items.push_back({event, given[std::ssize(results.items)]});
    };
    if (collector.added.empty()) {
        std::ranges::for_each(collector.counted, addUnseen);
        results.way = given.isArray() ? StoredResults::Way::Stored : StoredResults::Way::Counted;
    } else if (std::ssize(collector.added) >= mostItemsRecorded) {
        for (int event = collector.added.back().first + 1; event < std::ssize(recording.events);
             ++event) {
            if (recording.events[event].kind == Recording::Event::Kind::Line &&
                statements.contains(recording.events[event].site))
                addUnseen(event);
        }
    }
    return results;
}

/// A value that is handed up from call to call is found once, and counts as it comes out on top.
StoredResults yieldedIn(const Recording& recording, const CallTree& tree) {
    StoredResults results{.way = StoredResults::Way::Yielded};
    int below = none;
    for (const auto [event, value] : recording.yields) {
        const int node = tree.nodeAt(event);
        if (node == none || tree.nodes()[node].frame != recording.events[event].frame)
            continue;
        if (below == none || tree.nodes()[below].parent != node)
            results.items.push_back({event});
        results.items.back().value = jsonOfValue(recording, recording.values[value]);
        below = node;
    }
    return results;
}

StoredResults confirmedIn(const RunAnalysis& analysis, const CallTree& tree) {
    StoredResults results{.way = StoredResults::Way::Returned};
    for (int node = 0; node < std::ssize(tree.nodes()); ++node) {
        const Value* result = tree.resultOf(node);
        const bool isTrue = result != nullptr && result->kind == Value::Kind::Word &&
                            result->text.compare("true", Qt::CaseInsensitive) == 0;
        if (isTrue && tree.nodes()[node].size == 1 && tree.isRecursive(node))
            results.items.push_back({tree.nodes()[node].lastEvent});
    }
    // It is wrong to confirm a solution where there is none.
    const bool isWrong = analysis.verdict.state == SizeVerdict::State::Wrong;
    results.areJudged = !isWrong || analysis.expected() == false;
    for (StoredResults::Item& item : results.items)
        item.isWrong = isWrong && results.areJudged;
    return results;
}

/// An item is right or wrong only if it is also in the result: a program may store one form, and
/// return another, or drop repeats at its end.
void judgeItems(StoredResults& results, const RunAnalysis& analysis) {
    const bool sortsEach = analysis.task.order == Task::Order::AnyWithin;
    const auto countsOf = [&](const QJsonValue& list) {
        QHash<QByteArray, int> counts;
        for (const QByteArray& item : comparableItems(list, sortsEach))
            ++counts[item];
        return counts;
    };
    const QHash<QByteArray, int> expected = countsOf(analysis.expected());
    const QHash<QByteArray, int> given = countsOf(analysis.verdict.given);
    QHash<QByteArray, int> stored;
    results.areJudged = analysis.expected().isArray();
    for (StoredResults::Item& item : results.items) {
        const QByteArray key = comparableItems(QJsonArray{item.value}, sortsEach).value(0);
        item.isWrong =
            ++stored[key] > expected.value(key) && given.value(key) > expected.value(key);
        results.areJudged =
            results.areJudged && (item.isWrong || (expected.contains(key) && given.contains(key)));
    }
}

} // namespace

QJsonValue jsonOfValue(const Recording& recording, const Value& value) {
    if (!value.isContainer())
        return value.kind == Value::Kind::Number ? QJsonValue(value.number) : value.text;
    QJsonArray items;
    for (const int item : value.items)
        items << jsonOfValue(recording, recording.values[item]);
    return items;
}

StoredResults StoredResults::in(const RunAnalysis& analysis, const CallTree& tree) {
    if (tree.firstCall() == none || !analysis.search)
        return {};
    StoredResults results = yieldedIn(*analysis.recording, tree);
    if (results.items.empty())
        results = collectedIn(analysis, tree);
    if (results.items.empty())
        results = confirmedIn(analysis, tree);
    else if (analysis.verdict.state == SizeVerdict::State::Wrong)
        judgeItems(results, analysis);
    if (analysis.verdict.state != SizeVerdict::State::Wrong)
        results.areJudged = analysis.verdict.state == SizeVerdict::State::Right;
    std::ranges::stable_sort(results.items, {}, &Item::event);
    return results;
}

} // namespace nq
