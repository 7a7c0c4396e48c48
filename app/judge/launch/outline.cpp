#include "app/judge/launch/outline.h"

#include "app/base/failure.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/idioms.h"

#include <QRegularExpression>

#include <algorithm>

namespace nq {

using namespace syntax;

namespace {

bool isNameOfSize(const QString& name) {
    const QString lower = name.toLower();
    return lower == "n" || lower.contains("size") || lower.contains("queen");
}

std::vector<int> sizesIn(SyntaxNode root) {
    std::vector<std::pair<int, int>> ranked;
    for (const SyntaxNode node : root.all()) {
        const SyntaxNode parent = node.parent();
        const bool isConstant = node.is("preproc_arg") || isAssignment(parent) ||
                                parent.is({"init_declarator", "variable_declarator",
                                           "default_parameter", "enumerator"});
        const int n =
            isInteger(node) || node.is("preproc_arg") ? node.text().section(u'/', 0, 0).toInt() : 0;
        const bool isNamedSize = isConstant && isNameOfSize(syntax::nameOf(parent.child(0)));
        if (n >= (isNamedSize ? 1 : 4) && n <= maxN)
            ranked.emplace_back(isNamedSize                                 ? 0
                                : parent.is({"arguments", "argument_list"}) ? 1
                                                                            : 2,
                                n);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, int>::first);
    std::vector<int> sizes;
    for (const auto& [rank, n] : ranked) {
        if (std::ranges::count(sizes, n) == 0)
            sizes.push_back(n);
    }
    return sizes;
}

bool comparesWithFour(SyntaxNode node) {
    const SyntaxNode sign = isBinary(node) ? operatorOf(node) : SyntaxNode();
    const QString limit = node.child(1).text();
    return (sign.is({"<", ">="}) && limit == "4") || (sign.is({"<=", ">"}) && limit == "3");
}

} // namespace

ProgramOutline ProgramOutline::of(const SyntaxTree& tree, const std::stop_token& stop) {
    const SyntaxNode root = tree.root();
    ProgramOutline outline;
    if (const SyntaxNode::List errors = root.all({"ERROR"}); !errors.empty())
        outline.firstSyntaxError = errors.front().line();
    outline.start = factsOf(tree.language()).readStart(root);
    for (const SyntaxNode string : root.all(isString))
        outline.strings << contentOf(string);
    outline.sizes = sizesIn(root);
    outline.testsForSmallN = !root.all(comparesWithFour).empty();
    outline.usesChance =
        mentionsAny(root, u"random Random rand randint random_shuffle mt19937") ||
        std::ranges::any_of(root.all(isCall), [](SyntaxNode call) {
            return isNamed(call, u"shuffle") && isNamed(receiverOf(call), u"Collections");
        });
    outline.usesHashing =
        factsOf(tree.language()).hashSeedVariable != nullptr &&
        (mentionsAny(root, u"set frozenset") || !root.all({"set", "set_comprehension"}).empty());
    for (const auto find : {findInputAndOutput, findPurpose, findEntries, findLastingVariable}) {
        throwIfStopped(stop);
        find(tree, outline);
    }
    return outline;
}

using namespace syntax;

void findLastingVariable(const SyntaxTree& tree, ProgramOutline& outline) {
    QSet<QString> addedTo;
    QSet<QString> setAfresh;
    for (const SyntaxNode node : tree.root().all()) {
        if (!node.enclosing(isFunction))
            continue;
        if (const SyntaxNode variable = accumulatorOf(node))
            addedTo.insert(syntax::nameOf(variable));
        else if (isAssignment(node) && operatorOf(node).is("=") && !isSubscript(node.child(0)))
            setAfresh.insert(syntax::nameOf(node.child(0)));
        else if (isCall(node) && isNamed(node, u"clear pop pop_back remove erase discard delete"))
            setAfresh.insert(syntax::nameOf(receiverOf(node)));
    }
    for (const SyntaxNode node : tree.root().all()) {
        const QString name = syntax::nameOf(node);
        if (!name.isEmpty() && addedTo.contains(name) && !setAfresh.contains(name) &&
            factsOf(tree.language()).lastingNameOf(node) == name) {
            outline.lastingVariable = {name, node.line()};
            return;
        }
    }
}

} // namespace nq
