#pragma once

#include "app/base/language.h"
#include "app/base/tr.h"

#include <memory>
#include <stop_token>
#include <string_view>
#include <vector>

namespace nq {

class SyntaxTree;

/// A place in a SyntaxTree, which must outlive it. Whatever is asked of a null node is empty or
/// null too, so questions can be chained. Types and fields have the names of tree-sitter's
/// grammars.
class SyntaxNode {
public:
    using Types = std::initializer_list<std::string_view>;
    using List = std::vector<SyntaxNode>;

    SyntaxNode() = default;

    explicit operator bool() const { return tree_ != nullptr; }
    bool operator==(const SyntaxNode&) const = default;

    /// For a keyword or an operator, its own spelling.
    std::string_view type() const;
    bool is(std::string_view wanted) const { return type() == wanted; }
    bool is(Types wanted) const;
    QString text() const;
    /// In bytes.
    int start() const;
    int end() const;
    /// From 1.
    int line() const;
    int lastLine() const;

    SyntaxNode parent() const;
    SyntaxNode field(std::string_view name) const;
    /// Its children, without comments and punctuation.
    List children() const;
    SyntaxNode child(int place) const;
    /// Its children, with comments and punctuation.
    List parts() const;
    /// Itself and all below it, punctuation too, in the order of the text.
    List all() const;
    List all(bool (*test)(SyntaxNode)) const;
    List all(Types wanted) const;
    /// The nearest one above it that passes the test.
    SyntaxNode enclosing(bool (*test)(SyntaxNode)) const;
    bool contains(SyntaxNode other) const;

private:
    friend class SyntaxTree;
    struct Entry;

    SyntaxNode(const SyntaxTree* tree, int index) : tree_(tree), index_(index) {}
    const Entry& entry() const;

    const SyntaxTree* tree_ = nullptr;
    int index_ = 0;
};

/// A parsed program. One with mistakes has a tree too, with ERROR nodes in it.
class SyntaxTree {
public:
    /// The depth is limited, so that a walk of the tree may recurse.
    static constexpr int deepest = 1000;

    /// Throws Failure if it is nested too deeply, is mostly mistakes, or is stopped.
    SyntaxTree(QByteArray bytes, Language language, const std::stop_token& stop = {});
    SyntaxTree(const SyntaxTree&) = delete;
    SyntaxTree& operator=(const SyntaxTree&) = delete;
    ~SyntaxTree();

    SyntaxNode root() const { return {this, 0}; }
    const QByteArray& bytes() const { return bytes_; }
    Language language() const { return language_; }
    /// The line counts from 1, and the column in bytes. `none` if there is no such line.
    qint64 byteAt(int line, int column) const;

private:
    friend class SyntaxNode;

    int lineAt(int byte) const;

    QByteArray bytes_;
    Language language_;
    std::vector<int> lineStarts_{0};
    /// Each node comes just before all that are below it.
    std::vector<SyntaxNode::Entry> entries_;
};

} // namespace nq
