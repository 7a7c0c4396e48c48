// This process's memory, where the system tells it; elsewhere 0.
#pragma once

#include <QFile>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

/// What has been allocated and not freed. Unlike resident memory, it leaves out what the allocator
/// keeps for later.
inline double megabytesAllocated() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

inline double megabytesAtPeak() {
    return megabytesInStatus("VmHWM:");
}

} // namespace nq::test
