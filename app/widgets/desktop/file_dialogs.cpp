#include "app/base/tr.h"
#include "app/widgets/dialogs.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>

namespace nq {
namespace {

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

void Dialogs::askForFileToOpen(QWidget* parent, const QString& title, const QList<FileKind>& kinds,
                               const FileChosen& accepted) {
    QFileDialog* dialog =
        fileDialog(parent, kinds + QList<FileKind>{{tr("All files"), {}}}, accepted);
    dialog->setFileMode(QFileDialog::ExistingFile);
    open(dialog, title);
}

void Dialogs::askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const QList<FileKind>& kinds, const FileChosen& accepted) {
    const auto matchNameAndKind = [=](const QString& path, int chosen) {
        const auto fits = [&](const FileKind& kind) {
            return path.endsWith(u'.' + kind.suffix, Qt::CaseInsensitive);
        };
        if (fits(kinds[chosen]))
            return accepted(path, chosen);
        if (const auto typed = std::ranges::find_if(kinds, fits); typed != kinds.end())
            return accepted(path, static_cast<int>(typed - kinds.begin()));
        if (const QString refusal = whyNotWritten(path, kinds); !refusal.isEmpty())
            return showError(parent, refusal);
        // Qt adds no suffix to a name with a dot, so it has not asked about this file.
        const QString whole = path + u'.' + kinds[chosen].suffix;
        if (!QFileInfo::exists(whole))
            return accepted(whole, chosen);
        ask(parent, title, tr("%1 already exists.").arg(QFileInfo(whole).fileName()),
            {{tr("Cancel"), QMessageBox::RejectRole},
             {tr("&Replace"), QMessageBox::DestructiveRole, [=] { accepted(whole, chosen); }}});
    };
    QFileDialog* dialog = fileDialog(parent, kinds, matchNameAndKind);
    dialog->setDefaultSuffix(kinds.first().suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    open(dialog, title);
}

void Dialogs::copy(QObject*, const std::variant<QString, QImage>& content,
                   const std::function<void()>& done) {
    if (const auto* text = std::get_if<QString>(&content))
        QGuiApplication::clipboard()->setText(*text);
    else
        QGuiApplication::clipboard()->setImage(std::get<QImage>(content));
    done();
}

void Dialogs::askForFolder(QWidget* parent, const QString& title,
                           const std::function<void(const QString&)>& accepted) {
    auto* dialog = new QFileDialog(parent);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { accepted(dialog->selectedFiles().value(0)); });
    open(dialog, title);
}

} // namespace nq
