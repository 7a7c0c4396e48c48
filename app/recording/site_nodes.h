#pragma once

#include "app/judge/source.h"
#include "app/languages/syntax/syntax_tree.h"
#include "app/recording/recording.h"

namespace nq {

/// The syntax of each site of a recording. It only locates things: what they do is read from the
/// recording.
class SiteNodes {
public:
    /// Throws Failure.
    SiteNodes(const Source& source, const Recording& recording);

    /// Null if the tree has nothing there.
    SyntaxNode operator[](int site) const { return nodes_[site]; }
    SyntaxNode root() const { return tree_.root(); }

private:
    SyntaxTree tree_;
    SyntaxNode::List nodes_;
};

/// Whether the name is in it, or the last part of one such as "self.cols".
bool mentions(SyntaxNode node, const QString& name);
/// A statement without the statements in it. Never empty.
SyntaxNode::List headOf(SyntaxNode statement);
bool headMentions(SyntaxNode statement, const QString& name);
/// The nearest loop around a node, within its function.
SyntaxNode loopAround(SyntaxNode node);

} // namespace nq
