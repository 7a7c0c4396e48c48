#pragma once

#include "app/algorithms/code_options.h"

#include <QRegularExpression>

struct TSLanguage;

namespace nq {

/// One row of the table of the languages that people's programs may be in.
struct LanguageFacts {
    /// In the order in which their signs are trusted.
    static const std::vector<LanguageFacts>& all();

    Language language;
    /// The usual one first.
    QStringList suffixes;
    const TSLanguage* (*grammar)();
    /// What its texts have, and a program's output has not.
    QRegularExpression sign;

    /// Its variables have declared types, and a program starts at its main.
    bool isCompiled = false;
    /// It runs on the bare processor, so a variable may be unset and an index is not checked.
    bool isNative = false;
    /// Its blocks are marked by their indent, its comments by #, and it needs no semicolons.
    bool isIndented = false;
    /// An index of -1 is the last item.
    bool countsFromEnd = false;
    /// The order of a set's items differs from one run to the next.
    bool seedsHashes = false;
    /// Any of Unicode's spaces may stand between its words.
    bool takesAnySpace = false;
    /// It has no lists, so LeetCode passes the length of each array beside it.
    bool passesLengths = false;
    const char* negation = "!";
    /// The methods that put an item into a set, and take it out.
    const char* addAndRemove = "add remove";

    /// Its file in resources/variants/.
    const char* variantsRuntime = "variants.h";
    /// The number of the variant that is being run.
    const char* chosenVariant = "nq_chosen()";
    /// What opens an expression that has variants.
    const char* beforeVariants = "(";
};

/// For a new draft, and in the place of pseudocode, which does not run.
constexpr Language usualLanguage = Language::Python;
/// That of the literals in a written call.
constexpr Language languageOfCalls = Language::Python;

const LanguageFacts& factsOf(Language language);

} // namespace nq
