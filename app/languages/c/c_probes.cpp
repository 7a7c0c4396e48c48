// Probes for C and C++, which call resources/probes/probes.h. It keeps the address of each variable
// and looks for changes by itself, so most assignments need no probe.
#include "app/languages/c/c.h"
#include "app/languages/c/c_declarations.h"
#include "app/languages/probes/probe_pass.h"
#include "app/languages/syntax/constructs.h"

#include <algorithm>

namespace nq {

using namespace syntax;

namespace {

bool isConstant(SyntaxNode declaration) {
    return std::ranges::any_of(declaration.parts(), [](SyntaxNode part) {
        return part.is("constexpr") ||
               (part.is("type_qualifier") && part.text().startsWith("conste"));
    });
}

class CPass : public ProbePass {
public:
    explicit CPass(const SyntaxTree& tree)
        : ProbePass(tree, "nq_"), isCpp_(tree.language() == Language::Cpp),
          types_(tree.language()) {
        for (const SyntaxNode macro : tree.root().all({"preproc_function_def"}))
            macros_ << nameOf(macro);
    }

private:
    bool isLeftAlone(SyntaxNode node) const override {
        const SyntaxNode user = node.parent();
        // What sizeof is given never runs, but its value may be the size of a block.
        const bool isSize = user.is("argument_list") && sizesOf(user.parent()) > 0;
        return user.is("sizeof_expression") || (node.is("sizeof_expression") && !isSize) ||
               node.is({"decltype", "template_argument_list", "enum_specifier",
                        "static_assert_declaration", "preproc_def", "preproc_function_def",
                        "union_specifier", "subscript_designator", "requires_clause",
                        "friend_declaration", "gnu_asm_expression", "type_descriptor"}) ||
               (isCall(node) && macros_.contains(nameOf(node))) ||
               (user.is("case_statement") && user.field("value") == node) ||
               (user.type().starts_with("preproc_") && user.field("condition") == node) ||
               (node.is("condition_clause") && isConstant(user)) ||
               (user.is("new_declarator") && user.parent().is("new_declarator"));
    }

    void enterScope(SyntaxNode scope) override {
        if (scope != tree_.root() || isCpp_)
            return;
        const SyntaxNode::List parts = scope.parts();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (parts[i].is("struct_specifier") && i + 1 < parts.size() && parts[i + 1].is(";"))
                after(parts[i + 1], isBroken(parts[i]) ? QString() : types_.learn(parts[i]));
            else if (parts[i].is({"type_definition", "declaration"}) && !isBroken(parts[i]))
                after(parts[i], types_.learn(parts[i]));
        }
    }

    /// How many variables of the present function are in view.
    int slotsInUse() const {
        return static_cast<int>(std::ranges::count(variables_, functionSite_, &Variable::owner));
    }

    bool isPlainNumber(SyntaxNode node) const {
        const Variable* variable = isName(node) ? lookUp(node.text()) : nullptr;
        if (variable == nullptr)
            return isInteger(node);
        const CDeclarator declarator = CDeclarator::of(variable->declarator);
        return declarator.levels.isEmpty() && !declarator.isReference &&
               variable->declarator.parent().field("type").is(
                   {"primitive_type", "sized_type_specifier"});
    }

    /// Whether it may print, or change more than a variable that holds one number.
    bool mayChangeMemory(SyntaxNode node) const {
        const bool isStreaming = isCpp_ && isBinary(node) && operatorOf(node).is({"<<", ">>"}) &&
                                 !isPlainNumber(node.child(0));
        return isStreaming || isChangingCall(node) || (isWritten(node) && !isPlainNumber(node));
    }

    QString lineProbe(int site, const SyntaxNode::List& running) override {
        const bool changes = std::ranges::any_of(running, [this](SyntaxNode part) {
            return part && std::ranges::any_of(part.all(), [this](SyntaxNode node) {
                       return mayChangeMemory(node);
                   });
        });
        return probe("line", site) + QString(",%1,%2)").arg(slotsInUse()).arg(changes ? 1 : 0);
    }

    QStringList watchProbes(SyntaxNode declaration, Site::Kind kind, SyntaxNode from) {
        QStringList probes;
        for (const CDeclarator& each : CDeclarator::allIn(declaration)) {
            const QString described = types_.describe(each.name.text(), declaration, each.levels);
            if (described.isEmpty())
                continue;
            const int slot = slotsInUse();
            const int site =
                declare(kind, each.name.text(), each.node, from ? from : each.node).site;
            const bool isLocal = inCode_ && kind == Site::Kind::Variable;
            const bool isUnset = isLocal && !each.hasValue && declaration.is("declaration") &&
                                 isPlainNumber(each.name) && !isStatic(declaration);
            // What a local reference refers to may be gone before the reference is.
            const char* mode = isUnset                       ? "NQ_UNSET"
                               : isLocal && each.isReference ? "NQ_ONCE"
                               : inCode_                     ? "NQ_LOCAL"
                                                             : "NQ_GLOBAL";
            if (isUnset)
                unset_ << site;
            probes << probe("watch", site) + QString(",%1,%2,%3)").arg(slot).arg(mode, described);
        }
        return probes;
    }

    static bool isStatic(SyntaxNode declaration) { return declaration.child(0).text() == "static"; }

    QStringList visitDeclaration(SyntaxNode declaration) override {
        const SyntaxNode parent = declaration.parent();
        if (!inCode_ && !parent.is({"translation_unit", "declaration_list"}))
            return {};
        if (isClass(declaration.field("type")))
            visit(declaration.field("type"));
        // A constant may be needed while compiling, so its value is left as it is.
        const bool mayBeConstant =
            isConstant(declaration) || (!isCpp_ && isStatic(declaration)) ||
            (declaration.child(0).text() == "const" && declaration.all(isSubscript).empty());
        for (const SyntaxNode declarator : declaration.children()) {
            if (declarator.is("init_declarator") && !mayBeConstant)
                visit(declarator.field("value"));
        }
        const QStringList probes =
            watchProbes(declaration, Site::Kind::Variable, isLoop(parent) ? parent : SyntaxNode());
        if (inCode_ || probes.isEmpty())
            return probes;
        return {QString("NQ_AT_START(nq_globals%1,(%2))")
                    .arg(declaration.start())
                    .arg(probes.join(u','))};
    }

    QStringList declareLoopVariables(SyntaxNode loop) override {
        return watchProbes(loop, Site::Kind::Variable, loop);
    }

    void visitClass(SyntaxNode node) override {
        if (!isCpp_)
            return;
        const SyntaxNode body = node.field("body");
        visitOutsideCode(body);
        if (body.parts().size() < 2 ||
            (!node.field("name") && !node.parent().is("type_definition")))
            return;
        before(body.parts().back(),
               "public:void nq_fields()const{" + types_.fieldProbes(node, "this->") + u'}');
    }

    /// The declarator that holds the function's name and its parameters.
    static SyntaxNode headOf(SyntaxNode function) {
        SyntaxNode head = function.field("declarator");
        while (head && !head.field("parameters"))
            head = head.field("declarator") ? head.field("declarator") : head.child(0);
        return head;
    }

    bool hasThis(SyntaxNode function) const {
        const SyntaxNode name = headOf(function).field("declarator");
        if (!name.is("qualified_identifier"))
            return (function.parent().is("field_declaration_list") ||
                    function.parent().parent().is("field_declaration_list")) &&
                   !function.text().section(u'(', 0, 0).contains("static");
        for (const SyntaxNode owner : tree_.root().all(isClass)) {
            if (nameOf(owner) != nameOf(name.field("scope")))
                continue;
            return std::ranges::none_of(owner.field("body").children(), [&](SyntaxNode member) {
                return isStatic(member) && nameOf(member) == nameOf(function);
            });
        }
        return false;
    }

    void visitFunction(SyntaxNode function) override {
        const SyntaxNode body = function.field("body");
        const SyntaxNode head = headOf(function);
        const bool isLambda = function.is("lambda_expression");
        if (!isBlock(body) || isConstant(function) || isBroken(function))
            return;
        // What looks like a function within a function is a macro that stands for a loop.
        if (inCode_ && !isLambda)
            return head && !macros_.contains(nameOf(function)) ? void() : visit(body);
        // These run while containers are being changed or destroyed, and so cannot be read.
        if (!head.all({"destructor_name", "operator_name"}).empty())
            return after(body.parts().front(), "nq_quiet nq_silence;");
        if (!head && !isLambda)
            return;
        const int outer = isLambda ? functionSite_ : 0;
        visitBody(function, [&](int site) {
            QStringList probes;
            if (isCpp_ && !isLambda && hasThis(function))
                probes << probe("watch",
                                declare(Site::Kind::Variable, "this", function, function).site) +
                              ",0,NQ_LOCAL,this,nq_type_of(*this))";
            for (const SyntaxNode parameter : head.field("parameters").children()) {
                if (parameter.is({"parameter_declaration", "optional_parameter_declaration"}))
                    probes << watchProbes(parameter, Site::Kind::Parameter, function);
            }
            after(body.parts().front(),
                  QString("NQ_ENTER(%1,%2);").arg(site).arg(outer) + asStatements(probes));
            visitChildren(body);
            before(body.parts().back(), QString(";nq_settle(%1);").arg(slotsInUse()));
        });
    }

    void visitReturn(SyntaxNode statement) override {
        const SyntaxNode value = statement.child(0);
        const SyntaxNode trailing = headOf(function_).children().empty()
                                        ? SyntaxNode()
                                        : headOf(function_).children().back();
        const SyntaxNode type =
            trailing.is("trailing_return_type") ? trailing.child(0) : function_.field("type");
        QString stars;
        for (SyntaxNode part = function_.field("declarator"); part.is("pointer_declarator");
             part = part.field("declarator"))
            stars += u'*';
        QString opening;
        QString closing;
        if (!isCpp_) {
            const QString described =
                type.text() == "void" || isClass(type) ||
                        !headOf(function_).field("declarator").is("identifier")
                    ? QString()
                    : types_.describe("nq_value", function_, QString(stars.size(), u'p'));
            if (type && !described.isEmpty())
                std::tie(opening, closing) =
                    std::pair(" ({" + type.text() + stars + " nq_value=(",
                              ");nq_result(" + described + ");nq_value;})");
        } else if (const Variable* local = isName(value) ? lookUp(value.text()) : nullptr;
                   local && !isPlainNumber(value)) {
            // Passing it through a function would copy it.
            if (!CDeclarator::of(local->declarator).levels.contains(u'a'))
                before(statement,
                       QString("nq_result(nq_address(%1),nq_type_of(%1));").arg(local->name));
        } else if (type && !type.is("placeholder_type_specifier")
                       ? type.text() != "void" && stars.isEmpty() && !type.text().contains(u'&') &&
                             !type.text().contains(u'*') && !value.is("initializer_list") &&
                             !function_.field("declarator").is("reference_declarator")
                       : isBinary(value) || isNegation(value) || isPlainNumber(value) ||
                             value.is({"true", "false"})) {
            std::tie(opening, closing) = std::pair(" nq_returned((", "))");
        }
        if (!value)
            return;
        before(value, opening);
        visit(value);
        after(value, closing);
    }

    std::pair<QString, QString> changeProbe(SyntaxNode node) override {
        const SyntaxNode user = node.parent();
        if (isAssignment(node) && isName(node.child(0))) {
            const Variable* variable = lookUp(node.child(0).text());
            if (variable && unset_.contains(variable->site))
                return {u'(' + probe("assigned", variable->site) + "),", ")"};
        }
        // Only what is known to be allocated is read, so the sizes of blocks are needed.
        const int sizes = sizesOf(node);
        const QString callee = user.is("argument_list") ? nameOf(user.parent()) : QString();
        const bool isFreed =
            user.is("delete_expression") || ((callee == "free" || callee == "realloc") &&
                                             user.child(0) == node && !receiverOf(user.parent()));
        if (isFreed)
            return {" nq_freed((", "))"};
        if ((user.is("argument_list") && sizesOf(user.parent()) > 0) ||
            (user.is("new_declarator") && user.child(0) == node))
            return {"nq_factor(", ")"};
        if (sizes > 0)
            return {" nq_allocated(", QString(",%1)").arg(sizes)};
        if (node.is("new_expression"))
            return {" nq_created(", node.field("declarator") ? ",1)" : ",0)"};
        return {};
    }

    /// Of a call that allocates, how many of its arguments are factors of the size.
    static int sizesOf(SyntaxNode call) {
        const QString name = isCall(call) && !receiverOf(call) ? nameOf(call) : QString();
        return name == "calloc" ? 2 : name == "malloc" || name == "realloc" ? 1 : 0;
    }

    bool isCpp_;
    CTypes types_;
    QSet<QString> macros_{"assert"};
    /// The sites of numbers that were declared without a value.
    QSet<int> unset_;
};

} // namespace

ProbedProgram probeC(const SyntaxTree& tree) {
    return CPass(tree).run();
}

} // namespace nq
