#pragma once

#include "app/lecture/file_version.h"
#include "app/lecture/saved_run.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace nq {

/// Unsaved work, kept on disk so that it outlives the process. A lock beside the copy tells whether
/// its window still lives. Destroying this object releases the copy, and only discard() deletes it.
class RecoveryCopy {
public:
    struct Work {
        SavedRun run;
        /// The file that the work began from, if any.
        FileVersion origin;
    };

    /// A new one, which takes no room until it keeps something.
    explicit RecoveryCopy(const QString& folder);
    /// Takes over the newest copy that no living window holds.
    static std::optional<RecoveryCopy> claimAbandoned(const QString& folder,
                                                      const RecoveryCopy* except = nullptr);

    // These two throw Failure.
    void keep(const Work& work);
    Work read() const;

    QDateTime written() const;
    void discard();

private:
    RecoveryCopy(const QString& folder, const QString& name);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace nq
