#pragma once

#include "app/run/target.h"
#include "app/run/timeline.h"

namespace nq {

/// Looks for a target in a timeline's run, off the GUI thread. In a measured run that takes
/// moments; past what is measured it may take for ever, so it reports progress and can be stopped.
class TargetFinder : public QObject {
    Q_OBJECT

public:
    /// The cursor always has a line. Nothing if the run holds no such place.
    using Found = std::function<void(std::optional<Cursor>)>;

    explicit TargetFinder(Timeline& timeline);

    /// The nearest place beyond `from`. Replaces any earlier search.
    void find(const Moment& from, Direction direction, const Target& target, const Found& found);
    /// The first place in the whole run.
    void findFirst(const Target& target, const Found& found);
    void stop();

    bool busy() const { return channel_.busy(); }
    /// The step that a slow search has got to.
    std::optional<Count> progress() const { return progress_; }

signals:
    void progressChanged();
    /// In the place of the call to `found`.
    void failed(const QString& message);

private:
    void search(Count from, Direction direction, const Target& target, const Found& found);
    void setProgress(std::optional<Count> step);

    Timeline& timeline_;
    std::optional<Count> progress_;
    Channel channel_;
};

} // namespace nq
