#pragma once

#include "app/languages/syntax/syntax_tree.h"

#include <QHash>
#include <QSet>

namespace nq {

/// Which functions lead to which, by their names alone. Nothing here asks about pairs of functions,
/// so its time is linear in the program.
class CallGraph {
public:
    explicit CallGraph(SyntaxNode root);

    /// The calls in a function that lead back to that function.
    SyntaxNode::List recursiveCalls(SyntaxNode function) const;
    /// Whether a function of that name calls a recursive one, directly or through others.
    bool leadsToRecursion(const QString& name) const { return beforeRecursion_.contains(name); }
    /// The functions that one of these leads to, other than itself.
    QSet<QString> reachedFrom(const QStringList& starts) const;

private:
    using Edges = QHash<QString, QSet<QString>>;

    Edges callees_;
    /// Functions that lead to each other have the same number.
    QHash<QString, int> cycleOf_;
    QSet<QString> beforeRecursion_;
};

} // namespace nq
