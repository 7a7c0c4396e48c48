#include "app/faults/mutants/mutant.h"

#include "app/base/tr.h"
#include "app/languages/syntax/constructs.h"

namespace nq {
namespace {

QString quoted(const QString& code) {
    constexpr qsizetype mostShown = 70;
    const QString line = code.simplified();
    return u'“' + (line.size() > mostShown ? line.left(mostShown) + u'…' : line) + u'”';
}

} // namespace

bool isListed(SyntaxNode node) {
    const SyntaxNode parent = node.parent();
    if (syntax::isBlock(parent))
        return !syntax::isClass(parent.parent()) && !parent.parent().is("switch_statement") &&
               !node.is({"{", "}", ";", "hash_bang_line"}) && !syntax::isComment(node);
    return !syntax::isBlock(node) && !node.is({"else_clause", "elif_clause"}) &&
           (parent.is("else_clause") ? node == parent.child(0)
            : syntax::isLoop(parent)
                ? node == parent.field("body")
                : syntax::isBranch(parent) &&
                      (node == parent.field("consequence") || node == parent.field("alternative")));
}

SyntaxNode::List statementsOf(SyntaxNode body) {
    return syntax::isBlock(body) ? body.children()
           : body                ? SyntaxNode::List{body}
                                 : SyntaxNode::List();
}

QStringList Mutation::rewritten(Idiom::Use use, const QString& text, SyntaxNode place) const {
    QStringList all;
    for (const Idiom& idiom : language.mutants.idioms) {
        const QRegularExpressionMatch match =
            idiom.use == use ? idiom.pattern.match(text) : QRegularExpressionMatch();
        if (match.hasMatch() && variables.typeOf(match.captured(1), place).contains(idiom.type))
            all << QString(text).replace(idiom.pattern, idiom.replacement);
    }
    return all;
}

std::vector<Mutant> Mutant::allOf(const SyntaxTree& tree) {
    Mutation mutation{tree};
    mutateStatements(mutation);
    mutateExpressions(mutation);
    std::ranges::stable_sort(mutation.mutants, std::greater(), &Mutant::weight);
    return mutation.mutants;
}

double Mutant::weight() const {
    return kind == Kind::Undo ? 8 : kind <= Kind::AddExit ? 4 : kind <= Kind::Sort ? 1 : 0.25;
}

QString Mutant::hint() const {
    switch (kind) {
    case Kind::Bound:
    case Kind::OffByOne: return tr("Something on that line is one too large, or one too small.");
    case Kind::Undo:
        return tr(
            "That line changes something, and the change is not undone after the recursive call.");
    case Kind::Copy: return tr("That line uses one list where it needs a copy.");
    case Kind::Reference:
        return tr("The function gets a copy, so its caller never sees what it changes.");
    case Kind::Block: return tr("The statement on that line is in the wrong block.");
    case Kind::Swap: return tr("Two statements there are in the wrong order.");
    case Kind::Brackets:
        return tr(
            "That line needs parentheses, since its operators are applied in the wrong order.");
    case Kind::Logic:
    case Kind::Negate:
    case Kind::DropClause:
    case Kind::Comparison: return tr("A condition on that line tests the wrong thing.");
    case Kind::UseResult: return tr("That line does the wrong thing with the result of its call.");
    case Kind::AddExit: return tr("After that line, the function goes on where it should not.");
    case Kind::Exit:
        return tr("That line jumps to the wrong place. Check its break, continue or return.");
    case Kind::Restart: return tr("The loop on that line starts where an earlier one ended.");
    case Kind::Guard: return tr("An empty input needs an answer of its own before that line.");
    case Kind::Sort: return tr("The search relies on an order that its input may not have.");
    case Kind::Delete: return tr("The statement on that line should not be there.");
    case Kind::Order: return tr("Two things on that line are the wrong way round.");
    case Kind::Everywhere:
        return tr("The same mistake is made in several places, from that line on.");
    case Kind::Operator: return tr("An operator on that line is the wrong one.");
    case Kind::Call: return tr("A call on that line does not do what the program needs there.");
    default: return tr("That line uses the wrong variable, or the wrong value.");
    }
}

QString Mutant::instruction() const {
    const Edit& edit = edits.front();
    const QString line = QString::number(edit.node.line());
    const QString old = quoted(edit.node.text());
    const int last = edit.node.lastLine();
    const QString place =
        edit.place != Edit::Place::After ? tr("just before line %1, with the same indent").arg(line)
        : last == edit.node.line()
            ? tr("just after line %1, with the same indent").arg(line)
            : tr("just after line %1, with the indent of line %2").arg(last).arg(line);
    if (edit.place == Edit::Place::AsReference)
        return tr("On line %1, make %2 a reference, with &.").arg(line, old);
    if (!edit.moved.empty()) {
        const QString what = edit.moved.size() == 1 ? quoted(edit.moved.front().text())
                                                    : tr("lines %1 to %2")
                                                          .arg(edit.moved.front().line())
                                                          .arg(edit.moved.back().lastLine());
        return tr("Move %1 to %2.").arg(what, place);
    }
    if (edit.text.isEmpty())
        return tr("Delete %2 from line %1.").arg(line, old);
    if (edit.place != Edit::Place::Instead)
        return tr("Add %1 %2.").arg(quoted(edit.text), place);
    return (edits.size() > 1
                ? tr("Replace %2 with %3, on line %1 and wherever else the function has it.")
                : tr("On line %1, replace %2 with %3."))
        .arg(line, old, quoted(edit.text));
}

} // namespace nq
