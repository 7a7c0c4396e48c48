// Small dialogs. None runs its own event loop: each opens, and calls back if it is accepted.
#pragma once

#include "solver/board.h"
#include "solver/supervision.h"

#include <QCoreApplication>
#include <QDialog>

namespace nq {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(nq::Dialogs)

public:
    using FileChosen = std::function<void(const QString& path, int filter)>;

    static void showError(QWidget* parent, const QString& message);
    static void askForText(QWidget* parent, const QString& title, const QString& label,
                           const QString& text,
                           const std::function<void(const QString&)>& accepted);
    /// Asks again until it gets a whole number from 1 to `most`.
    static void askForCount(QWidget* parent, const QString& title, const QString& label, Count most,
                            const std::function<void(Count)>& accepted);
    /// Filters are as in "Text (*.txt)".
    static void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                                 const FileChosen& accepted);
    /// A name without a suffix gets that of its filter.
    static void askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                 const QStringList& filters, const FileChosen& accepted);

    /// Runs work on another thread, behind a dialog with a progress bar and Cancel. A Failure that
    /// it throws is shown as an error.
    static void runWithProgress(QWidget* parent, const QString& title,
                                const std::function<void(const Supervision&)>& work,
                                const std::function<void()>& succeeded);

    /// Opens a dialog that deletes itself when closed.
    static void open(QDialog* dialog, const QString& title);
};

} // namespace nq
