#include "app/programs/source.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/original_text.h"
#include "app/syntax/syntax_tree.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>

namespace nq {

namespace {

QRegularExpression lineWise(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

} // namespace

Source Source::load(const QString& path, Language language) {
    const QByteArray bytes = Files::read(path, largestFile);
    return {OriginalText(bytes).text(), language, QFileInfo(path).fileName(), bytes};
}

Source Source::load(const QString& path) {
    const std::optional<Language> language = languageOfFile(path);
    if (!language)
        throw Failure(
            tr("%1 must end in .py, .java, .cpp, .c or .js, which tells its language.").arg(path));
    Source source = load(path, *language);
    if (source.text.trimmed().isEmpty())
        throw Failure(tr("%1 is empty.").arg(path));
    return source;
}

QByteArray Source::bytes() const {
    return !saved.contains('\n') || QStringConverter::encodingForData(saved) ? text.toUtf8()
                                                                             : saved;
}

QString Source::nameToRun() const {
    if (!project.isEmpty())
        return project.recorded;
    return languageOfFile(fileName) == language ? fileName : "queens." + suffixOf(language);
}

QString Source::line(int number) const {
    return number < 1 ? QString() : text.section(u'\n', number - 1, number - 1);
}

QString Source::suffixOf(Language language) {
    return std::array{"py", "java", "cpp", "c", "js", "txt"}[qToUnderlying(language)];
}

std::optional<Language> Source::languageOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const Language language : languages) {
        if (suffix == suffixOf(language))
            return language;
    }
    if (suffix == "mjs" || suffix == "cjs")
        return Language::JavaScript;
    return suffix == "cc" || suffix == "cxx" ? std::optional(Language::Cpp) : std::nullopt;
}

std::optional<Language> Source::languageOfText(const QString& text) {
    static const std::array<std::pair<Language, QRegularExpression>, 5> signs{
        {{Language::Python,
          lineWise(
              R"(^\s*(def \w+\s*\(|(from \w+ )?import [\w, *]+$|print\(.*\)$|(for \w+ in|while) .*:$))"
              R"(|\A(\s*\w+ *= *[^[;\n]+$)+\s*\z)")},
         {Language::Cpp,
          lineWise(R"(\bstd::|using namespace|\bvector\s*<|\bpublic\s*:|<iostream>)")},
         {Language::Java,
          lineWise(
              R"(\bimport java|\bSystem\.out\b|(^|[{};])\s*(public|private) \w|\b(int|char|boolean)(\[\])+ +\w)")},
         {Language::JavaScript,
          lineWise(R"(\bfunction\s*\w*\s*\(|\bconsole\.log\b|\b(let|const|var) \w+ =)")},
         {Language::C, lineWise(R"(^\s*#\s*include|^(int|void|bool|char)\b[ *]+\w+\s*\()")}}};
    // A comment may look like another language, and only a parser knows what is one.
    constexpr qsizetype mostParsed = 30'000;
    std::optional<std::pair<std::size_t, Language>> best;
    for (const auto& [language, sign] : signs) {
        if (!text.contains(sign))
            continue;
        QByteArray code = text.left(mostParsed).toUtf8();
        std::size_t damage = code.size();
        failureOf([&] {
            const SyntaxTree tree(QByteArray(code), language);
            damage = tree.root().all({"ERROR"}).size();
            for (const SyntaxNode comment :
                 tree.root().all({"comment", "line_comment", "block_comment"}))
                std::fill(code.begin() + comment.start(), code.begin() + comment.end(), ' ');
        });
        if (!QString::fromUtf8(code).contains(sign))
            damage += code.size();
        if (!best || damage < best->first)
            best = {damage, language};
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace nq
