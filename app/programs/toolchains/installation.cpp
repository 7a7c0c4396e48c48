#include "app/programs/toolchains/installation.h"

#include "app/base/failure.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <mutex>

namespace nq {

Installation Installation::find(const QStringList& commands, const QString& package,
                                const Inquiry& inquire) {
    QString mute;
    for (const QString& command : commands) {
        const QString path = QStandardPaths::findExecutable(command);
        if (const std::optional<Installation> found = path.isEmpty() ? std::nullopt : inquire(path))
            return *found;
        mute = mute.isEmpty() ? path : mute;
    }
    const QString cause =
        mute.isEmpty()
            ? tr("This needs “%1”, which is not on the PATH.").arg(commands.first())
            : tr("%1 does not work as “%2” should. It may only stand in for the missing tool.")
                  .arg(QDir::toNativeSeparators(mute), commands.first());
    throw Failure(
        tr("%1 On Debian or Ubuntu, get it with: sudo apt install %2").arg(cause, package));
}

std::optional<QString> Installation::ask(const QString& tool, const QStringList& arguments,
                                         const QByteArray& input) {
    static std::mutex mutex;
    static QMap<QStringList, QString> answers;
    const QStringList question = QStringList{tool, QString::fromUtf8(input)} + arguments;
    if (const std::scoped_lock lock(mutex); answers.contains(question))
        return answers[question];
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(variables);
    // Interpreters load modules from the current folder, which may be full of strangers' files.
    process.setWorkingDirectory(QDir::rootPath());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        return std::nullopt;
    const std::scoped_lock lock(mutex);
    return answers[question] = QString::fromUtf8(process.readAll()).remove(u'\r');
}

void Installation::addPrefix(const QString& prefix) {
    for (const QFileInfo& part :
         QDir(prefix).entryInfoList({"bin", "lib", "lib32", "lib64", "libexec", "include", "conf",
                                     "jre", "release", "pyvenv.cfg", "*-linux-*"}))
        readable << QDir::cleanPath(part.absoluteFilePath());
    readable.removeDuplicates();
}

void Installation::addProgram(const QString& path) {
    for (const QFileInfo& file :
         {QFileInfo(path), QFileInfo(QFileInfo(path).canonicalFilePath())}) {
        readable << file.filePath();
        if (file.dir().dirName() == "bin")
            addPrefix(QFileInfo(file.path()).path());
    }
}

QMap<QString, QString> Installation::environment() const {
    QMap<QString, QString> all = variables;
    all["LC_ALL"] = "C.UTF-8";
#ifdef Q_OS_LINUX
    QStringList programs = readable.filter("/bin");
    programs.removeIf([](const QString& path) { return !path.endsWith("/bin"); });
    all["PATH"] = (programs << "/usr/local/bin"
                            << "/usr/bin"
                            << "/bin")
                      .join(u':');
    QStringList libraries = qEnvironmentVariable("LD_LIBRARY_PATH").split(u':');
    libraries.removeIf([this](const QString& path) {
        return std::ranges::none_of(readable,
                                    [&](const QString& own) { return path.startsWith(own); });
    });
    if (!libraries.isEmpty())
        all["LD_LIBRARY_PATH"] = libraries.join(u':');
#endif
    return all;
}

} // namespace nq
