#pragma once

#include "app/judge/judgement.h"

namespace nq {

/// The work of a right program for several n, counted in its recordings.
struct ProgramCost {
    static constexpr SizeRange sizes{4, 9};

    struct Row {
        int n = 0;
        /// Nothing if no search was found.
        std::optional<Count> placements;
        /// The squares, flags and members of sets that its tests read.
        Count reads = 0;
        Count lines = 0;
        /// False if a limit ended the recording, so that the program does more.
        bool isWhole = false;
        Count textbookPlacements = 0;
    };

    /// Why a program's cost cannot be measured; empty if it can.
    static QString whyNot(const Judgement& judgement);
    /// Records each size in turn, until one passes a limit. `arriving` gets all the rows so far.
    /// Throws Failure.
    static ProgramCost of(const Judgement& judgement, const std::stop_token& stop,
                          const std::function<void(const ProgramCost&)>& arriving = {});

    Mode mode = Mode::All;
    std::vector<Row> rows;
};

} // namespace nq
