#include "app/judge/launch/call_graph.h"

#include "app/languages/syntax/constructs.h"

namespace nq {

namespace {

/// A lambda that has no name is a part of the function around it.
bool isNamedFunction(SyntaxNode node) {
    return syntax::isFunction(node) && !syntax::nameOf(node).isEmpty();
}

/// Depth first, through the names that `enters` accepts. Returns them in the order of leaving.
template <class Enters>
QStringList walkFrom(const QString& start, const QHash<QString, QSet<QString>>& edges,
                     Enters enters) {
    QStringList left;
    for (QList<std::pair<QString, bool>> open{{start, false}}; !open.isEmpty();) {
        const auto [name, isLeaving] = open.takeLast();
        if (isLeaving) {
            left << name;
        } else if (enters(name)) {
            open.emplaceBack(name, true);
            for (const QString& next : edges.value(name))
                open.emplaceBack(next, false);
        }
    }
    return left;
}

auto firstTimeIn(QSet<QString>& seen) {
    return [&seen](const QString& name) {
        const qsizetype before = seen.size();
        seen.insert(name);
        return seen.size() > before;
    };
}

} // namespace

CallGraph::CallGraph(SyntaxNode root) {
    Edges callers;
    for (const SyntaxNode call : root.all(syntax::isCall)) {
        const QString caller = syntax::nameOf(call.enclosing(isNamedFunction));
        const QString callee = syntax::nameOf(call);
        if (!caller.isEmpty() && !callee.isEmpty()) {
            callees_[caller].insert(callee);
            callers[callee].insert(caller);
        }
    }
    // Kosaraju's algorithm: backwards from the last to be left, each walk finds one cycle.
    QStringList left;
    QSet<QString> seen;
    for (const QString& name : callees_.keys())
        left += walkFrom(name, callees_, firstTimeIn(seen));
    seen.clear();
    for (int number = 0; !left.isEmpty(); ++number) {
        const QString start = left.takeLast();
        const QStringList cycle = walkFrom(start, callers, firstTimeIn(seen));
        for (const QString& name : cycle)
            cycleOf_[name] = number;
        if (cycle.size() > 1 || callees_.value(start).contains(start))
            walkFrom(start, callers, firstTimeIn(beforeRecursion_));
    }
}

SyntaxNode::List CallGraph::recursiveCalls(SyntaxNode function) const {
    const QString name = syntax::nameOf(function);
    SyntaxNode::List calls =
        leadsToRecursion(name) ? function.all(syntax::isCall) : SyntaxNode::List();
    std::erase_if(calls, [&](SyntaxNode call) {
        return cycleOf_.value(syntax::nameOf(call), none) != cycleOf_[name] ||
               call.enclosing(isNamedFunction) != function;
    });
    return calls;
}

QSet<QString> CallGraph::reachedFrom(const QStringList& starts) const {
    // Two origins are enough to keep for a function, since at least one of them is another
    // function.
    QHash<QString, QStringList> origins;
    QSet<QString> reached;
    for (const QString& start : starts) {
        walkFrom(start, callees_, [&](const QString& name) {
            QStringList& known = origins[name];
            if (known.size() == 2 || known.contains(start))
                return false;
            known << start;
            if (name != start)
                reached.insert(name);
            return true;
        });
    }
    return reached;
}

} // namespace nq
