// Runs other programs for the tests.
#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace nq::test {

struct Outcome {
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;
};

/// Without a display. The exit code is -1 if the program crashed or could not start.
inline Outcome runProgram(const QString& program, const QStringList& arguments,
                          const QByteArray& input = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// Runs a Bash script in a folder, with "nqueens" standing for the program.
inline Outcome runInShell(const QString& program, const QString& script, const QString& folder) {
    return runProgram("bash",
                      {"-c", R"(nqueens() { "$0" "$@"; }; cd "$1"; )" + script, program, folder});
}

} // namespace nq::test

/// A missing tool skips the test on a user's machine, and fails it in CI.
#define NQ_NEEDS_TOOL(tool)                                                                        \
    if (QStandardPaths::findExecutable(tool).isEmpty()) {                                          \
        const QByteArray missing = QString(tool).toUtf8() + " is not installed";                   \
        QVERIFY2(!qEnvironmentVariableIsSet("CI"), missing.constData());                           \
        QSKIP(missing.constData());                                                                \
    }
