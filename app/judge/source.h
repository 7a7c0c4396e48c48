#pragma once

#include "app/judge/folders/project.h"
#include "app/languages/language_table.h"

namespace nq {

/// A person's program.
struct Source {
    static constexpr qint64 largestFile = 1 << 20;
    /// All that run, in the order of the menus.
    static constexpr auto languages = [] {
        std::array<Language, qToUnderlying(Language::Pseudocode)> all{};
        for (std::size_t place = 0; place < all.size(); ++place)
            all[place] = static_cast<Language>(place);
        return all;
    }();

    /// Throws Failure.
    static Source load(const QString& path, Language language);
    /// In the language of its suffix. Throws Failure, for an empty file too.
    static Source load(const QString& path);
    static std::optional<Language> languageOfFile(const QString& path);
    /// Nothing if it looks like no program.
    static std::optional<Language> languageOfText(const QString& text);
    static QString suffixOf(Language language);
    /// One for each language, in words.
    static QString usualSuffixes();

    /// What its toolchain is given: the file as it is, unless that has a byte-order mark or no
    /// line feed.
    QByteArray bytes() const;
    /// Its path in its project, or else its file's name, if that fits its language.
    QString nameToRun() const;
    /// From 1; empty if there is no such line.
    QString line(int number) const;

    QString text;
    Language language = usualLanguage;
    /// Without the folder. Empty if it has no file.
    QString fileName;
    /// What its file holds, or would if it were saved now.
    QByteArray saved;
    Project project;
};

} // namespace nq
