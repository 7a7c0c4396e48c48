#pragma once

#include "app/base/files.h"
#include "app/course/challenge.h"
#include "app/judge/source.h"
#include "app/languages/language_table.h"

#include <QJsonObject>

namespace nq {

/// One of a person's programs, as a value.
struct Draft {
    /// Nothing if it is no draft, or a newer release's.
    static std::optional<Draft> fromJson(const QByteArray& json);
    /// From your-code.json, where earlier releases kept their only draft.
    static std::optional<Draft> fromSingleDraftJson(const QByteArray& json);
    static QString newId();
    /// Throws Failure.
    static QByteArray readProgram(const QString& path);

    QByteArray toJson() const;
    /// What Save would write now.
    QByteArray bytes() const;
    Source source() const;
    /// The task of its challenge, or else its own task.
    Task task() const;
    QString fileName() const;
    /// Its file, as last read or written, does not hold its text.
    bool hasUnsavedEdits() const;
    /// Empty unless saving would lose bytes of its file that the editor cannot show.
    QString whyNotOverwritten() const;
    bool isBlank() const { return text.trimmed().isEmpty() && file.path.isEmpty(); }
    /// Takes its text from a file, which it follows from now on.
    void load(const QString& path, const QByteArray& content);
    /// In a browser it follows none, since there a path does not tell two files of one name apart.
    void follow(const FileVersion& version);

    bool operator==(const Draft&) const = default;

    /// The name of its file in the store.
    QString id;
    QString name;
    QString text;
    Language language = usualLanguage;
    /// The file that it follows, as last read or written.
    FileVersion file;
    /// The bytes that the text was read from. Saving leaves them, since Undo reaches past a save.
    QByteArray original;
    /// Its task, as that is stored.
    QJsonObject launch;
    /// The id of the challenge that it answers, if any.
    QString challenge;
    /// Copies of the files that it was handed in with.
    Project project;
};

} // namespace nq
