#include "app/window/run_file.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/widgets/dialogs.h"
#include "app/window/settings.h"

#include <QDir>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QStringLiteral>
#include <Qt>

namespace nq {
namespace {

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
    commands.on(Command::ExampleLecture, this, [this] {
        const auto take = [this] {
            adopt(SavedRun::fromJson(Files::resource("lectures/example.nqueens").toUtf8()), {});
        };
        workspace_.lecture.unsaved() ? askAboutSlides(take) : take();
    });
    // On Your code, these two save the program.
    const Screens ofTheRun = ~Screens(Screen::YourCode);
    commands.on(Command::Save, ofTheRun, this, [this] { save([] {}); });
    commands.on(Command::SaveAs, ofTheRun, this, [this] { saveAs([] {}); });
    commands.on(Command::SaveSlides, this, [this] { save([] {}); });
    const auto offerSlides = [&commands, &workspace] {
        commands[Command::SaveSlides]->setVisible(commands.screen() == Screen::YourCode &&
                                                  workspace.lecture.size() > 0);
    };
    connect(&commands, &Commands::screenChanged, this, offerSlides);
    connect(&workspace.lecture, &Lecture::changed, this, offerSlides);
    connect(&workspace.lecture, &Lecture::changed, this, &RunFile::noteChange);
    connect(&recovery_, &Recovery::recovered, this, [this](const RecoveryCopy::Work& work) {
        adopt(work.run, work.origin);
        workspace_.lecture.markUnsaved();
    });
    setFile({});
    qGuiApp->installEventFilter(this);
}

/// The Finder of macOS opens a file by an event to the application, and not by an argument.
bool RunFile::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void RunFile::open(const QString& path) {
    const auto take = [=, this] {
        const FileVersion file = FileVersion::of(path);
        if (const std::optional<SavedRun> run = load(path))
            adopt(*run, file);
    };
    // A file that does not open is worth no question. One that does is read again afterwards,
    // since saving the slides may rewrite it.
    if (!workspace_.lecture.unsaved())
        take();
    else if (load(path))
        askAboutSlides(take);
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

void RunFile::adopt(const SavedRun& run, const FileVersion& file) {
    workspace_.restore(run);
    setFile(file);
    emit opened();
}

void RunFile::offerAbandonedWork() {
    // After a reload in a browser, the address has brought the unsaved slides back already.
    if (file_.path.isEmpty() && workspace_.lecture.size() > 0) {
        if (const auto origin = recovery_.takeOverCopyOf(workspace_.lecture.slides())) {
            setFile(*origin);
            workspace_.lecture.markUnsaved();
        }
    }
    recovery_.offerAbandonedWork();
}

QString RunFile::suggestedName() const {
    const QFileInfo file(file_.path);
    return file_.path.isEmpty() ? QStringLiteral("queens-%1").arg(workspace_.problem().n)
                                : file.dir().filePath(file.completeBaseName());
}

void RunFile::askAboutSlides(const std::function<void()>& proceed) {
    Dialogs::ask(&window_, tr("Unsaved slides"), tr("Save your slides first?"),
                 {{tr("&Save"), QMessageBox::AcceptRole, [=, this] { save(proceed); }},
                  {tr("&Discard"), QMessageBox::DestructiveRole, proceed},
                  {tr("Cancel"), QMessageBox::RejectRole}});
}

void RunFile::save(const std::function<void()>& then) {
    file_.path.isEmpty() ? saveAs(then) : askBeforeWriting(file_.path, then);
}

void RunFile::saveAs(const std::function<void()>& then) {
    const QString suggestion = file_.path.isEmpty() ? suggestedName() + ".nqueens" : file_.path;
    Dialogs::askForFileToSave(
        &window_, tr("Save the run"), suggestion, runKinds(),
        [=, this](const QString& path, int) { askBeforeWriting(path, then); });
}

void RunFile::saveAlone(const Slide& slide) {
    const QString name = QFileInfo(slide.name().replace(u'/', u'-')).completeBaseName().left(60);
    Dialogs::askForFileToSave(&window_, tr("Save with its recording"), name + ".nqueens",
                              runKinds(), [=, this](const QString& path, int) {
                                  SavedRun run;
                                  run.slides = {slide};
                                  const QString failure = failureOf([&] { run.save(path); });
                                  failure.isEmpty() ? workspace_.tell(tr("Saved %1.").arg(path))
                                                    : Dialogs::showError(&window_, failure);
                              });
}

void RunFile::askBeforeWriting(const QString& path, const std::function<void()>& then) {
    if (QFileInfo(path) != QFileInfo(file_.path) || !file_.superseded())
        return writeTo(path, then);
    Dialogs::ask(
        &window_, tr("The file has changed"),
        tr("Another window or program has changed %1. Replacing it loses those changes.")
            .arg(QFileInfo(path).fileName()),
        {{tr("Save &As…"), QMessageBox::AcceptRole, [=, this] { saveAs(then); }},
         {tr("&Replace"), QMessageBox::DestructiveRole, [=, this] { writeTo(path, then); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void RunFile::writeTo(const QString& path, const std::function<void()>& then) {
    emit aboutToSave();
    QByteArray written;
    if (const QString failure = failureOf([&] { written = workspace_.snapshot().save(path); });
        !failure.isEmpty())
        return Dialogs::showError(&window_, tr("%1 Nothing on disk has changed.").arg(failure));
    workspace_.lecture.markSaved();
    setFile(FileVersion::holding(path, written));
    workspace_.tell(tr("Saved %1.").arg(file_.path));
    then();
}

void RunFile::noteChange() {
    const bool unsaved = workspace_.lecture.unsaved();
    window_.setWindowModified(unsaved);
    if (unsaved)
        recovery_.keep({workspace_.snapshot(), file_});
    else
        recovery_.discard();
}

void RunFile::setFile(const FileVersion& version) {
    file_ = version;
    recentFiles_.prepend(file_.path);
    recentFiles_.removeAll(QString());
    recentFiles_.removeDuplicates();
    recentFiles_.resize(std::min(recentFiles_.size(), Settings::mostRecentFiles));
    recentMenu_.clear();
    recentMenu_.setEnabled(!recentFiles_.isEmpty());
    for (const QString& file : std::as_const(recentFiles_)) {
        // Queued, since opening a file rebuilds this menu.
        connect(recentMenu_.addAction(QString(file).replace("&", "&&")), &QAction::triggered, this,
                [this, file] { QTimer::singleShot(0, this, [=, this] { open(file); }); });
    }
    const QString product = tr("N-Queens visualizer");
    window_.setWindowTitle(file_.path.isEmpty()
                               ? product + "[*]"
                               : tr("%1[*] – %2").arg(QFileInfo(file_.path).fileName(), product));
}

} // namespace nq
