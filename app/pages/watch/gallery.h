#pragma once

#include "app/base/board_writer.h"
#include "app/run/timeline.h"
#include "solver/progress_and_stop.h"
#include "solver/symmetry.h"

namespace nq {

/// A run's solutions as a list of any length, of which only the part in view is ever computed.
class Gallery : public QObject {
    Q_OBJECT

public:
    /// The filter lists the whole run first, which past this n takes more than a moment.
    static constexpr int largestUniqueN = 14;

    struct Entry {
        Queens queens;
        /// Its number among the run's solutions, and the step that finds it. 0 if not known.
        Count number = 0;
        Count step = 0;
    };

    struct Member {
        Symmetry symmetry;
        Entry entry;
    };

    explicit Gallery(Timeline& timeline);

    Count size() const;
    /// Positions count from 0. Null until requested and arrived.
    const Entry* at(Count position) const;
    void request(Count first, Count count);
    /// Where a solution stands in the list, or else the next one that the filter lets through.
    Count positionOf(Count number) const;
    bool busy() const { return boards_.busy() || filter_.busy() || relatives_.busy(); }

    void setUniqueOnly(bool uniqueOnly);
    bool uniqueOnly() const { return uniqueOnly_ && whyNotUnique().isEmpty(); }
    QString whyNotUnique() const;

    /// The chosen solution comes first. It stands alone where symmetry does not apply.
    const std::vector<Member>& family() const { return family_; }
    void choose(const Entry& entry);
    /// What stands for the chosen solution in the list: itself, or its family's leader. Null if
    /// none.
    const Entry* listedChoice() const;

signals:
    void changed();
    void familyChanged();

private:
    void reset();

    Timeline& timeline_;
    bool uniqueOnly_ = false;
    std::vector<Count> uniqueNumbers_;
    Count first_ = 0;
    std::vector<Entry> entries_;
    std::pair<Count, Count> requested_;
    std::vector<Member> family_;

    Channel boards_;
    Channel filter_;
    Channel relatives_;
};

/// About how many bytes this many solutions take.
qint64 sizeOfSolutions(int n, Format format, Count total);
/// Writes a run's solutions, of which there are `total`. False if stopped. Throws Failure.
bool saveSolutions(const QString& path, const Trace& trace, Format format, bool uniqueOnly,
                   Count total, const ProgressAndStop& progress);

} // namespace nq
