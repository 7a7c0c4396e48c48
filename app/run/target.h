// Places in a run that a command looks for: breakpoints, solutions, the end of a call.
#pragma once

#include "app/run/script.h"
#include "app/run/timeline.h"
#include "app/run/trace.h"
#include "solver/goal.h"

#include <set>

namespace nq {

enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

struct Breakpoints {
    std::set<Statement> lines;
    /// "A queen is placed here."
    SquareSet squares;

    bool empty() const { return lines.empty() && squares.empty(); }
    bool operator==(const Breakpoints&) const = default;
};

/// A goal that is exact to the line.
struct Target {
    Goal goal;
    /// Which lines of a step that meets the goal are meant.
    std::function<bool(const Step&, const Script&, int line)> isLine;

    /// The event of any step that meets the goal.
    static Target eventOf(const Goal& goal);
    static Target anyOf(const Breakpoints& breakpoints, const SharedTrace& trace);
    /// Any line, or any step, whose call is no deeper than this.
    static Target atMostDepth(int depth, bool byLine, const SharedTrace& trace);

    /// The first of the step's lines that is meant, in that direction, leaving out those up to
    /// and including `after`.
    std::optional<int> lineIn(const Step& step, const Trace& trace, Direction direction,
                              std::optional<int> after = {}) const;
};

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
