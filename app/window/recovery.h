#pragma once

#include "app/base/files.h"
#include "app/lecture/saved_run.h"

#include <QDateTime>
#include <QLockFile>
#include <QWidget>

#include <functional>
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
    /// Takes over the newest copy that is wanted, and that no living window holds.
    static std::optional<RecoveryCopy>
    claimAbandoned(const QString& folder,
                   const std::function<bool(const RecoveryCopy&)>& isWanted = {});

    // These two throw Failure.
    void keep(const Work& work);
    Work read() const;

    QDateTime written() const;
    void discard();
    bool operator==(const RecoveryCopy& other) const { return path_ == other.path_; }

private:
    RecoveryCopy(const QString& folder, const QString& name);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a copy of a window's unsaved work, and offers the work that an earlier window left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(QWidget& window);

    /// If it cannot, it says why, once.
    void keep(const RecoveryCopy::Work& work);
    /// For when the work has been saved, or given up.
    void discard();
    /// The work that it was last given has no copy.
    bool isFailing() const { return failing_; }
    void offerAbandonedWork();
    /// If an abandoned copy holds just these slides, it becomes this window's. Returns its file.
    std::optional<FileVersion> takeOverCopyOf(const std::vector<Slide>& slides);

signals:
    /// The receiver is to take the work up, as unsaved.
    void recovered(const nq::RecoveryCopy::Work& work);

private:
    QWidget& window_;
    RecoveryCopy copy_;
    bool failing_ = false;
};

} // namespace nq
