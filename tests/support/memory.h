// This process's memory, where the system tells it; elsewhere 0.
#pragma once

#include <QFile>

namespace nq::test {

inline double megabytesInStatus(const QByteArray& field) {
    QFile status("/proc/self/status");
    const QByteArrayList words = status.open(QIODevice::ReadOnly)
                                     ? status.readAll().simplified().split(' ')
                                     : QByteArrayList();
    return words.value(words.indexOf(field) + 1).toDouble() / 1024;
}

inline double megabytesResident() {
    return megabytesInStatus("VmRSS:");
}

inline double megabytesAtPeak() {
    return megabytesInStatus("VmHWM:");
}

} // namespace nq::test
