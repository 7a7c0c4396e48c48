#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace nq::test {

/// While it lives, no file of this process grows past a size, and writes fail as on a full disk.
class FullDisk {
public:
#ifdef Q_OS_UNIX
    static constexpr bool available = true;

    explicit FullDisk(qint64 room) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{static_cast<rlim_t>(room), usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
    }

private:
    rlimit usual_{};
#else
    static constexpr bool available = false;

    explicit FullDisk(qint64) {}
#endif
};

} // namespace nq::test

#define NQ_NEEDS_FULL_DISK()                                                                       \
    if (!nq::test::FullDisk::available)                                                            \
        QSKIP("This platform has no limit on file sizes to stand for a full disk");
