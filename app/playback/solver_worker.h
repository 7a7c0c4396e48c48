#pragma once

#include "app/playback/channel.h"
#include "solver/estimate.h"
#include "solver/survey.h"

#include <memory>

namespace nq {

using RunId = quint64;
/// Consecutive steps of a run, from a multiple of pageSize plus one.
using Page = std::vector<Step>;
inline constexpr Count pageSize = 128;

/// Who wants a page. Each has a thread, so none waits for another.
enum class PageReader : std::uint8_t { Playhead, ReadAhead, StepList };

/// Does a timeline's solving on worker threads, and posts the results as signals that carry the
/// run's id. Owned by that timeline.
class SolverWorker : public QObject {
    Q_OBJECT

public:
    enum class Until : std::uint8_t { Rest, Done };

    /// Abandons all work on the last run.
    void beginRun(RunId run, const Problem& problem);
    const std::shared_ptr<Index>& index() const { return index_; }

    void requestPage(PageReader reader, Count step);
    /// Measures the run on all cores, from where it last rested.
    void measure(Until until);
    void rest();
    /// Finds enough solutions within the extent to mark them on a scrubber.
    void findMarks(const Extent& extent);

signals:
    void pagePosted(nq::RunId run, const nq::Page& page, nq::PageReader reader, nq::Count step);
    void measured(nq::RunId run, const nq::Extent& extent);
    void estimated(nq::RunId run, double steps);
    void counted(nq::RunId run, nq::Count solutions);
    void marksFound(nq::RunId run, const std::vector<nq::Count>& steps);

private:
    void count();

    RunId run_ = 0;
    std::shared_ptr<Index> index_;
    std::shared_ptr<Survey> survey_;
    bool counted_ = false;

    std::array<Channel, 3> pages_;
    Channel measuring_{Channel::Priority::Low};
    Channel counting_{Channel::Priority::Low};
    Channel marking_{Channel::Priority::Low};
};

} // namespace nq
