// The changes within one statement.
#include "app/faults/mutants/mutant.h"
#include "app/languages/syntax/constructs.h"
#include "app/languages/syntax/idioms.h"

#include <map>
#include <set>

namespace nq {

using namespace syntax;

namespace {

/// The other words of a word's group; none if it is in no group.
QStringList othersLike(const QString& word, std::initializer_list<const char*> groups) {
    for (const char* group : groups) {
        if (QStringList words = QString(group).split(u'/'); words.removeOne(word))
            return words;
    }
    return {};
}

/// The text of a node, with others in the places of its parts, which are in their order.
QString withParts(SyntaxNode whole, const std::vector<std::pair<SyntaxNode, QString>>& parts) {
    QByteArray bytes = whole.text().toUtf8();
    for (const auto& [part, text] : parts)
        bytes.replace(bytes.size() - (whole.end() - part.start()), part.end() - part.start(),
                      text.toUtf8());
    return QString::fromUtf8(bytes);
}

class ExpressionMutator {
    using enum Mutant::Kind;

public:
    explicit ExpressionMutator(Mutation& mutation)
        : mutation_(mutation), variables_(mutation.variables),
          hasTypes_(mutation.language.isCompiled) {
        for (const SyntaxNode node : mutation.tree.root().all()) {
            if (isString(node) && contentOf(node).size() == 1 && !contentOf(node)[0].isSpace())
                marks_[contentOf(node) + node.type().data()] = node;
            if (isFunction(node))
                functions_[syntax::nameOf(node)] = node;
        }
    }

    void run() {
        visit(mutation_.tree.root());
        for (const auto& [change, edits] : alike_) {
            if (edits.size() > 1 && edits.size() <= 4 && !edits[0].node.contains(edits[1].node))
                mutation_.mutants.push_back({Everywhere, edits.front().node, edits});
        }
    }

private:
    void add(Mutant::Kind kind, SyntaxNode node, const QStringList& texts, SyntaxNode token = {}) {
        for (const QString& text : texts) {
            if (text == node.text())
                continue;
            const Edit edit{node, Edit::Place::Instead, text};
            mutation_.mutants.push_back({kind, token ? token : node, {edit}});
            // An operator may be wrong in the same way between other operands.
            const QString change = kind == Bound
                                       ? QString(text).remove(node.child(0).text()) + token.text()
                                   : kind == Call ? text.right(3)
                                                  : node.text() + u'→' + text;
            for (const SyntaxNode scope : {node.enclosing(isFunction), node.enclosing(isListed)}) {
                if (kind != AddTerm && kind != Copy)
                    alike_[{scope.start(), QString(change).remove(u' ')}].push_back(edit);
            }
        }
    }

    /// What must be constant, and what only declares.
    static bool isFixed(SyntaxNode node) {
        const SyntaxNode parent = node.parent();
        return isString(parent) || (parent.is("case_statement") && node == parent.field("value")) ||
               node.type().ends_with("parameters") || node.type().starts_with("import_") ||
               node.is({"parameter_list", "template_argument_list", "array_declarator",
                        "switch_label", "sizeof_expression", "lambda_capture_specifier",
                        "global_statement", "nonlocal_statement", "pointer_declarator",
                        "function_declarator", "type", "ERROR", "initializer_list", "preproc_def",
                        "preproc_function_def"}) ||
               (node.is("declaration") &&
                (node.text().contains(QRegularExpression("^(static|constexpr)")) ||
                 (node.text().startsWith("const") && node.all({"identifier"}).size() < 2)));
    }

    /// It is given a value, or may be, so no other kind of expression can stand there.
    bool isTarget(SyntaxNode node) const {
        const SyntaxNode parent = node.parent();
        const SyntaxNode call = parent.parent();
        if (parent.is("argument_list") && mutation_.language.mutants.hasReferences) {
            const SyntaxNode::List parameters =
                parametersOf(functions_.value(syntax::nameOf(call)));
            const auto place = static_cast<std::size_t>(std::ranges::count_if(
                parent.children(), [=](SyntaxNode each) { return each.start() < node.start(); }));
            return isNamed(call, u"swap") ||
                   (place < parameters.size() && parameters[place].text().contains(u'&'));
        }
        return parent.type().find("pattern") != std::string_view::npos ||
               parent.is({"update_expression", "pointer_expression", "delete_statement"}) ||
               (!isBinary(parent) && node == parent.field("left")) ||
               (isBinary(parent) && operatorOf(parent).is(">>") && mentionsAny(parent, u"cin"));
    }

    static bool isOnlyName(SyntaxNode node) {
        return node.parent().is("declaration") ||
               std::ranges::any_of(
                   std::array{"name", "declarator", "parameter", "attribute", "field"},
                   [=](const char* field) { return node == node.parent().field(field); });
    }

    static bool isDiscarded(SyntaxNode node) {
        SyntaxNode user = node.parent();
        while (user.is({"comma_expression", "sequence_expression"}))
            user = user.parent();
        return user.is({"expression_statement", "for_statement"}) &&
               node != user.field("condition") && node != user.field("right");
    }

    static bool isCondition(SyntaxNode node) {
        return isLogical(node.parent()) ||
               withoutParentheses(node.enclosing(isBranch).field("condition")) == node;
    }

    void visit(SyntaxNode node) {
        if (isFixed(node))
            return;
        if ((!hasTypes_ || node.enclosing(isFunction)) && !isOnlyName(node) &&
            node.all(isComment).empty())
            change(node);
        for (const SyntaxNode child : node.children())
            visit(child);
    }

    void change(SyntaxNode node) {
        const bool isValue = !isTarget(node) && !isDiscarded(node);
        if (isBinary(node) || node.is("comparison_operator"))
            changeOperator(node);
        else if (isInteger(node) || isString(node) || node.is({"true", "false"}))
            changeConstant(node);
        else if (isNegation(node) || node.is({"unary_expression", "unary_operator"}))
            add(Operator, node, {node.child(0).text()});
        else if (node.is("update_expression") || isAssignment(node))
            changeStep(node);
        else if (isCall(node))
            changeCall(node);
        else if (isSubscript(node) && isSubscript(containerOf(node)) && (isValue || !hasTypes_))
            addSwap(node, indexOf(containerOf(node)), indexOf(node));
        else if ((node.is("identifier") || isMember(node)) && (isValue || !hasTypes_))
            add(Name, node, variables_.namesAt(node, variables_.typeOf(node.text(), node)));
        if (isCondition(node) && !isComparison(node) && !isNegation(node) &&
            !node.is("parenthesized_expression"))
            add(Negate, node,
                {mutation_.language.mutants.negation +
                 (isLogical(node) ? u'(' + node.text() + u')' : node.text())});
        if (isValue && !isMember(node.parent()) && !isSubscript(node.parent()) &&
            !isLoop(node.parent()))
            add(Copy, node, mutation_.rewritten(Idiom::Use::Copy, node.text(), node));
        for (const SyntaxNode read :
             isCondition(node) && !isLogical(node) ? node.all(isSubscript) : SyntaxNode::List()) {
            if (const SyntaxNode index = indexOf(read);
                isBinary(index) && operatorOf(index).is("-") && variables_.isNumber(index))
                add(Comparison, node,
                    {index.text() + (mutation_.language.isIndented ? " >= 0 and " : " >= 0 && ") +
                     node.text()});
        }
        if (isValue && (isCall(node) || isBinary(node)))
            add(Call, node, mutation_.rewritten(Idiom::Use::Value, node.text(), node));
        if (isValue && node.is({"list", "tuple", "array"}) && node.children().size() == 2)
            addSwap(node, node.child(0), node.child(1));
        if (isValue && !isInteger(node) && !isCondition(node) && variables_.isNumber(node))
            changeAmount(node);
    }

    void addSwap(SyntaxNode whole, SyntaxNode first, SyntaxNode second) {
        const QString type = variables_.typeOf(first);
        if (type == variables_.typeOf(second) && !(hasTypes_ && type.isEmpty()))
            add(Order, whole, {withParts(whole, {{first, second.text()}, {second, first.text()}})});
    }

    void changeOperator(SyntaxNode node) {
        const SyntaxNode left = node.child(0);
        const SyntaxNode right = node.child(1);
        const bool isOfNumbers = variables_.isNumber(left) && variables_.isNumber(right);
        const SyntaxNode::List operands = node.children();
        for (const SyntaxNode sign : node.parts()) {
            const QString text = sign.text().simplified();
            if (std::ranges::count(operands, sign) > 0)
                continue;
            const QStringList others =
                (isOfNumbers || !hasTypes_) && !isLogical(node) && text.size() < 3 && text != "in"
                    ? othersLike(text, {"</<=/>/>=/==/!=", "+/-/*/%", "<</>>", "|/&/^"}) +
                          QStringList(
                              text.startsWith(u'/')
                                  ? QStringList{"%", mutation_.language.isIndented ? "//" : "*"}
                                  : QStringList())
                    : othersLike(text, {"</<=/>/>=", "==/!=", "===/!==/>=/<=", "&&/||", "and/or",
                                        "in/not in"});
            for (const QString& other : others) {
                // Dropping the 1 says the same more plainly.
                if (right.text() == "1" && (other == "*" || other == "%"))
                    continue;
                const bool isNear = other[0] == text[0] && QStringView(u"<>").contains(text[0]);
                const Mutant::Kind kind = isLogical(node)       ? Logic
                                          : !isComparison(node) ? Operator
                                          : isNear              ? Bound
                                                                : Comparison;
                add(kind, node, {withParts(node, {{sign, other}})}, sign);
            }
        }
        if (const QString sign = operatorOf(node).text();
            isLogical(node) && isLogical(left) && !isLogical(node.parent()))
            add(Logic, node,
                {node.text().replace(u' ' + sign + u' ',
                                     u' ' + othersLike(sign, {"&&/||", "and/or"}).value(0) +
                                         u' ')});
        if (isLogical(node))
            add(DropClause, node, {left.text(), right.text()});
        if (isComparison(node) || isLogical(node) || (hasTypes_ && !isOfNumbers))
            return;
        add(isInteger(right) ? OffByOne : Operator, node, {left.text()}, right);
        add(Operator, node, {right.text()});
        if (!operatorOf(node).is("*") && !(operatorOf(node).is("+") && isOfNumbers))
            addSwap(node, left, right);
        if (isBinary(left) && left.child(1))
            add(Brackets, node,
                {withParts(node, {{left.child(1), u'(' + left.child(1).text()},
                                  {right, right.text() + u')'}})});
        if (isBinary(right))
            add(Brackets, node,
                {withParts(node, {{left, u'(' + left.text()},
                                  {right.child(0), right.child(0).text() + u')'}})});
    }

    void changeConstant(SyntaxNode node) {
        if (node.is({"true", "false"}) && !isLoop(node.parent().parent()))
            add(Constant, node, othersLike(node.text(), {"true/false", "True/False"}));
        for (const SyntaxNode other : marks_) {
            if (isString(node) && contentOf(node).size() == 1 && other.type() == node.type())
                add(Constant, node, {other.text()});
        }
        if (!isInteger(node) || node.parent().is("cast_expression"))
            return;
        const int number = node.text().toInt();
        for (const int other : std::set{number + 1, number - 1, 0, 1})
            add(Constant, node,
                {QString(other < 0 && isBinary(node.parent()) ? "(%1)" : "%1").arg(other)});
        // Where a loop starts, or what it is compared with, a variable is often meant.
        const bool isStart =
            number == 0 && (isComparison(node.parent()) || isLoop(node.parent().parent().parent()));
        add(isStart ? Name : ToName, node, variables_.namesAt(node, "int"));
    }

    /// For a bound or an index that is off.
    void changeAmount(SyntaxNode node) {
        const SyntaxNode parent = node.parent();
        const bool hasOffset =
            isBinary(node) && operatorOf(node).is({"+", "-"}) && isInteger(node.child(1));
        if (node.is("parenthesized_expression") || hasOffset ||
            (isBinary(parent) && operatorOf(parent).is({"+", "-"})))
            return;
        const QString form = isBinary(parent) && !isComparison(parent) ? "(%1 %2)" : "%1 %2";
        add(OffByOne, node, {form.arg(node.text(), "+ 1"), form.arg(node.text(), "- 1")});
        if (!parent.is({"argument_list", "arguments", "return_statement"}) || isSubscript(node))
            return;
        for (const QString& name : variables_.namesAt(node, "int"))
            add(AddTerm, node,
                {form.arg(node.text(), "+ " + name), form.arg(node.text(), "- " + name)});
    }

    void changeStep(SyntaxNode node) {
        const SyntaxNode sign = operatorOf(node);
        const QString target = node.child(0).text();
        if (!isDiscarded(node)) {
            // It changes a variable where only a value is meant.
            if (node.is("update_expression") ||
                (sign.is({"+=", "-="}) && variables_.isNumber(node.child(0))))
                add(Operator, node,
                    {target + u' ' + sign.text().left(1) + u' ' +
                     (node.child(1) ? node.child(1).text() : "1")});
            else if (sign.is("=") && isCondition(node))
                add(Operator, node, {withParts(node, {{sign, "=="}})});
        } else if (node.is("update_expression") && variables_.isNumber(node.child(0))) {
            add(Operator, node, {withParts(node, {{sign, sign.is("++") ? "--" : "++"}})});
        } else if (isListed(node.parent()) && !variables_.mayBeUnset(node.child(0)) &&
                   (!hasTypes_ || variables_.isNumber(node.child(0)))) {
            for (const QString& other : othersLike(sign.text(), {"=/+=/-=", "|=/&=/^="}))
                add(Operator, node.parent(), {withParts(node.parent(), {{sign, other}})});
        }
    }

    void changeCall(SyntaxNode call) {
        const SyntaxNode::List arguments = argumentsOf(call);
        const bool isStatement = isDiscarded(call);
        if (isStatement && !isListed(call.parent()))
            return;
        // No choice between two calls that return nothing is an expression.
        const SyntaxNode whole = isStatement ? call.parent() : call;
        for (const QString& other :
             isStatement ? mutation_.rewritten(Idiom::Use::Call, call.text(), call) : QStringList())
            add(Call, whole, {withParts(whole, {{call, other}})});
        for (std::size_t place = 1; place < arguments.size(); ++place)
            addSwap(whole, arguments[place - 1], arguments[place]);
        if (arguments.size() == 1 && !isStatement && isNamed(call, u"abs"))
            add(Call, call, {u'(' + arguments[0].text() + u')'});
    }

    Mutation& mutation_;
    const Variables& variables_;
    bool hasTypes_;
    /// One of each string of one character.
    QMap<QString, SyntaxNode> marks_;
    QMap<QString, SyntaxNode> functions_;
    /// By a function or a statement, and by the change: one slip may be made in several places.
    std::map<std::pair<int, QString>, std::vector<Edit>> alike_;
};

} // namespace

void mutateExpressions(Mutation& mutation) {
    ExpressionMutator(mutation).run();
}

} // namespace nq
