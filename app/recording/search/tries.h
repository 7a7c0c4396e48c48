#pragma once

#include "app/recording/search/recorded_search.h"

namespace nq {

/// One square's turn in a search, with or without recursion.
struct Try {
    /// In the order in which they begin.
    static std::vector<Try> allIn(const Recording& recording,
                                  const std::optional<SearchFunction>& search,
                                  const RecordedSearch& recordedSearch, int n);

    /// The queens that stand, as a place in the recorded search's calls.
    int call = none;
    /// In the search's own terms. Nothing if it cannot be told.
    std::optional<Square> square;
    // As events: the test runs from `first` up to `decided`, and the turn up to `end`, which is
    // `none` if the recording stops before that.
    int first = 0;
    int decided = 0;
    int end = none;
    bool isAccepted = false;
    /// The call below it; `none` also for a queen that finishes a board in the loop.
    int below = none;
    /// If the queen finishes a board in the loop, the event of the condition that finds it full.
    int finishing = none;
};

} // namespace nq
