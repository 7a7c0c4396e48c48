// Where nothing confines a process, only its time and its output are limited.
#include "app/base/failure.h"
#include "app/confinement/system.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

namespace nq {

struct RunningChild::Process : QProcess {
    qint64 group = 0;
};

RunningChild::RunningChild(const Child& child, const ScratchFolder&, const Streams& streams)
    : process_(std::make_unique<Process>()) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : child.environment.asKeyValueRange())
        variables.insert(name, value);
    process_->setProcessEnvironment(variables);
    process_->setWorkingDirectory(child.workingFolder);
    process_->setStandardInputFile(streams.input);
    process_->setStandardOutputFile(streams.output, QIODevice::Append);
    process_->setStandardErrorFile(streams.errors, QIODevice::Append);
#ifdef Q_OS_UNIX
    // A group of its own, so that one signal reaches its children too.
    process_->setChildProcessModifier([] { setsid(); });
#endif
    process_->start(child.command.first(), child.command.mid(1));
    if (!process_->waitForStarted())
        throw Failure(
            tr("Cannot start %1: %2.").arg(child.command.first(), process_->errorString()));
    process_->group = process_->processId();
}

RunningChild::~RunningChild() {
#ifdef Q_OS_UNIX
    kill(static_cast<pid_t>(-process_->group), SIGKILL);
#endif
    process_->kill();
    process_->waitForFinished();
}

bool RunningChild::poll() {
    constexpr std::chrono::milliseconds moment(20);
    if (process_->state() != QProcess::NotRunning &&
        !process_->waitForFinished(static_cast<int>(moment.count()))) {
        working += moment;
        return true;
    }
    if (process_->exitStatus() == QProcess::CrashExit)
        outcome.end = Child::End::Crashed;
    outcome.exitCode = process_->exitCode();
    return false;
}

QString whyNoConfinement() {
    return tr("Programs can be confined only on Linux.");
}

std::shared_ptr<void> guardAgainstLeaving(const QString&) {
    return {};
}

void removeFolder(const QString& folder) {
    QDir(folder).removeRecursively();
}

void serveIfHelper(int, char**) {}

} // namespace nq
