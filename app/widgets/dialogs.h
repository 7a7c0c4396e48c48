// Small dialogs. None runs its own event loop: each opens, and calls back if it is accepted.
#pragma once

#include "app/base/tr.h"
#include "solver/board.h"
#include "solver/progress_and_stop.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QImage>
#include <QMessageBox>

#include <variant>

namespace nq {

struct FileKind {
    QString name;
    /// Empty for any file.
    QString suffix;
};

/// One button of a question. What it does may be nothing.
struct Reply {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> chosen;
};

struct Dialogs {
    using FileChosen = std::function<void(const QString& path, int kind)>;

    static void showError(QWidget* parent, const QString& message);
    /// Runs `work`. If that throws a Failure, it shows the message and returns false.
    static bool attempt(QWidget* parent, const std::function<void()>& work);
    /// The first reply is the default, and Esc gives the one whose role is to reject.
    static void ask(QWidget* parent, const QString& title, const QString& question,
                    const QList<Reply>& replies);
    static void confirm(QWidget* parent, const QString& title, const QString& question,
                        const std::function<void()>& accepted);
    static void askForText(QWidget* parent, const QString& title, const QString& label,
                           const QString& text,
                           const std::function<void(const QString&)>& accepted);
    /// Asks again until it gets a whole number from 1 to `most`.
    static void askForCount(QWidget* parent, const QString& title, const QString& label, Count most,
                            const std::function<void(Count)>& accepted);
    /// "All files" is offered after these kinds.
    static void askForFileToOpen(QWidget* parent, const QString& title,
                                 const QList<FileKind>& kinds, const FileChosen& accepted);
    /// A name that ends in one of the kinds' suffixes chooses that kind, and one of another known
    /// kind is refused. Any other name gets the suffix of the kind that is selected.
    static void askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                 const QList<FileKind>& kinds, const FileChosen& accepted);
    /// Asks for a file, and writes these bytes to it.
    static void saveFile(QWidget* parent, const QString& title, const QString& suggestion,
                         const FileKind& kind, const QByteArray& bytes);
    static void askForFolder(QWidget* parent, const QString& title,
                             const std::function<void(const QString& path)>& accepted);

    /// Puts a text or a picture on the clipboard, and then calls `done`. Where a browser refuses
    /// that, it is shown for the person to copy instead.
    static void copy(QObject* owner, const std::variant<QString, QImage>& content,
                     const std::function<void()>& done);
    /// Runs work on another thread, behind a dialog with a progress bar and Cancel. A Failure that
    /// it throws is shown as an error.
    static void runWithProgress(QWidget* parent, const QString& title,
                                const std::function<void(const ProgressAndStop&)>& work,
                                const std::function<void()>& succeeded);

    /// Cancel, and unless `accepted` is empty the default button, whose role is OK.
    static QDialogButtonBox* buttons(QDialog* dialog, const QString& action = {},
                                     const std::function<void()>& accepted = {});
    /// Opens a dialog that deletes itself when closed.
    static void open(QDialog* dialog, const QString& title);
    /// Keeps a dialog on a small screen. If it is too large, all but its buttons then scroll.
    static void fit(QDialog& dialog);

private:
    /// Empty unless the name promises a kind of file that is not among these.
    static QString whyNotWritten(const QString& name, const QList<FileKind>& kinds);
};

} // namespace nq
