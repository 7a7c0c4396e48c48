// Our side of the two helpers: the supervisor of each child, and the sweeper of each folder.
#include "app/confinement/system.h"

#include "app/base/failure.h"
#include "app/confinement/linux/call_filter.h"
#include "app/confinement/linux/file_rules.h"
#include "app/confinement/linux/supervisor.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace nq {

namespace {

// Under this name a helper is found even after an upgrade, and is not hit by "killall nqueens".
constexpr const char* thisProgram = "/proc/self/exe";
constexpr const char* superviseFlag = "--as-supervisor";
constexpr const char* sweepFlag = "--as-sweeper";

/// A child may have made folders that not even their owner can list.
void openUp(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    for (fs::recursive_directory_iterator at(folder, ignored), end; at != end;
         at.increment(ignored)) {
        if (fs::is_directory(at->symlink_status(ignored)))
            fs::permissions(at->path(), fs::perms::owner_all, ignored);
    }
}

/// We hold a shared lock on the folder, and so does each supervisor. The kernel drops a lock
/// however its holder ends.
void sweep(const char* folder) {
    const int handle = open(folder, O_RDONLY | O_DIRECTORY);
    struct stat status {};
    if (flock(handle, LOCK_EX) == 0 && fstat(handle, &status) == 0 && status.st_nlink > 0)
        removeFolder(QFile::decodeName(folder));
}

} // namespace

struct RunningChild::Process : QProcess {};

RunningChild::RunningChild(const Child& child, const ScratchFolder& scratch, const Streams& streams)
    : process_(std::make_unique<Process>()) {
    outcome.readPastInput = !child.confined;
    process_->setStandardErrorFile(QProcess::nullDevice());
    process_->start(thisProgram, {superviseFlag, Order{child, scratch.path(), streams}.toText()});
    if (!process_->waitForStarted())
        throw Failure(
            tr("Cannot start %1: %2.").arg(child.command.first(), process_->errorString()));
}

RunningChild::~RunningChild() {
    process_->closeWriteChannel();
    process_->waitForFinished();
}

bool RunningChild::poll() {
    const bool isAlive =
        process_->state() != QProcess::NotRunning && !process_->waitForFinished(10);
    bool hasEnded = false;
    while (process_->canReadLine()) {
        const QJsonArray report = QJsonDocument::fromJson(process_->readLine()).array();
        switch (static_cast<Report>(report[0].toInt())) {
        case Report::Worked: working += std::chrono::milliseconds(report[1].toInt()); break;
        case Report::Waited: waiting += std::chrono::milliseconds(report[1].toInt()); break;
        case Report::RefusedFile: outcome.refusedFiles << report[1].toString(); break;
        case Report::MissingFile: outcome.missingFiles << report[1].toString(); break;
        case Report::RefusedSignal: outcome.refusedSignal = true; break;
        case Report::ReadPastInput: outcome.readPastInput = true; break;
        case Report::ExitCode: outcome.exitCode = report[1].toInt(); break;
        case Report::Ended:
            outcome.end = static_cast<Child::End>(report[1].toInt());
            hasEnded = true;
            break;
        case Report::Failed:
            throw Failure(tr("Cannot start the program: %1.").arg(report[1].toString()));
        }
    }
    if (!isAlive && !hasEnded)
        throw Failure(tr("Something else has ended the program's supervisor."));
    return !hasEnded;
}

QString whyNoConfinement() {
    if (landlockVersion() < 1)
        return tr("Confinement needs Linux 5.13 or later, with Landlock turned on.");
    if (!canFilterCalls())
        return tr("Confinement needs to listen to seccomp, which this system does not "
                  "offer, or keeps for itself.");
    return {};
}

std::shared_ptr<void> guardAgainstLeaving(const QString& folder) {
    const int lock = holdFolder(folder);
    QProcess sweeper;
    sweeper.setProgram(thisProgram);
    sweeper.setArguments({sweepFlag, folder});
    // Whoever reads our output must not wait for it.
    sweeper.setStandardInputFile(QProcess::nullDevice());
    sweeper.setStandardOutputFile(QProcess::nullDevice());
    sweeper.setStandardErrorFile(QProcess::nullDevice());
    sweeper.startDetached();
    return {nullptr, [lock](void*) { close(lock); }};
}

void removeFolder(const QString& folder) {
    const std::filesystem::path path = QFile::encodeName(folder).toStdString();
    std::error_code error;
    std::filesystem::remove_all(path, error);
    if (error) {
        openUp(path);
        std::filesystem::remove_all(path, error);
    }
}

void serveIfHelper(int argc, char** argv) {
    const std::string_view flag = argc == 3 ? argv[1] : "";
    if (flag == superviseFlag)
        supervise(Order::fromText(argv[2]));
    else if (flag == sweepFlag)
        sweep(argv[2]);
    else
        return;
    _exit(0);
}

} // namespace nq
