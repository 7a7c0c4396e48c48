#pragma once

#include "app/faults/mutants/variables.h"
#include "app/languages/language_table.h"

namespace nq {

struct Edit {
    enum class Place : std::uint8_t {
        Instead,
        Before,
        After,
        /// The node is a parameter, which becomes the caller's own variable.
        AsReference
    };

    SyntaxNode node;
    Place place = Place::Instead;
    /// What is put there: this text, or else these statements of the program, or else nothing.
    QString text;
    SyntaxNode::List moved;
};

/// A program with one small change, which might mend it.
struct Mutant {
    // clang-format off
    /// The likeliest rows come first.
    enum class Kind : std::uint8_t {
        Bound, Undo, Copy, Reference, Block, Brackets, Logic, UseResult, AddExit,
        Comparison, Constant, Name, Operator, OffByOne, Order, Call, Exit, Swap, Restart, Guard, Everywhere, Sort,
        Delete, Negate, DropClause, AddTerm, ToName
    };
    // clang-format on

    /// The likeliest kinds first.
    static std::vector<Mutant> allOf(const SyntaxTree& tree);

    /// How likely its kind is to be the real repair, and not a lucky way round the fault.
    double weight() const;
    /// Its kind, in a sentence that does not give it away.
    QString hint() const;
    /// What to do to the program.
    QString instruction() const;

    Kind kind = Kind::Name;
    /// What is blamed if it mends the program.
    SyntaxNode blamed;
    std::vector<Edit> edits;
};

/// What both kinds of mutation build on.
struct Mutation {
    /// What a text can be written as, by the language's idioms.
    QStringList rewritten(Idiom::Use use, const QString& text, SyntaxNode place) const;

    const SyntaxTree& tree;
    const LanguageFacts& language = factsOf(tree.language());
    Variables variables{tree};
    std::vector<Mutant> mutants;
};

void mutateExpressions(Mutation& mutation);
void mutateStatements(Mutation& mutation);

/// A statement that stands in a block, or is the whole body of a branch or a loop.
bool isListed(SyntaxNode node);
/// The statements of a block. A body without braces is one statement.
SyntaxNode::List statementsOf(SyntaxNode body);

} // namespace nq
