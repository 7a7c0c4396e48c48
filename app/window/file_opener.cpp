#include "app/window/file_opener.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/pages/text_source.h"
#include "app/teaching/teaching_dialogs.h"
#include "app/widgets/dialogs.h"

#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QRegularExpression>

namespace nq {

namespace {

/// "run", "task" or "homework" for a file of ours, whatever it is called. Otherwise empty.
QString formatOfFile(const QString& path) {
    static const QRegularExpression format(R"re("format"\s*:\s*"nqueens-(\w+)")re");
    if (path.endsWith(".nqueens", Qt::CaseInsensitive))
        return "run";
    QString text;
    if (!path.isEmpty() && !Source::languageOfFile(path)) {
        // Whoever then reads it says why it cannot be read.
        failureOf([&] {
            Files::refuseStream(path);
            text = Files::decode(Files::read(path, SavedRun::largestFile)).text;
        });
    }
    return format.match(text).captured(1);
}

} // namespace

FileOpener::FileOpener(QWidget& window, WindowState& state, PageStack& pages, RunFile& runFile)
    : window_(window), pages_(pages), runFile_(runFile) {
    state.commands.on(Command::Open, this, [this] {
        Dialogs::askForFileToOpen(&window_, tr("Open a lecture, a program, a task or an output"),
                                  {}, [this](const QString& path, int) { openFile(path); });
    });
    connect(&state, &WindowState::offered, this, &FileOpener::open);
    qGuiApp->installEventFilter(this);
}

/// The Finder of macOS opens a file by an event to the application, and not by an argument.
bool FileOpener::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void FileOpener::openFile(const QString& path) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    open(file);
}

void FileOpener::open(const QMimeData& offered) {
    const QString path = fileIn(offered);
    const QString format = formatOfFile(path);
    if (format == "run")
        return runFile_.open(path);
    if (format == "task")
        return openTask(path);
    if (format == "homework")
        return openHomeworkMarking(&window_, path);
    pages_.give(offered);
}

void FileOpener::openTask(const QString& path) {
    Place place = pages_[PageKind::Code].place().withoutPersonsWork();
    if (Dialogs::attempt(&window_, [&] { place.task = Task::load(path); }))
        pages_.goTo(place);
}

} // namespace nq
