#pragma once

#include "app/base/tr.h"

#include <atomic>
#include <memory>

namespace nq {

/// A private folder that lasts as long as this object. Any thread may use it. Throws Failure.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const QString& path() const { return path_; }
    /// Makes a new, empty folder in it.
    QString addFolder() const;
    /// Notes a shortage if its disk is all but full, or if a child's words say that it was.
    void checkRoom(const QByteArray& errors = {}) const;
    /// How many have been noted, in any folder. They share one disk, so a run during which this
    /// rises may have lost what it wrote.
    static int shortages() { return shortages_; }

private:
    static inline std::atomic<int> shortages_ = 0;

    QString path_;
    std::shared_ptr<void> guard_;
    mutable std::atomic<int> folders_ = 0;
};

} // namespace nq
