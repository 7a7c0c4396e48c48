// Whether a program is about queens at all, and how many boards it is after.
#include "app/judge/launch/call_graph.h"
#include "app/judge/launch/outline.h"
#include "app/languages/syntax/idioms.h"

#include <QRegularExpression>

#include <algorithm>

namespace nq {

using namespace syntax;

namespace {

bool joins(SyntaxNode node, SyntaxNode::Types signs) {
    return isBinary(node) && operatorOf(node).is(signs);
}

/// Such as `row - col`, but not `row - 1`.
bool joinsVariables(SyntaxNode node) {
    return joins(node, {"+", "-"}) && !isInteger(node.child(0)) && !isInteger(node.child(1));
}

/// What other searches seldom have: `abs(a - b)` compared, `a + b` beside `a - b`, a walk across a
/// grid, or masks that shift both ways.
bool worksWithDiagonals(SyntaxNode root) {
    QHash<QString, QSet<QString>> signsOfOperands;
    for (const SyntaxNode node : root.all()) {
        if (isCall(node) && isNamed(node, u"abs fabs") && !joins(node.parent(), {"+", "*"}) &&
            !node.all(joinsVariables).empty())
            return true;
        if (isSubscript(node) && joinsVariables(indexOf(node)) && isSubscript(containerOf(node)) &&
            joinsVariables(indexOf(containerOf(node))) &&
            (joins(indexOf(node), {"-"}) || joins(indexOf(containerOf(node)), {"-"})))
            return true;
        if (isCall(node) && isNamed(node, u"zip") && node.text().count("range") == 2 &&
            node.text().contains("-1"))
            return true;
        const bool shifts = joins(node, {"<<", ">>", ">>>"}) && node.child(1).text() == "1";
        if (!shifts && !joinsVariables(node))
            continue;
        const auto [low, high] =
            std::minmax({syntax::nameOf(node.child(0)), syntax::nameOf(node.child(1))});
        if (!shifts && low.isEmpty())
            continue;
        QSet<QString>& signs = signsOfOperands[shifts ? QString() : low + u' ' + high];
        signs.insert(operatorOf(node).text());
        if (signs.size() > 1)
            return true;
    }
    return false;
}

bool speaksOfQueens(const QString& text) {
    static const QRegularExpression words(
        R"(queen|\bn?_?(dame|reina|rainha|reine|regin[ae]|hetman|vezir)|ферз|皇后|퀸|クイーン|[♛♕]|(?<!p["'],|p["'], )["']\s*Q\s*["'])",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(words);
}

/// The statements that a search runs when it has a whole board: a branch with no further call,
/// which compares for that.
SyntaxNode::List baseCasesOf(SyntaxNode function, const SyntaxNode::List& calls) {
    SyntaxNode::List cases;
    const auto recurses = [&](SyntaxNode part) {
        return std::ranges::any_of(calls, [=](SyntaxNode call) { return part.contains(call); });
    };
    for (const SyntaxNode branch : function.all(isBranch)) {
        const SyntaxNode condition = branch.field("condition");
        const SyntaxNode then = branch.field("consequence");
        const SyntaxNode otherwise = branch.field("alternative");
        if (recurses(condition) || branch.enclosing(isFunction) != function)
            continue;
        if (!recurses(then) && (!branch.enclosing(isLoop) || recurses(otherwise)))
            cases.push_back(then);
        else if (recurses(then) && otherwise && !recurses(otherwise) && !branch.enclosing(isLoop))
            cases.push_back(otherwise);
    }
    return cases;
}

/// What the base case gathers boards or their number in. The variables of its own are not that.
SyntaxNode gathererIn(SyntaxNode baseCase) {
    QSet<QString> own;
    for (const SyntaxNode node : baseCase.all()) {
        if (const SyntaxNode gatherer = accumulatorOf(node)) {
            if (!own.contains(syntax::nameOf(gatherer)) &&
                !baseCase.contains(node.enclosing(isLoop)))
                return gatherer;
        } else if (isAssignment(node) || node.is({"variable_declarator", "init_declarator"})) {
            own.insert(syntax::nameOf(node.child(0)));
        }
    }
    return {};
}

/// The lists of which one item is taken, as by `boards[0]`. `random.choice(…)` may take one of any,
/// for which the empty name stands.
QSet<QString> listsPickedFrom(SyntaxNode root) {
    QSet<QString> lists;
    for (const SyntaxNode node : root.all()) {
        const SyntaxNode list =
            isSubscript(node) && isInteger(indexOf(node)) ? containerOf(node)
            : isCall(node) && (isNamed(node, u"front getFirst") || node.text().endsWith("(0)"))
                ? receiverOf(node)
                : SyntaxNode();
        if (!syntax::nameOf(list).isEmpty() || (isCall(node) && isNamed(node, u"choice next")))
            lists.insert(syntax::nameOf(list));
    }
    return lists;
}

/// A count that is left over from an earlier version of the program says nothing of this one.
bool isEverRead(SyntaxNode gatherer, SyntaxNode root) {
    const QString name = syntax::nameOf(gatherer);
    return std::ranges::any_of(root.all(), [&](SyntaxNode node) {
        const SyntaxNode user = node.parent();
        const bool isSet =
            user.is({"global_statement", "nonlocal_statement"}) ||
            ((isAssignment(user) || user.is({"variable_declarator", "init_declarator"})) &&
             user.child(0) == node);
        return node.children().empty() && !gatherer.contains(node) && !isSet && node.text() == name;
    });
}

bool isSummed(SyntaxNode call) {
    const SyntaxNode user = call.parent();
    return accumulatorOf(user) || joins(user, {"+"}) || isNamed(user.parent(), u"sum extend");
}

bool decidesWhetherToGoOn(SyntaxNode call) {
    return call.enclosing(isBranch).field("condition").contains(call) ||
           call.parent().is({"return_statement", "variable_declarator", "init_declarator"}) ||
           isAssignment(call.parent()) || isBinary(call.parent());
}

/// A limit on the work: each node is compared with much of the program, and no real search has
/// more.
SyntaxNode::List firstFew(SyntaxNode::List nodes) {
    nodes.resize(std::min<std::size_t>(nodes.size(), 16));
    return nodes;
}

/// The body of the first of the program's own functions that a node calls.
SyntaxNode helperCalledBy(SyntaxNode node, const SyntaxNode::List& functions) {
    for (const SyntaxNode call : firstFew(node.all(isCall))) {
        if (const auto own = std::ranges::find(functions, syntax::nameOf(call), syntax::nameOf);
            own != functions.end())
            return own->field("body");
    }
    return {};
}

bool isTestedIn(SyntaxNode function, SyntaxNode variable) {
    return std::ranges::any_of(function.all(isBranch), [=](SyntaxNode branch) {
        return mentionsAny(branch.field("condition"), syntax::nameOf(variable));
    });
}

std::optional<Mode> modeOf(SyntaxNode root) {
    static const QRegularExpression ofOne("(first|one|single|any)_?(solution|board)$",
                                          QRegularExpression::CaseInsensitiveOption);
    const SyntaxNode::List functions = root.all(isFunction);
    if (std::ranges::any_of(functions,
                            [](SyntaxNode each) { return syntax::nameOf(each).contains(ofOne); }))
        return Mode::First;
    const CallGraph graph(root);
    const QSet<QString> picked = listsPickedFrom(root);
    std::optional<Mode> mode;
    for (const SyntaxNode function : functions) {
        const SyntaxNode::List calls = graph.recursiveCalls(function);
        if (std::ranges::none_of(calls,
                                 [](SyntaxNode call) { return bool(call.enclosing(isLoop)); }))
            continue;
        if (std::ranges::any_of(calls, isSummed))
            return Mode::All;
        const bool stops = std::ranges::any_of(calls, decidesWhetherToGoOn);
        for (const SyntaxNode baseCase : firstFew(baseCasesOf(function, firstFew(calls)))) {
            const SyntaxNode helper = helperCalledBy(baseCase, functions);
            const SyntaxNode gatherer =
                gathererIn(baseCase) || stops ? gathererIn(baseCase) : gathererIn(helper);
            // A flag or a count that is tested is there to stop the search, or its printing.
            const bool isTested =
                gatherer && (isTestedIn(function, gatherer) || isTestedIn(helper, gatherer));
            if (gatherer && !isTested && (!stops || isEverRead(gatherer, root)) &&
                !mentionsAny(baseCase, u"exit _exit") && !mentionsAny(helper, u"exit _exit") &&
                !picked.contains(QString()) && !picked.contains(syntax::nameOf(gatherer)))
                return Mode::All;
            // It reports each solution, and nothing can end the search.
            if (!stops && !baseCase.all(isPrinting).empty() && baseCase.all(isAssignment).empty() &&
                !gatherer && !mentionsAny(root, u"exit _exit quit") &&
                root.all({"raise_statement", "throw_statement", "yield"}).empty())
                return Mode::All;
        }
        if (stops)
            mode = Mode::First;
    }
    return mode;
}

} // namespace

void findPurpose(const SyntaxTree& tree, ProgramOutline& outline) {
    outline.isAboutQueens = speaksOfQueens(tree.root().text()) || worksWithDiagonals(tree.root());
    outline.mode = modeOf(tree.root());
}

} // namespace nq
