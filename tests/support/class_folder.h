// Small submissions, for the tests of marking.
#pragma once

#include "app/base/files.h"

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

} // namespace nq::test
