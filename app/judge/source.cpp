#include "app/judge/source.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/original_text.h"
#include "app/judge/notebook.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/syntax_tree.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>

namespace nq {

Source Source::load(const QString& path, Language language) {
    const QByteArray bytes = Files::read(path, largestFile);
    return {OriginalText(bytes).text(), language, QFileInfo(path).fileName(), bytes};
}

Source Source::load(const QString& path) {
    if (Notebook::isNamedAsOne(path))
        return {Notebook::programIn(path), *languageOfFile(".py")};
    const std::optional<Language> language = languageOfFile(path);
    if (!language)
        throw Failure(tr("%1 must end in %2, which tells its language.")
                          .arg(Files::shown(path), usualSuffixes()));
    Source source = load(path, *language);
    if (source.text.trimmed().isEmpty())
        throw Failure(tr("%1 is empty.").arg(Files::shown(path)));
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
    return factsOf(language).suffixes.first();
}

QString Source::usualSuffixes() {
    QStringList all;
    for (const Language language : languages)
        all << u'.' + suffixOf(language);
    const QString last = all.takeLast();
    return tr("%1 or %2").arg(all.join(", "), last);
}

std::optional<Language> Source::languageOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const LanguageFacts& facts : LanguageFacts::all()) {
        if (facts.suffixes.contains(suffix))
            return facts.language;
    }
    return std::nullopt;
}

std::optional<Language> Source::languageOfText(const QString& text) {
    // A comment may look like another language, and only a parser knows what is one.
    constexpr qsizetype mostParsed = 30'000;
    std::optional<std::pair<std::size_t, Language>> best;
    for (const LanguageFacts& facts : LanguageFacts::all()) {
        if (!text.contains(facts.sign))
            continue;
        QByteArray code = text.left(mostParsed).toUtf8();
        std::size_t damage = code.size();
        failureOf([&] {
            const SyntaxTree tree(QByteArray(code), facts.language);
            damage = tree.root().all({"ERROR"}).size();
            for (const SyntaxNode comment :
                 tree.root().all({"comment", "line_comment", "block_comment"}))
                std::fill(code.begin() + comment.start(), code.begin() + comment.end(), ' ');
        });
        if (!QString::fromUtf8(code).contains(facts.sign))
            damage += code.size();
        if (!best || damage < best->first)
            best = {damage, facts.language};
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace nq
