#include "app/syntax/syntax_tree.h"

#include "app/base/failure.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <tree_sitter/api.h>

#include <algorithm>

extern "C" {
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_javascript();
}

namespace nq {

struct SyntaxNode::Entry {
    std::string_view type, field;
    int start = 0, end = 0, line = 0, lastLine = 0;
    int parent = none;
    /// The first entry that is not below it.
    int next = 0;
    bool isPunctuationOrComment = false;
};

namespace {

/// Null if the time ran out, as it can while the parser recovers from error after error.
TSTree* parse(const QByteArray& bytes, Language language) {
    static constexpr std::array grammars{tree_sitter_python, tree_sitter_java, tree_sitter_cpp,
                                         tree_sitter_c, tree_sitter_javascript};
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammars.at(qToUnderlying(language))());
    QByteArrayView text(bytes);
    const auto read = [](void* payload, uint32_t from, TSPoint, uint32_t* length) {
        const auto& whole = *static_cast<QByteArrayView*>(payload);
        const QByteArrayView rest = whole.sliced(std::min<qsizetype>(from, whole.size()));
        *length = static_cast<uint32_t>(rest.size());
        return rest.data();
    };
    QDeadlineTimer deadline(std::chrono::seconds(5));
    const auto givesUp = [](TSParseState* state) {
        return static_cast<QDeadlineTimer*>(state->payload)->hasExpired();
    };
    return ts_parser_parse_with_options(parser.get(), nullptr, {&text, read, TSInputEncodingUTF8},
                                        {&deadline, givesUp});
}

} // namespace

SyntaxTree::SyntaxTree(QByteArray bytes, Language language)
    : bytes_(std::move(bytes)), language_(language) {
    const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(parse(bytes_, language), ts_tree_delete);
    if (!tree)
        throw Failure(tr("The text cannot be read as %1.").arg(CodeOptions::name(language)));
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
    const QScopeGuard deleteCursor([&] { ts_tree_cursor_delete(&cursor); });
    std::vector<int> open;
    do {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const char* field = ts_tree_cursor_current_field_name(&cursor);
        const std::string_view type = ts_node_type(node);
        entries_.push_back(
            {type, field != nullptr ? field : "", static_cast<int>(ts_node_start_byte(node)),
             static_cast<int>(ts_node_end_byte(node)),
             static_cast<int>(ts_node_start_point(node).row) + 1,
             static_cast<int>(ts_node_end_point(node).row) + 1, open.empty() ? none : open.back(),
             0, !ts_node_is_named(node) || type.ends_with("comment")});
        open.push_back(static_cast<int>(entries_.size()) - 1);
        if (open.size() > deepest)
            throw Failure(
                tr("Line %1 is nested more than %2 deep.").arg(entries_.back().line).arg(deepest));
        if (ts_tree_cursor_goto_first_child(&cursor))
            continue;
        do {
            entries_[open.back()].next = static_cast<int>(entries_.size());
            open.pop_back();
        } while (!ts_tree_cursor_goto_next_sibling(&cursor) && ts_tree_cursor_goto_parent(&cursor));
    } while (!open.empty());
}

SyntaxTree::~SyntaxTree() = default;

const SyntaxNode::Entry& SyntaxNode::entry() const {
    static constexpr Entry ofNull;
    return tree_ != nullptr ? tree_->entries_[index_] : ofNull;
}

std::string_view SyntaxNode::type() const {
    return entry().type;
}

bool SyntaxNode::is(Types wanted) const {
    return std::ranges::find(wanted, type()) != wanted.end();
}

QString SyntaxNode::text() const {
    return tree_ != nullptr
               ? QString::fromUtf8(tree_->bytes_.constData() + start(), end() - start())
               : QString();
}

int SyntaxNode::start() const {
    return entry().start;
}

int SyntaxNode::end() const {
    return entry().end;
}

int SyntaxNode::line() const {
    return entry().line;
}

int SyntaxNode::lastLine() const {
    return entry().lastLine;
}

SyntaxNode SyntaxNode::parent() const {
    return entry().parent == none ? SyntaxNode() : SyntaxNode(tree_, entry().parent);
}

SyntaxNode SyntaxNode::field(std::string_view name) const {
    for (int at = index_ + 1; at < entry().next; at = tree_->entries_[at].next) {
        if (tree_->entries_[at].field == name)
            return {tree_, at};
    }
    return {};
}

SyntaxNode::List SyntaxNode::parts() const {
    List found;
    for (int at = index_ + 1; at < entry().next; at = tree_->entries_[at].next)
        found.push_back({tree_, at});
    return found;
}

SyntaxNode::List SyntaxNode::children() const {
    List found = parts();
    std::erase_if(found, [](SyntaxNode part) { return part.entry().isPunctuationOrComment; });
    return found;
}

SyntaxNode SyntaxNode::child(int place) const {
    const List found = children();
    return place >= 0 && place < std::ssize(found) ? found[place] : SyntaxNode();
}

SyntaxNode::List SyntaxNode::all() const {
    List found;
    for (int at = index_; at < entry().next; ++at)
        found.push_back({tree_, at});
    return found;
}

SyntaxNode::List SyntaxNode::all(bool (*test)(SyntaxNode)) const {
    List found = all();
    std::erase_if(found, [=](SyntaxNode node) { return !test(node); });
    return found;
}

SyntaxNode::List SyntaxNode::all(Types wanted) const {
    List found = all();
    std::erase_if(found, [=](SyntaxNode node) { return !node.is(wanted); });
    return found;
}

SyntaxNode SyntaxNode::enclosing(bool (*test)(SyntaxNode)) const {
    SyntaxNode node = parent();
    while (node && !test(node))
        node = node.parent();
    return node;
}

bool SyntaxNode::contains(SyntaxNode other) const {
    return other && other.index_ >= index_ && other.index_ < entry().next;
}

} // namespace nq
