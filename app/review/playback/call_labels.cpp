#include "app/review/playback/call_labels.h"

#include "app/base/json.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <QJsonArray>

#include <map>

namespace nq {

namespace {

using Note = NodeLabel::Note;

constexpr qsizetype longestLabel = 18;

/// The first items of a list that is too long give way, since the last ones tell it from its
/// siblings.
QString listed(QStringList items, const QString& open, const QString& close, const char* comma) {
    const qsizetype whole = items.size();
    while (items.size() > 1 &&
           items.join(comma).size() + 2 > longestLabel - (items.size() < whole ? 2 : 0))
        items.removeFirst();
    if (items.size() < whole)
        items.prepend("…");
    return open + items.join(comma) + close;
}

/// With no spaces, and no quotes inside a list.
QString compact(const QJsonValue& value, bool isInner = false) {
    QStringList items;
    if (value.isString()) {
        for (const char32_t letter : withVisibleControls(value.toString()).toUcs4())
            items << QString::fromUcs4(&letter, 1);
        const QString quote = isInner ? "" : "\"";
        return listed(items, quote, quote, "");
    }
    if (!value.isArray())
        return value.isDouble() ? signedNumber(value.toInteger()) : spacedText(value, longestLabel);
    for (const QJsonValue item : value.toArray())
        items << compact(item, true);
    // Brackets and commas would not be told from the items.
    const bool isOfSigns = std::ranges::all_of(
        items, [](const QString& item) { return item.size() == 1 && !item[0].isLetterOrNumber(); });
    return isOfSigns && !items.empty() ? compact(items.join(QString()))
                                       : listed(items, "[", "]", ",");
}

QString compact(const Recording& recording, const Value& value, bool isInner = false) {
    return compact(jsonOfValue(recording, value), isInner || value.kind == Value::Kind::Word);
}

QString nameOfCell(Square cell) {
    return QStringLiteral("(%1,%2)").arg(signedNumber(cell.row), signedNumber(cell.col));
}

QString arrowBetween(Square from, Square to) {
    const int down = to.row - from.row;
    const int across = to.col - from.col;
    return std::abs(down) > 1 || std::abs(across) > 1
               ? QString()
               : QString(u"↖↑↗← →↙↓↘"[3 * down + across + 4]).trimmed();
}

} // namespace

CallLabels::CallLabels(const Recording& recording, const CallTree& tree,
                       const StoredResults& results, const std::optional<GridReading>& grid)
    : recording_(recording), tree_(tree), results_(results), grid_(grid),
      notes_(tree.nodes().size()) {
    for (int item = 0; item < std::ssize(results.items); ++item)
        firstResult_.try_emplace(tree.nodeAt(results.items[item].event), item);
    if (tree.firstCall() == none)
        return;

    const std::vector<int> sample = sampleOfChildren();
    const int start = tree.startOf(tree.firstCall());
    std::vector<int> varying;
    for (const auto [name, place] : recording.scopeAt(start)) {
        const auto differs = [&, own = name, first = recording.values[place].content](int node) {
            const Value* value = recording.valueAt(tree.startOf(node), own);
            return value != nullptr && value->content != first;
        };
        if (name != results.variable && std::ranges::any_of(sample, differs))
            varying.push_back(name);
    }
    const Recording::Stretch own = recording.events[start].own;
    for (unsigned i = 0; i < own.count; ++i) {
        const auto [name, place] = recording.bindings[own.first + i];
        const Value& value = recording.values[place];
        // A container that all calls share is a memo or a set of marks, and no choice.
        const bool isShared =
            value.identity != 0 && std::ranges::all_of(sample, [&, each = name](int node) {
                const Value* other = recording.valueAt(tree.startOf(node), each);
                return other != nullptr && other->identity == value.identity;
            });
        if (sample.empty() ? !value.isContainer()
                           : std::ranges::count(varying, name) > 0 && !isShared)
            arguments_.push_back(name);
    }
    showsCells_ = grid && std::ranges::any_of(sample, [&](int node) {
                      return grid->cellOf(node) || grid->fillingOf(node);
                  });
    if (!showsCells_)
        findPath(sample, varying);
    findRepeats();
}

std::vector<int> CallLabels::sampleOfChildren() const {
    constexpr std::size_t mostSampled = 300;
    std::vector<int> sample;
    const auto functionOf = [this](int node) {
        return recording_.events[tree_.startOf(node)].site;
    };
    for (int node = 1; node < std::ssize(tree_.nodes()) && sample.size() < mostSampled; ++node) {
        const int parent = tree_.nodes()[node].parent;
        if (tree_.isRecursive(parent) && functionOf(parent) == functionOf(node))
            sample.push_back(node);
    }
    return sample;
}

std::optional<Value> CallLabels::pathAt(const Path& path, int node) const {
    const Value* whole = recording_.valueAt(tree_.startOf(node), path.name);
    const Value* length = recording_.valueAt(tree_.startOf(node), path.length);
    if (whole == nullptr || (whole->kind != Value::Kind::List && whole->kind != Value::Kind::Text))
        return std::nullopt;
    if (path.length == none)
        return *whole;
    if (length == nullptr || length->kind != Value::Kind::Number || length->number < 0 ||
        length->number > whole->text.size() + std::ssize(whole->items))
        return std::nullopt;
    Value part = *whole;
    part.text.truncate(length->number);
    part.items.resize(std::min<std::size_t>(part.items.size(), length->number));
    return part;
}

int CallLabels::growthOf(const Value& parent, const Value& child) const {
    const auto contentOf = [this](int item) { return recording_.values[item].content; };
    const bool begins =
        child.text.startsWith(parent.text) &&
        std::ranges::mismatch(parent.items, child.items, {}, contentOf, contentOf).in1 ==
            parent.items.end();
    return begins ? static_cast<int>(child.text.size() - parent.text.size() +
                                     std::ssize(child.items) - std::ssize(parent.items))
                  : none;
}

/// The one that grows most often, and that tells siblings apart. Among equals it is the one that
/// grows by single items, since an index that jumps ahead can pass for a length.
void CallLabels::findPath(const std::vector<int>& sample, const std::vector<int>& varying) {
    std::vector<int> lengths{none};
    lengths.insert(lengths.end(), varying.begin(), varying.end());
    std::pair best(0, 0);
    for (const int length : lengths) {
        for (const int name : varying) {
            int score = 0;
            int single = 0;
            int siblings = 0;
            int unlike = 0;
            std::map<int, Value> latestChild;
            for (const int node : sample) {
                const int above = tree_.nodes()[node].parent;
                const std::optional<Value> parent = pathAt({name, length}, above);
                const std::optional<Value> own = pathAt({name, length}, node);
                const int growth = parent && own ? growthOf(*parent, *own) : none;
                score += growth == none ? -3 : growth > 0 ? 1 : 0;
                single += growth == 1 ? 1 : 0;
                if (const auto sibling = latestChild.find(above);
                    own && sibling != latestChild.end()) {
                    ++siblings;
                    unlike += growthOf(sibling->second, *own) != 0 ? 1 : 0;
                }
                latestChild[above] = own.value_or(Value());
            }
            if (const std::pair rank(score, single);
                score > 0 && rank > best && 2 * unlike >= siblings) {
                best = rank;
                path_ = Path{name, length};
            }
        }
    }
}

/// A call repeats an earlier one with the same arguments and the same result. On a grid, a truth
/// depends on the marks too.
void CallLabels::findRepeats() {
    std::map<std::vector<int>, int> earlier;
    for (int node = 0; node < std::ssize(tree_.nodes()); ++node) {
        const CallTree::Node& call = tree_.nodes()[node];
        const Value* result = tree_.resultOf(node);
        const bool hasRaised =
            call.frame != none && recording_.frames[call.frame].exception != none;
        const bool isTruth = result != nullptr && result->kind == Value::Kind::Word;
        hasResults_ = hasResults_ || hasRaised || (result != nullptr && tree_.isRecursive(node));
        if (hasRaised)
            notes_[node] = Note::Raises;
        if (result == nullptr || !tree_.isRecursive(node) || path_ || (grid_ && isTruth) ||
            arguments_.empty())
            continue;
        const int start = tree_.startOf(node);
        std::vector<int> key{recording_.events[start].site, result->content};
        for (const int name : arguments_) {
            const Value* value = recording_.valueAt(start, name);
            key.push_back(value != nullptr ? value->content : none);
        }
        const auto [first, isNew] = earlier.try_emplace(std::move(key), node);
        const bool hasRunNoLine = call.lastEvent == start + 1;
        if (!isNew)
            notes_[node] = hasRunNoLine || (call.size == 1 && tree_.nodes()[first->second].size > 1)
                               ? Note::MemoHit
                               : Note::Repeat;
    }
}

QString CallLabels::argumentsOf(int node, bool onlyChanged) const {
    QStringList parts;
    for (const int name : arguments_) {
        const Value* value = recording_.valueAt(tree_.startOf(node), name);
        const Value* before =
            onlyChanged ? recording_.valueAt(tree_.startOf(tree_.nodes()[node].parent), name)
                        : nullptr;
        if (value == nullptr || (before != nullptr && before->content == value->content))
            continue;
        if (onlyChanged)
            return recording_.names[name] + u'=' + compact(recording_, *value);
        parts << compact(recording_, *value);
    }
    return parts.join(u',');
}

void CallLabels::describeChoice(NodeLabel& label, int node) const {
    const int parent = tree_.nodes()[node].parent;
    if (const auto filling = showsCells_ ? grid_->fillingOf(node) : std::nullopt) {
        label.text = nameOfCell(filling->first) + u'=' + filling->second;
        label.choice = filling->second;
    } else if (const auto cell = showsCells_ ? grid_->cellOf(node) : std::nullopt) {
        label.text = nameOfCell(*cell);
        if (const auto from =
                parent != none && grid_->isWalked() ? grid_->cellOf(parent) : std::nullopt)
            label.choice = arrowBetween(*from, *cell);
    } else if (std::optional<Value> path = path_ ? pathAt(*path_, node) : std::nullopt) {
        label.text = compact(recording_, *path);
        const std::optional<Value> before = parent == none ? std::nullopt : pathAt(*path_, parent);
        const int growth = before ? growthOf(*before, *path) : none;
        if (growth <= 0) {
            label.choice =
                parent != none && tree_.isRecursive(parent) ? argumentsOf(node, true) : QString();
            return;
        }
        path->text.remove(0, before->text.size());
        path->items.erase(path->items.begin(), path->items.begin() + std::ssize(before->items));
        label.choice = compact(
            recording_, path->items.size() == 1 ? recording_.values[path->items[0]] : *path, true);
    }
}

NodeLabel CallLabels::of(int node) const {
    const int frame = tree_.nodes()[node].frame;
    if (frame == none)
        return {.text = tr("the program"), .call = tr("the program")};
    const Recording::Frame& call = recording_.frames[frame];
    NodeLabel label{.call = recording_.callWithArguments(frame), .note = notes_[node]};
    if (tree_.isRecursive(node))
        describeChoice(label, node);
    if (label.text.isEmpty()) {
        const QString name = recording_.names[call.function];
        const bool isAsFirst =
            tree_.isRecursive(node) &&
            call.function == recording_.frames[tree_.nodes()[tree_.firstCall()].frame].function;
        const QString arguments = u'(' + argumentsOf(node, false) + u')';
        label.text = !isAsFirst ? recording_.callName(frame)
                     : name.size() <= 4 || node == 0 || arguments.size() == 2 ? name + arguments
                                                                              : arguments;
    }

    if (const auto found = firstResult_.find(node); found != firstResult_.end()) {
        const StoredResults::Item& item = results_.items[found->second];
        label.solution = found->second + 1;
        label.isWrong = item.isWrong;
        if (!item.value.isUndefined())
            label.stored = compact(item.value);
    }
    if (label.note == Note::Raises) {
        label.result = call.exception > 0 ? recording_.names[call.exception] : tr("exception");
    } else if (const Value* result = tree_.resultOf(node); result != nullptr && hasResults_) {
        label.result = (label.note == Note::MemoHit         ? tr("memo %1")
                        : label.note == Note::Repeat        ? tr("again %1")
                        : result->kind == Value::Kind::Word ? QStringLiteral("%1")
                                                            : QStringLiteral("→ %1"))
                           .arg(compact(recording_, *result));
    }
    return label;
}

LabelledTree CallLabels::emptyTree() const {
    QStringList names;
    for (const int name : path_ ? std::vector{path_->name} : arguments_)
        names << recording_.names[name];
    const auto calls = std::ssize(notes_) - (tree_.isRecursive(0) ? 0 : 1);
    QStringList caption{nq::tr("%n call(s).", nullptr, static_cast<int>(calls))};
    if (const auto repeats = static_cast<int>(std::ranges::count(notes_, Note::Repeat)))
        caption << nq::tr("%n repeat(s) an earlier call.", nullptr, repeats);
    if (const auto hits = static_cast<int>(std::ranges::count(notes_, Note::MemoHit)))
        caption << tr("A memo answers %1.").arg(grouped(hits));
    if (showsCells_)
        caption << tr("A node is a cell.");
    else if (path_ && path_->length != none)
        caption << tr("Each node shows the first “%1” items of “%2”.")
                       .arg(recording_.names[path_->length], names[0]);
    else if (!names.empty())
        caption << tr("Each node shows the value of “%1”.").arg(names.join(", "));
    return {.levels = tree_.levels(),
            .isOfCalls = true,
            .hasChoices = showsCells_ || path_,
            .hasResults = hasResults_,
            .toneOfSolutions = results_.areJudged ? Tone::Good : Tone::Marked,
            .caption = caption.join(u' ')};
}

} // namespace nq
