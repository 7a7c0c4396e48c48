// web/site/files.js copies a chosen file into the app's own folder, and downloads what is saved
// there.
#include "app/base/browser/page.h"
#include "app/base/tr.h"
#include "app/widgets/dialogs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPointer>

namespace nq {

void Dialogs::askForFileToOpen(QWidget* parent, const QString&, const QList<FileKind>&,
                               const FileChosen& accepted) {
    page::on("chosen", [parent = QPointer(parent), accepted](const QString& path) {
        if (parent)
            accepted(path, 0);
    });
    page::call("chooseFile");
}

void Dialogs::askForFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const QList<FileKind>& kinds, const FileChosen& accepted) {
    QStringList suffixes;
    for (const FileKind& kind : kinds)
        suffixes << u'.' + kind.suffix;
    const auto kindOf = [suffixes](const QString& name) {
        return suffixes.indexOf(u'.' + QFileInfo(name).suffix().toLower());
    };
    const auto withSuffix = [=](const QString& name) {
        return kindOf(name) == none ? name + suffixes.first() : name;
    };
    askForText(parent, title, tr("Download as (%1):").arg(suffixes.join(", ")),
               withSuffix(QFileInfo(suggestion).fileName()), [=](QString typed) {
                   if (const QString refusal = whyNotWritten(typed, kinds); !refusal.isEmpty())
                       return showError(parent, refusal);
                   const QString name =
                       withSuffix(typed.isEmpty() ? "queens" : typed.replace(u'/', u'-'));
                   // A PDF must not be written while a font that it needs is on its way.
                   page::on("fontsSettled", [=, parent = QPointer(parent)](const QString&) {
                       if (parent)
                           accepted("/Downloads/" + name, static_cast<int>(kindOf(name)));
                   });
                   page::call("awaitFonts");
               });
}

void Dialogs::copy(QObject* owner, const std::variant<QString, QImage>& content,
                   const std::function<void()>& done) {
    page::on("copied", [owner = QPointer(owner), done](const QString&) {
        if (owner)
            done();
    });
    if (const auto* text = std::get_if<QString>(&content))
        return static_cast<void>(page::call("copyText", *text));
    QBuffer png;
    std::get<QImage>(content).save(&png, "PNG");
    page::call("copyPicture", png.data().toBase64());
}

void Dialogs::askForFolder(QWidget*, const QString&, const std::function<void(const QString&)>&) {}

} // namespace nq
