#pragma once

#include "app/languages/entry.h"
#include "app/languages/syntax/syntax_tree.h"

#include <set>

namespace nq {

struct Source;

/// What a program's text says about how to run it, and what it sets out to do.
struct ProgramOutline {
    struct Variable {
        QString name;
        int line = 0;
    };

    /// Throws Failure if it is stopped.
    static ProgramOutline of(const SyntaxTree& tree, const std::stop_token& stop = {});

    /// The functions that can be given n, the likeliest first.
    std::vector<Entry> entries;
    /// All the functions that can be called. Those that no other function calls come first.
    std::vector<Entry> functions;
    /// It has a main, or calls something at its top level.
    bool runsItself = false;
    /// The line of a script's main that nothing calls; 0 if it has none.
    int uncalledMain = 0;
    int firstSyntaxError = 0;

    StartFile start;

    bool readsArguments = false;
    /// How many values it reads from its input; at least 2 if it reads a list.
    int inputValues = 0;
    std::set<int> inputLines;
    /// What it prints just before it reads.
    QStringList prompts;
    bool prints = false;
    bool opensFiles = false;
    bool usesChance = false;
    /// It has sets, whose order differs from one run to the next.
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
    /// The first variable that outlasts a call, is added to, and is never set afresh.
    std::optional<Variable> lastingVariable;
};

// Each of these fills in its part, in a file of its own.
void findInputAndOutput(const SyntaxTree& tree, ProgramOutline& outline);
void findPurpose(const SyntaxTree& tree, ProgramOutline& outline);
void findEntries(const SyntaxTree& tree, ProgramOutline& outline);
void findLastingVariable(const SyntaxTree& tree, ProgramOutline& outline);

/// The outline of a source together with the other files of its project.
ProgramOutline outlineOfProject(const Source& source, const ProgramOutline& ofRecorded,
                                const std::stop_token& stop);

} // namespace nq
