#include "app/widgets/dialogs.h"

#include "app/base/channel.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace nq {
namespace {

/// `accept` returns a complaint, or nothing if the text will do.
void askForLine(QWidget* parent, const QString& title, const QString& label, const QString& text,
                const std::function<QString(const QString&)>& accept) {
    auto* dialog = new QDialog(parent);
    auto* field = new QLineEdit(text);
    QLabel* complaint = paragraph();
    field->setAccessibleName(label);
    field->setMinimumWidth(em(dialog, 19));
    field->setTextMargins(4, 0, 4, 0);
    field->selectAll();
    QLabel* question = plainLabel(label);
    question->setWordWrap(shape().isCompact);
    const auto check = [=, shown = field->text()] {
        // The field holds only the start of a very long text.
        complaint->setText(accept(field->text() == shown ? text : field->text()));
        if (complaint->text().isEmpty())
            dialog->accept();
    };
    dialog->setLayout(column(
        {question, field, complaint, Dialogs::buttons(dialog, tr("OK"), check)}, {16, 16, 16, 16}));
    Dialogs::open(dialog, title);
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
    // In a browser, opening moves the focus on by one.
    QWidget* first = dialog->focusWidget();
    dialog->open();
    fit(*dialog);
    if (first != nullptr)
        first->setFocus();
}

void Dialogs::fit(QDialog& dialog) {
    if (!shape().isCompact || !dialog.isVisible() || dialog.parentWidget() == nullptr)
        return;
    const QRect room = dialog.screen()->availableGeometry();
    const QSize inner = room.size() - (dialog.frameSize() - dialog.size());
    auto* buttons = dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
    if (buttons != nullptr && qobject_cast<QMessageBox*>(&dialog) == nullptr &&
        dialog.minimumSizeHint().expandedTo(inner) != inner) {
        const QPointer<QWidget> focused = dialog.focusWidget();
        for (QFormLayout* form : dialog.findChildren<QFormLayout*>())
            form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        dialog.layout()->removeWidget(buttons);
        QWidget* content = boxed(dialog.layout());
        dialog.setLayout(column({scrolling(content), row({buttons}, {8, 0, 8, 8})}));
        dialog.setMinimumSize(1, 1);
        dialog.resize(inner);
        if (focused)
            focused->setFocus();
    }
    dialog.resize(dialog.size().boundedTo(inner));
    dialog.move(room.center() -
                QPoint(dialog.frameSize().width() - 1, dialog.frameSize().height() - 1) / 2);
}

void Dialogs::showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    open(box, tr("That did not work"));
}

bool Dialogs::attempt(QWidget* parent, const std::function<void()>& work) {
    const QString failure = failureOf(work);
    if (!failure.isEmpty())
        showError(parent, failure);
    return failure.isEmpty();
}

void Dialogs::saveFile(QWidget* parent, const QString& title, const QString& suggestion,
                       const FileKind& kind, const QByteArray& bytes) {
    askForFileToSave(parent, title, suggestion, {kind}, [=](const QString& path, int) {
        attempt(parent, [&] { Files::write(path, bytes); });
    });
}

QDialogButtonBox* Dialogs::buttons(QDialog* dialog, const QString& action,
                                   const std::function<void()>& accepted) {
    auto* box = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    if (accepted) {
        box->addButton(QDialogButtonBox::Ok)->setText(action);
        QObject::connect(box, &QDialogButtonBox::accepted, dialog, accepted);
    }
    return box;
}

void Dialogs::ask(QWidget* parent, const QString& title, const QString& question,
                  const QList<Reply>& replies) {
    auto* box = new QMessageBox(QMessageBox::Question, {}, question, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.text, reply.role);
        if (box->defaultButton() == nullptr)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, parent, [=] {
            if (box->clickedButton() == button && reply.chosen)
                reply.chosen();
        });
    }
    open(box, title);
}

void Dialogs::confirm(QWidget* parent, const QString& title, const QString& question,
                      const std::function<void()>& accepted) {
    ask(parent, title, question,
        {{tr("Cancel"), QMessageBox::RejectRole}, {tr("&Yes"), QMessageBox::YesRole, accepted}});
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
    askForLine(parent, title, label, {}, [=](const QString& typed) {
        const Count number = wholeNumberIn(typed).value_or(0);
        if (number < 1 || number > most)
            return tr("That is not a whole number from 1 to %1.").arg(grouped(most));
        accepted(number);
        return QString();
    });
}

void Dialogs::runWithProgress(QWidget* parent, const QString& title,
                              const std::function<void(const ProgressAndStop&)>& work,
                              const std::function<void()>& succeeded) {
    constexpr int notches = 1000;
    auto* dialog = new QDialog(parent);
    auto* bar = new QProgressBar;
    auto* channel = new Channel(Channel::Priority::Low);
    channel->setParent(dialog);
    bar->setAccessibleName(title);
    bar->setRange(0, notches);
    bar->setTextVisible(false);
    bar->setFixedSize(em(dialog, 19), 8);
    dialog->setLayout(column({plainLabel(title), bar, buttons(dialog)}, {16, 16, 16, 16}, 14));
    QObject::connect(dialog, &QDialog::rejected, channel, &Channel::cancel);
    QObject::connect(channel, &Channel::failed, dialog, [=](const QString& failure) {
        dialog->accept();
        showError(parent, failure);
    });

    channel->post(
        [=](Job& job) {
            work(job.progress([=](double done) { bar->setValue(qRound(done * notches)); }));
            return std::monostate();
        },
        [=](std::monostate) {
            dialog->accept();
            succeeded();
        });
    open(dialog, title);
}

QString Dialogs::whyNotWritten(const QString& name, const QList<FileKind>& kinds) {
    // Not the system's own list, which would take “lecture.1” for a manual page.
    static const QStringList known =
        QStringLiteral(
            "apng avif bmp emf eps gif heic ico jpeg jpg png ps psd svg svgz tif tiff "
            "webp wmf avi mkv mov mp4 webm csv doc docx htm html json jsonl md odp ods "
            "odt pdf ppt pptx rtf tex tsv txt xls xlsx xml zip nqueens c cc cpp java js py")
            .split(u' ');
    const QString suffix = QFileInfo(name).suffix().toLower();
    QStringList offered;
    for (const FileKind& kind : kinds) {
        if (kind.suffix.toLower() == suffix)
            return {};
        offered << u'.' + kind.suffix;
    }
    offered.removeDuplicates();
    return known.contains(suffix)
               ? tr("%1 was not written, since this cannot be saved as .%2. It can be saved as: %3")
                     .arg(QFileInfo(name).fileName(), suffix, offered.join(", "))
               : QString();
}

} // namespace nq
