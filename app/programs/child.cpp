#include "app/programs/child.h"

#include "app/base/failure.h"
#include "app/base/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace nq {

namespace {

void confine([[maybe_unused]] QProcess& process, [[maybe_unused]] bool limitsAddressSpace) {
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([limitsAddressSpace] {
        const auto limit = [](auto resource, rlim_t most) {
            const rlimit both{most, most};
            setrlimit(resource, &both);
        };
        // A group of its own, so that one signal reaches its children too.
        setsid();
        limit(RLIMIT_CORE, 0);
        limit(RLIMIT_FSIZE, Limits::anyFile);
        if (limitsAddressSpace)
            limit(RLIMIT_AS, Limits::addressSpace);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
}

void endWithChildren(QProcess& process, [[maybe_unused]] qint64 id) {
#ifdef Q_OS_UNIX
    kill(static_cast<pid_t>(-id), SIGKILL);
#endif
    process.kill();
    process.waitForFinished();
}

QByteArray startOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), Limits::output))
                                          : QByteArray();
}

} // namespace

Child::Outcome Child::run(const std::function<bool()>& goOn) const {
    const QDir files(folder);
    files.mkpath(".");
    Files::write(files.filePath("input"), input);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(files.filePath("input"));
    process.setStandardOutputFile(files.filePath("output"));
    process.setStandardErrorFile(files.filePath("errors"));
    confine(process, limitsAddressSpace);
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        throw Failure(tr("Cannot start %1: %2.").arg(command.first(), process.errorString()));

    const qint64 id = process.processId();
    const QDeadlineTimer deadline(time);
    const auto printed = [&] {
        return QFileInfo(files, "output").size() + QFileInfo(files, "errors").size();
    };
    Outcome outcome;
    {
        const QScopeGuard leaveNothingRunning([&] { endWithChildren(process, id); });
        while (outcome.end == End::Exited && process.state() != QProcess::NotRunning &&
               !process.waitForFinished(20)) {
            outcome.end = !goOn()                      ? End::Stopped
                          : deadline.hasExpired()      ? End::OutOfTime
                          : printed() > Limits::output ? End::TooMuchOutput
                                                       : End::Exited;
        }
        if (outcome.end == End::Exited && process.exitStatus() == QProcess::CrashExit)
            outcome.end = End::Crashed;
        outcome.exitCode = process.exitCode();
    }
    outcome.output = startOf(files.filePath("output"));
    outcome.errors = startOf(files.filePath("errors"));
    return outcome;
}

} // namespace nq
