// The variable that carries one call's results into the next.
#include "app/programs/launch/idioms.h"
#include "app/programs/launch/outline.h"

#include <algorithm>

namespace nq {

using namespace syntax;

namespace {

bool isStaticDeclaration(SyntaxNode declaration) {
    return !declaration.all({"static"}).empty();
}

/// The name that a node declares, if a new call and a new object both leave that variable as it is.
QString lastingNameOf(SyntaxNode node, Language language) {
    const bool isOutsideFunctions = !node.enclosing(isFunction);
    if (language == Language::Python) {
        const bool isSharedDefault = node.is({"default_parameter", "typed_default_parameter"}) &&
                                     !node.parent().parent().enclosing(isFunction);
        const SyntaxNode target =
            isSharedDefault || (isAssignment(node) && isOutsideFunctions) ? node : SyntaxNode();
        // Adding to a number through `self` gives the object a number of its own.
        return isInteger(node.field("right")) && node.enclosing(isClass) ? QString()
                                                                         : syntax::nameOf(target);
    }
    const SyntaxNode declaration = node.parent();
    if (!declaration.is(
            {"declaration", "field_declaration", "lexical_declaration", "variable_declaration"}) ||
        (node == declaration.field("type")) || node.is("function_declarator"))
        return {};
    return isStaticDeclaration(declaration) || (isOutsideFunctions && !node.enclosing(isClass))
               ? syntax::nameOf(node)
               : QString();
}

} // namespace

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
            lastingNameOf(node, tree.language()) == name) {
            outline.lastingVariable = {name, node.line()};
            return;
        }
    }
}

} // namespace nq
