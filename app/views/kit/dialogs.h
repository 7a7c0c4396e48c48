// Small dialogs. None runs its own event loop: each opens, and calls back if it is accepted.
#pragma once

#include "solver/board.h"
#include "solver/supervision.h"

#include <QCoreApplication>
#include <QDialog>

namespace nq {

struct FileKind {
    QString name;
    /// Empty for any file.
    QString suffix;
};

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(nq::Dialogs)

public:
    using FileChosen = std::function<void(const QString& path, int kind)>;

    static void showError(QWidget* parent, const QString& message);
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
    /// A name without a suffix gets that of its kind.
    static void askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                 const QList<FileKind>& kinds, const FileChosen& accepted);

    /// Runs work on another thread, behind a dialog with a progress bar and Cancel. A Failure that
    /// it throws is shown as an error.
    static void runWithProgress(QWidget* parent, const QString& title,
                                const std::function<void(const Supervision&)>& work,
                                const std::function<void()>& succeeded);

    /// Opens a dialog that deletes itself when closed.
    static void open(QDialog* dialog, const QString& title);
};

} // namespace nq
