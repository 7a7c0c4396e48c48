#pragma once

#include "app/playback/channel.h"
#include "solver/estimate.h"
#include "solver/survey.h"

#include <memory>

namespace nq {

/// Consecutive steps of a run, from a multiple of pageSize plus one.
using Page = std::vector<Step>;
inline constexpr Count pageSize = 128;

/// Who wants a page. Each has a thread, so none waits for another.
enum class PageReader : std::uint8_t { Playhead, ReadAhead, StepList };

/// How long measuring goes on: until it is time to rest, or to the end of the run.
enum class Until : std::uint8_t { Rest, Done };
/// What is worked out about a run: its length alone, or also an estimate of that, the number of
/// solutions and where they lie.
enum class Detail : std::uint8_t { Length, Full };

/// Does a timeline's solving on worker threads, and posts the results as signals. None of them is
/// about an earlier run, since a cancelled channel delivers nothing. Owned by that timeline.
class SolverWorker : public QObject {
    Q_OBJECT

public:
    explicit SolverWorker(Detail detail) : detail_(detail) {}

    /// Abandons all work on the last run.
    void beginRun(const Problem& problem);
    const std::shared_ptr<Index>& index() const { return index_; }

    void requestPage(PageReader reader, Count step);
    /// Measures the run on all cores, from where it last rested.
    void measure(Until until);
    void rest();
    /// Finds enough solutions within the extent to mark them on a scrubber.
    void findMarks(const Extent& extent);

signals:
    void pagePosted(const nq::Page& page, nq::PageReader reader, nq::Count step);
    void measured(const nq::Extent& extent);
    void estimated(double steps);
    void counted(nq::Count solutions);
    void marksFound(const std::vector<nq::Count>& steps);

private:
    void count();

    Detail detail_;
    std::shared_ptr<Index> index_;
    std::shared_ptr<Survey> survey_;
    bool counted_ = false;

    std::array<Channel, 3> pages_;
    Channel measuring_{Channel::Priority::Low};
    Channel counting_{Channel::Priority::Low};
    Channel marking_{Channel::Priority::Low};
};

} // namespace nq
