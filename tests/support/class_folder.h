// Small submissions, for the tests of marking.
#pragma once

#include "app/base/files.h"
#include "tests/support/program.h"

#include <QDir>

namespace nq::test {

/// Counts the solutions. With the first diagonal left out, line 4 is at fault.
inline QByteArray countingSearch(bool isRight) {
    return QByteArray("def count(n, queens=()):\n"
                      "    total = 1 if len(queens) == n else 0\n"
                      "    for col in range(n if len(queens) < n else 0):\n"
                      "        if all(c != col and ") +
           (isRight ? "abs(c - col)" : "(c - col)") +
           " != len(queens) - r for r, c in enumerate(queens)):\n"
           "            total += count(n, queens + (col,))\n"
           "    return total\n";
}

inline QByteArray countingProgram(bool isRight) {
    return countingSearch(isRight) + "print(count(int(input())), 'solutions')\n";
}

inline void putFiles(const QString& folder, const QMap<QString, QByteArray>& files) {
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(folder + u'/' + name).path());
        Files::write(folder + u'/' + name, bytes);
    }
}

/// Runs a Python script that can fill an archive through `zip`, which is at `path`.
inline void makeZip(const QString& path, const QString& script) {
    const Outcome made =
        runProgram("python3", {"-c",
                               "import io, os, sys, zipfile\nzip = zipfile.ZipFile(sys.argv[1], "
                               "'w', zipfile.ZIP_DEFLATED)\n" +
                                   script + "\nzip.close()",
                               path});
    if (made.exitCode != 0)
        qFatal("%s", made.errors.constData());
}

/// Puts what the folder holds in FOLDER.zip.
inline void zipFolder(const QString& folder) {
    makeZip(folder + ".zip", "os.chdir(sys.argv[1][:-4])\n"
                             "for at, _, names in os.walk('.'):\n"
                             "    for name in names: zip.write(os.path.join(at, name))");
}

} // namespace nq::test
