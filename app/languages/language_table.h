#pragma once

#include "app/base/language.h"
#include "app/languages/mutant_facts.h"
#include "app/languages/probes/probed_program.h"
#include "app/languages/toolchains/toolchain.h"

#include <QRegularExpression>
#include <QSet>

struct TSLanguage;

namespace nq {

/// A function called solveNQueens or totalNQueens, and what is known of the program around it.
struct QueensFunction {
    bool counts() const { return entry.name == "totalNQueens"; }
    bool isInSolution() const { return entry.owners.endsWith("Solution"); }
    /// LeetCode's method, in a language with typed lists.
    bool isTypedMethod() const;

    const Entry& entry;
    SyntaxNode node, root;
    bool programRunsItself = false;
    bool programReadsN = false;
};

/// One row of the table of the languages that people's programs may be in. Each is filled in in the
/// language's own folder.
struct LanguageFacts {
    /// In the order in which their signs are trusted.
    static const std::vector<LanguageFacts>& all();

    Language language;
    /// The usual one first.
    QStringList suffixes;
    const TSLanguage* (*grammar)();
    /// What the lines of its texts have, and those of a program's output have not.
    QRegularExpression sign;
    const char* commentSign = "//";
    /// With spaces between them.
    QString keywords;

    /// Its variables have declared types, and a program starts at its main.
    bool isCompiled = false;
    /// It runs on the bare processor, so a variable may be unset and an index is not checked.
    bool isNative = false;
    /// Its blocks are marked by their indent, and it needs no semicolons.
    bool isIndented = false;
    /// An index of -1 is the last item.
    bool countsFromEnd = false;
    /// Any of Unicode's spaces may stand between its words.
    bool takesAnySpace = false;
    /// It has no lists, so LeetCode passes the length of each array beside it.
    bool passesLengths = false;
    /// A type of the program's own may be another name for a list.
    bool hasListAliases = false;
    /// Its probes count columns in UTF-8, whatever the file's encoding.
    bool countsColumnsInUtf8 = false;
    /// What sets the order of a set's items, if that differs from one run to the next.
    const char* hashSeedVariable = nullptr;

    Toolchain toolchain;
    ProbedProgram (*probe)(const SyntaxTree& tree);
    /// Its files in resources/probes/.
    QStringList probeRuntime;

    /// Rewrites what the grammar cannot parse, and keeps every byte in its place.
    QByteArray (*forParser)(QByteArray text) = [](QByteArray text) { return text; };
    StartFile (*readStart)(SyntaxNode root) = [](SyntaxNode) { return StartFile(); };
    /// The names by which a file asks for others.
    QSet<QString> (*importsOf)(SyntaxNode root) = [](SyntaxNode) { return QSet<QString>(); };
    /// Whether it is written as LeetCode calls it.
    bool (*isLeetCodesQueens)(const QueensFunction& function);
    /// The name that a node declares, if a new call and a new object both leave that variable as it
    /// is.
    QString (*lastingNameOf)(SyntaxNode node);

    MutantFacts mutants;
};

/// For a new draft, and in the place of pseudocode, which does not run.
constexpr Language usualLanguage = Language::Python;
/// That of the literals in a written call.
constexpr Language languageOfCalls = Language::Python;

const LanguageFacts& factsOf(Language language);
/// The one that compiles a folder with sources in these languages, and its headers.
Language nativeLanguageAmong(const QList<Language>& languages);

} // namespace nq
