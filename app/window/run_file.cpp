#include "app/window/run_file.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/widgets/dialogs.h"
#include "app/window/settings.h"

#include <QDir>
#include <QFileInfo>
#include <QStringLiteral>
#include <Qt>

namespace nq {
namespace {

QList<FileKind> runKinds() {
    return {{tr("Saved runs"), "nqueens"}};
}

} // namespace

RunFile::RunFile(QWidget& window, WindowState& state, SlideNavigator& navigator,
                 QStringList recentFiles)
    : window_(window), state_(state), navigator_(navigator), recentFiles_(std::move(recentFiles)),
      recentMenu_(tr("Open &Recent")) {
    state.commands.on(Command::ExampleLecture, this, [this] {
        askAboutSlides([this] {
            adopt(SavedRun::fromJson(Files::resource("lectures/example.nqueens").toUtf8()), {});
        });
    });
    state.commands.on(Command::Save, this, [this] { save([] {}); });
    state.commands.on(Command::SaveAs, this, [this] { saveAs([] {}); });
    connect(&state.lecture, &Lecture::changed, this, &RunFile::noteChange);
    connect(&recovery_, &Recovery::recovered, this, [this](const RecoveryCopy::Work& work) {
        adopt(work.run, work.origin);
        state_.lecture.markUnsaved();
    });
    setFile({});
}

void RunFile::open(const QString& path) {
    const auto take = [=, this] {
        const FileVersion file = FileVersion::of(path);
        if (const std::optional<SavedRun> run = load(path))
            adopt(*run, file);
    };
    // A file that does not open is worth no question. One that does is read again afterwards,
    // since saving the slides may rewrite it.
    if (!state_.lecture.unsaved())
        take();
    else if (load(path))
        askAboutSlides(take);
}

std::optional<SavedRun> RunFile::load(const QString& path) {
    std::optional<SavedRun> run;
    Dialogs::attempt(&window_, [&] {
        Files::refuseStream(path);
        run = SavedRun::load(path);
    });
    return run;
}

void RunFile::adopt(const SavedRun& run, const FileVersion& file) {
    state_.lecture.load(run.slides);
    setFile(file);
    // A program that was saved alone is no lecture.
    state_.actions[Command::Lecture]->setChecked(
        run.slides.size() > 1 || (!run.slides.empty() && !run.slides[0].isOn(PageKind::Code)));
    navigator_.goTo(run);
    emit adopted();
}

void RunFile::offerAbandonedWork() {
    // After a reload in a browser, the address has brought the unsaved slides back already.
    if (file_.path.isEmpty() && state_.lecture.size() > 0) {
        if (const auto origin = recovery_.takeOverCopyOf(state_.lecture.slides())) {
            setFile(*origin);
            state_.lecture.markUnsaved();
        }
    }
    recovery_.offerAbandonedWork();
}

QString RunFile::suggestedName() const {
    const QFileInfo file(file_.path);
    return file_.path.isEmpty()
               ? QStringLiteral("queens-%1").arg(navigator_.onScreen().place.problem.n)
               : file.dir().filePath(file.completeBaseName());
}

void RunFile::askAboutSlides(const std::function<void()>& proceed) {
    if (!state_.lecture.unsaved())
        return proceed();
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
        &window_, tr("Save the slides and the step on screen"), suggestion, runKinds(),
        [=, this](const QString& path, int) { askBeforeWriting(path, then); });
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

    QByteArray written;
    if (const QString failure = failureOf([&] { written = navigator_.onScreen().save(path); });
        !failure.isEmpty())
        return Dialogs::showError(&window_, tr("%1 Nothing on disk has changed.").arg(failure));
    state_.lecture.markSaved();
    setFile(FileVersion::holding(path, written));
    state_.tell(tr("Saved %1.").arg(Files::shown(file_.path)));
    then();
}

void RunFile::noteChange() {
    const bool unsaved = state_.lecture.unsaved();
    window_.setWindowModified(unsaved);
    state_.commands.setText(Command::Save,
                            state_.lecture.size() > 0 ? tr("&Save the Lecture") : QString());
    if (unsaved)
        recovery_.keep({navigator_.onScreen(), file_});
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
