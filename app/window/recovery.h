#pragma once

#include "app/lecture/recovery_copy.h"

#include <QWidget>

namespace nq {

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
