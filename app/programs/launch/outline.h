#pragma once

#include "app/syntax/syntax_tree.h"

#include <QJsonArray>

#include <set>

namespace nq {

struct Source;

struct Parameter {
    QString name;
    /// Its declaration without its name, as in "int [9][9]"; empty where there are no types.
    QString type;
    bool isOptional = false;
    bool operator==(const Parameter&) const = default;
};

/// What a type of Java, C or C++ holds.
struct DeclaredType {
    enum class Item : std::uint8_t { Whole, Fraction, Character, Text, Other };

    static DeclaredType of(const QString& type);

    Item item = Item::Other;
    /// The lists, arrays and pointers around the item.
    int depth = 0;
};

/// A function or a method at which a run can start.
struct Entry {
    /// As in "Solution.solveNQueens".
    QString id() const { return (owners + QStringList{name}).join(u'.'); }
    /// By its name, perhaps after that of its class.
    bool isCalled(const QString& callee) const { return (u'.' + id()).endsWith(u'.' + callee); }
    /// As in "permute(nums)".
    QString signature() const;

    /// Its class, after those around that.
    QStringList owners;
    QString name;
    /// n goes to the constructor, to the function, or to both.
    bool ownerTakesN = false;
    bool takesN = true;
    bool isStatic = false;
    bool isVoid = false;
    /// In C, with `returnSize` and `returnColumnSizes`.
    bool returnsSizes = false;
    bool isLeetCodes = false;
    /// It looks like the start of a search, and not like a part of one.
    bool isLikely = false;
    /// It is written for a site that supplies the imports.
    bool getsImports = false;
    std::vector<Parameter> parameters;
    /// As a parameter's type is.
    QString resultType;
    /// What it is called with in each test. Without any, it gets n.
    QList<QJsonArray> arguments;

    bool operator==(const Entry&) const = default;
};

/// What a program's text says about how to run it, and what it sets out to do.
struct ProgramOutline {
    struct Variable {
        QString name;
        int line = 0;
    };

    /// Throws Failure if it is stopped.
    static ProgramOutline of(const SyntaxTree& tree, const std::stop_token& stop = {});

    /// Those that can be given n, the likeliest first.
    std::vector<Entry> entries;
    /// All that can be called, those that no other calls first.
    std::vector<Entry> functions;
    /// It has a main, or calls something at its top level.
    bool runsItself = false;
    /// The line of a script's main that nothing calls; 0 if it has none.
    int uncalledMain = 0;
    int firstSyntaxError = 0;

    // Java.
    QString package, publicClass, mainClass;
    /// The byte at which imports may be added.
    int placeOfImports = 0;
    // JavaScript.
    bool isModule = false;

    bool readsArguments = false;
    /// How many values it reads from its input; at least 2 if it reads a list.
    int inputValues = 0;
    std::set<int> inputLines;
    /// What it prints just before it reads.
    QStringList prompts;
    bool prints = false;
    bool opensFiles = false;
    bool usesChance = false;
    /// It has sets, whose order differs from one run of Python to the next.
    bool usesHashing = false;
    /// It compares something with 4, as those do that refuse smaller boards.
    bool testsForSmallN = false;
    QStringList strings;
    /// The board sizes that it mentions, the likeliest first.
    std::vector<int> sizes;

    /// It speaks of queens, or works with diagonals.
    bool isAboutQueens = false;
    /// Nothing if the text does not tell.
    std::optional<Mode> mode;
    /// The first that outlasts a call, is added to, and is never set afresh.
    std::optional<Variable> lastingVariable;
};

// Each of these fills in its part, in a file of its own.
void findInputAndOutput(const SyntaxTree& tree, ProgramOutline& outline);
void findPurpose(const SyntaxTree& tree, ProgramOutline& outline);
void findEntries(const SyntaxTree& tree, ProgramOutline& outline);
void findLastingVariable(const SyntaxTree& tree, ProgramOutline& outline);

/// Of a source together with the other files of its project, given its own.
ProgramOutline outlineOfProject(const Source& source, const ProgramOutline& ofRecorded,
                                const std::stop_token& stop);

} // namespace nq
