#pragma once

#include "app/languages/probes/probed_program.h"

#include <QSet>

namespace nq {

/// Walks a program in the order of its text, and inserts probes. This is what the languages with
/// braces have in common; each has a subclass for its functions, declarations and changes.
class ProbePass {
public:
    /// `prefix` comes before the name of each probe.
    ProbePass(const SyntaxTree& tree, QString prefix);
    virtual ~ProbePass() = default;

    ProbedProgram run();

protected:
    struct Variable {
        QString name;
        int site = 0;
        /// The site of its function.
        int owner = 0;
        /// What names it in its declaration.
        SyntaxNode declarator;
    };

    /// Calls visitBody() for one that it can probe.
    virtual void visitFunction(SyntaxNode function) = 0;
    virtual void visitClass(SyntaxNode node) = 0;
    /// Returns the probes that are to follow it, as expressions.
    virtual QStringList visitDeclaration(SyntaxNode declaration) = 0;
    /// Declares the variables of a for-each loop, and returns their probes likewise.
    virtual QStringList declareLoopVariables(SyntaxNode loop) = 0;
    virtual void visitReturn(SyntaxNode statement) = 0;
    /// What goes before and after an expression, to record what it changes.
    virtual std::pair<QString, QString> changeProbe(SyntaxNode node) = 0;
    virtual void enterScope(SyntaxNode /*node*/) {}
    virtual bool isLeftAlone(SyntaxNode node) const = 0;
    /// An expression that is true. `running` is the code that runs until the next such probe.
    virtual QString lineProbe(int site, const SyntaxNode::List& running);

    void visit(SyntaxNode node);
    void visitChildren(SyntaxNode node);
    /// In a new scope, with the function's site as the owner of what is declared.
    void visitBody(SyntaxNode function, const std::function<void(int site)>& visitInside);
    /// In a new scope, as what does not run line by line, though the functions in it do.
    void visitOutsideCode(SyntaxNode node);

    /// Texts at one place keep the order in which they were inserted.
    void insert(int place, const QString& text);
    void before(SyntaxNode node, const QString& text) { insert(node.start(), text); }
    void after(SyntaxNode node, const QString& text);
    QString probe(const char* name, int site) const;
    static QString asStatements(const QStringList& expressions);

    int addSite(Site::Kind kind, SyntaxNode node, int owner = 0, const QString& name = {});
    /// It is in view from the start of `from` to the end of the present scope.
    Variable declare(Site::Kind kind, const QString& name, SyntaxNode declarator, SyntaxNode from);
    const Variable* lookUp(const QString& name) const;

    /// A call that may change its receiver or its arguments without passing any probe.
    bool isChangingCall(SyntaxNode node) const;
    /// Whether it is assigned to, or counted up or down.
    static bool isWritten(SyntaxNode node);
    /// It has a mistake outside its blocks, as the use of a macro may seem to have.
    static bool isBroken(SyntaxNode node);
    static bool isBlock(SyntaxNode node);

    const SyntaxTree& tree_;
    /// The variables in view, the innermost last.
    std::vector<Variable> variables_;
    SyntaxNode function_;
    int functionSite_ = 0;
    bool inCode_ = false;

private:
    void visitStatement(SyntaxNode statement);
    void visitLoop(SyntaxNode loop, int site);
    void visitExpression(SyntaxNode node);
    void visitLookup(SyntaxNode node, SyntaxNode container, SyntaxNode index, Site::Kind kind);
    void inScope(SyntaxNode node, const std::function<void()>& visitInside);
    int addSite(Site::Kind kind, int start, int end, int owner, const QString& name);

    QString prefix_;
    std::vector<std::pair<int, QByteArray>> insertions_;
    std::vector<int> lineStarts_{0};
    QByteArray sites_;
    int siteCount_ = 1;
    /// The latest lookup, which may be the container of the next.
    std::pair<SyntaxNode, int> lastLookup_;
    SyntaxNode scope_;
    QSet<QString> ownFunctions_;
};

} // namespace nq
