#include "app/window/run_file.h"

#include "app/study/files.h"
#include "app/views/kit/dialogs.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSessionManager>

namespace nq {
namespace {

constexpr qsizetype mostRecentFiles = 8;

QList<FileKind> runKinds() {
    return {{RunFile::tr("Saved runs"), "nqueens"}};
}

} // namespace

RunFile::RunFile(QWidget& window, Workspace& workspace, Commands& commands, QStringList recentFiles)
    : window_(window), workspace_(workspace), recentFiles_(std::move(recentFiles)),
      recentMenu_(tr("Open &Recent")) {
    commands.on(Command::Open, this, [this] {
        Dialogs::askForFileToOpen(&window_, tr("Open a saved run"), runKinds(),
                                  [this](const QString& path, int) { open(path); });
    });
    commands.on(Command::Save, this, [this] { save([] {}); });
    commands.on(Command::SaveAs, this, [this] { saveAs([] {}); });

#if QT_CONFIG(sessionmanager)
    // Logging out closes no window, so it needs its own question.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            if (workspace_.bookmarks.unsaved() && session.allowsInteraction()) {
                session.cancel();
                window_.close();
            }
        },
        Qt::DirectConnection);
#endif
    connect(&workspace.bookmarks, &Bookmarks::changed, this,
            [this] { window_.setWindowModified(workspace_.bookmarks.unsaved()); });
    setPath({});
}

void RunFile::open(const QString& path) {
    const std::optional<SavedRun> run = load(path);
    if (!run)
        return;
    if (!workspace_.bookmarks.unsaved())
        return adopt(*run, path);
    // Saving the bookmarks may rewrite this very file.
    askAboutBookmarks([=, this] {
        if (const std::optional<SavedRun> latest = load(path))
            adopt(*latest, path);
    });
}

std::optional<SavedRun> RunFile::load(const QString& path) {
    std::optional<SavedRun> run;
    const QString failure = failureOf([&] {
        Files::refuseStream(path);
        run = SavedRun::load(path);
    });
    if (!failure.isEmpty())
        Dialogs::showError(&window_, failure);
    return run;
}

void RunFile::adopt(const SavedRun& run, const QString& path) {
    workspace_.restore(run);
    setPath(path);
    emit opened();
}

void RunFile::askAboutBookmarks(const std::function<void()>& proceed) {
    auto* box =
        new QMessageBox(QMessageBox::Question, {}, tr("Save your bookmarks first?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    connect(box, &QDialog::finished, this, [=, this](int answer) {
        if (answer == QMessageBox::Save)
            save(proceed);
        else if (answer == QMessageBox::Discard)
            proceed();
    });
    Dialogs::open(box, tr("Unsaved bookmarks"));
}

void RunFile::save(const std::function<void()>& then) {
    path_.isEmpty() ? saveAs(then) : writeTo(path_, then);
}

void RunFile::saveAs(const std::function<void()>& then) {
    const QString suggestion =
        path_.isEmpty() ? QStringLiteral("queens-%1.nqueens").arg(workspace_.problem().n) : path_;
    Dialogs::askForFileToSave(&window_, tr("Save the run"), suggestion, runKinds(),
                              [=, this](const QString& path, int) { writeTo(path, then); });
}

void RunFile::writeTo(const QString& path, const std::function<void()>& then) {
    if (const QString failure = failureOf([&] { workspace_.snapshot().save(path); });
        !failure.isEmpty())
        return Dialogs::showError(&window_, failure);
    workspace_.bookmarks.markSaved();
    setPath(path);
    workspace_.tell(tr("Saved %1.").arg(path_));
    then();
}

void RunFile::setPath(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    recentFiles_.prepend(path_);
    recentFiles_.removeAll(QString());
    recentFiles_.removeDuplicates();
    recentFiles_.resize(std::min(recentFiles_.size(), mostRecentFiles));
    recentMenu_.clear();
    recentMenu_.setEnabled(!recentFiles_.isEmpty());
    for (const QString& file : std::as_const(recentFiles_)) {
        // Queued, since opening a file rebuilds this menu.
        connect(recentMenu_.addAction(QString(file).replace("&", "&&")), &QAction::triggered, this,
                [this, file] { QTimer::singleShot(0, this, [=, this] { open(file); }); });
    }
    const QString product = tr("N-Queens visualizer");
    window_.setWindowTitle(path_.isEmpty()
                               ? product + "[*]"
                               : tr("%1[*] – %2").arg(QFileInfo(path_).fileName(), product));
}

} // namespace nq
