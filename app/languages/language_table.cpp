#include "app/languages/language_table.h"

extern "C" {
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_javascript();
}

namespace nq {

namespace {

QRegularExpression lineWise(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

} // namespace

const std::vector<LanguageFacts>& LanguageFacts::all() {
    static const std::vector<LanguageFacts> table{
        {.language = Language::Python,
         .suffixes = {"py"},
         .grammar = tree_sitter_python,
         .sign = lineWise(
             R"(^\s*(def \w+\s*\(|(from \w+ )?import [\w, *]+$|print\(.*\)$|(for \w+ in|while) .*:$))"
             R"(|\A(\s*\w+ *= *[^[;\n]+$)+\s*\z)"),
         .isIndented = true,
         .countsFromEnd = true,
         .seedsHashes = true,
         .negation = "not ",
         .variantsRuntime = "variants.py"},
        {.language = Language::Cpp,
         .suffixes = {"cpp", "cc", "cxx"},
         .grammar = tree_sitter_cpp,
         .sign = lineWise(R"(\bstd::|using namespace|\bvector\s*<|\bpublic\s*:|<iostream>)"),
         .isCompiled = true,
         .isNative = true},
        {.language = Language::Java,
         .suffixes = {"java"},
         .grammar = tree_sitter_java,
         .sign = lineWise(
             R"(\bimport java|\bSystem\.out\b|(^|[{};])\s*(public|private) \w|\b(int|char|boolean)(\[\])+ +\w)"),
         .isCompiled = true,
         .variantsRuntime = "Variants.java",
         .chosenVariant = "nqueens.Variants.chosen()"},
        {.language = Language::JavaScript,
         .suffixes = {"js", "mjs", "cjs"},
         .grammar = tree_sitter_javascript,
         .sign = lineWise(R"(\bfunction\s*\w*\s*\(|\bconsole\.log\b|\b(let|const|var) \w+ =)"),
         .takesAnySpace = true,
         .addAndRemove = "add delete",
         .variantsRuntime = "variants.js",
         .beforeVariants = "nq_same("},
        {.language = Language::C,
         .suffixes = {"c"},
         .grammar = tree_sitter_c,
         .sign = lineWise(R"(^\s*#\s*include|^(int|void|bool|char)\b[ *]+\w+\s*\()"),
         .isCompiled = true,
         .isNative = true,
         .passesLengths = true}};
    return table;
}

const LanguageFacts& factsOf(Language language) {
    const std::vector<LanguageFacts>& table = LanguageFacts::all();
    return *std::ranges::find(table, language == Language::Pseudocode ? usualLanguage : language,
                              &LanguageFacts::language);
}

} // namespace nq
