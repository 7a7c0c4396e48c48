#include "app/views/kit/dialogs.h"

#include "app/playback/channel.h"
#include "app/playback/numbers.h"
#include "app/study/failure.h"
#include "app/views/kit/appearance.h"
#include "app/views/kit/layout.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>

namespace nq {
namespace {

/// `accept` returns a complaint, or nothing if the text will do.
void askForLine(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const std::function<QString(const QString&)>& accept) {
    auto* dialog = new QDialog(parent);
    auto* field = new QLineEdit(text);
    QLabel* complaint = paragraph();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    field->setAccessibleName(label);
    field->setMinimumWidth(em(dialog, 22));
    field->setTextMargins(4, 0, 4, 0);
    field->selectAll();
    dialog->setLayout(column({plainLabel(label), field, complaint, buttons}, {16, 16, 16, 16}));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        complaint->setText(accept(field->text()));
        if (complaint->text().isEmpty())
            dialog->accept();
    });
    Dialogs::open(dialog, title);
}

QFileDialog* fileDialog(QWidget* parent, const QList<FileKind>& kinds,
                        const Dialogs::FileChosen& accepted) {
    QStringList filters;
    for (const auto& [name, suffix] : kinds)
        filters << name + (suffix.isEmpty() ? " (*)" : " (*." + suffix + u')');
    const auto kindOf = [filters](const QString& filter) {
        return static_cast<int>(std::max<qsizetype>(0, filters.indexOf(filter)));
    };
    auto* dialog = new QFileDialog(parent);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        accepted(dialog->selectedFiles().value(0), kindOf(dialog->selectedNameFilter()));
    });
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        if (dialog->acceptMode() == QFileDialog::AcceptSave)
            dialog->setDefaultSuffix(kinds[kindOf(filter)].suffix);
    });
    return dialog;
}

} // namespace

void Dialogs::open(QDialog* dialog, const QString& title) {
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // When dialogs close one right after another, some window managers give the focus to no window.
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog] {
        if (QGuiApplication::applicationState() == Qt::ApplicationActive &&
            dialog->parentWidget() != nullptr)
            dialog->parentWidget()->activateWindow();
    });
    dialog->open();
}

void Dialogs::showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    open(box, tr("That did not work"));
}

void Dialogs::confirm(QWidget* parent, const QString& title, const QString& question,
                      const std::function<void()>& accepted) {
    auto* box = new QMessageBox(QMessageBox::Question, {}, question,
                                QMessageBox::Yes | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(box, &QDialog::finished, parent, [=](int answer) {
        if (answer == QMessageBox::Yes)
            accepted();
    });
    open(box, title);
}

void Dialogs::askForText(QWidget* parent, const QString& title, const QString& label,
                         const QString& text, const std::function<void(const QString&)>& accepted) {
    askForLine(parent, title, label, text, [=](const QString& typed) {
        accepted(typed.trimmed());
        return QString();
    });
}

void Dialogs::askForCount(QWidget* parent, const QString& title, const QString& label, Count most,
                          const std::function<void(Count)>& accepted) {
    askForLine(parent, title, label, {}, [=](QString typed) {
        const Count number = QLocale().toLongLong(typed.remove(u' ').remove(u'_'));
        if (number < 1 || number > most)
            return tr("That is not a whole number from 1 to %1.").arg(grouped(most));
        accepted(number);
        return QString();
    });
}

void Dialogs::askForFileToOpen(QWidget* parent, const QString& title, const QList<FileKind>& kinds,
                               const FileChosen& accepted) {
    QFileDialog* dialog =
        fileDialog(parent, kinds + QList<FileKind>{{tr("All files"), {}}}, accepted);
    dialog->setFileMode(QFileDialog::ExistingFile);
    open(dialog, title);
}

void Dialogs::askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const QList<FileKind>& kinds, const FileChosen& accepted) {
    QFileDialog* dialog = fileDialog(parent, kinds, accepted);
    dialog->setDefaultSuffix(kinds.first().suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    open(dialog, title);
}

void Dialogs::runWithProgress(QWidget* parent, const QString& title,
                              const std::function<void(const Supervision&)>& work,
                              const std::function<void()>& succeeded) {
    constexpr int notches = 1000;
    auto* dialog = new QDialog(parent);
    auto* bar = new QProgressBar;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* channel = new Channel(Channel::Priority::Low);
    channel->setParent(dialog);
    bar->setAccessibleName(title);
    bar->setRange(0, notches);
    bar->setTextVisible(false);
    bar->setFixedSize(em(dialog, 22), 8);
    dialog->setLayout(column({plainLabel(title), bar, buttons}, {16, 16, 16, 16}, 14));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::rejected, channel, &Channel::cancel);

    channel->post(
        [=](Task& task) {
            const auto show = [=](double done) { bar->setValue(qRound(done * notches)); };
            return failureOf([&] { work(task.supervision(show)); });
        },
        [=](const QString& failure) {
            dialog->accept();
            if (failure.isEmpty())
                succeeded();
            else
                showError(parent, failure);
        });
    open(dialog, title);
}

} // namespace nq
