// The fast ways to size a subtree.
#pragma once

#include "solver/kernels/open_rows.h"

#include <optional>

namespace nq {

struct SubtreeCounts {
    Count placements = 0;
    Count solutions = 0;
    /// Only in looking ahead: placements that leave a row no square, and squares examined.
    Count wipeouts = 0;
    Count checks = 0;

    bool operator==(const SubtreeCounts&) const = default;
};

/// The diagonals that backtracking tests. Two of the mistakes forget one.
struct Diagonals {
    bool falling = true;
    bool rising = true;
};

enum class Lookahead : std::uint8_t { ForwardChecking, FewestOptions, ArcConsistency };

/// Counts the queens that backtracking places in these rows, and the ways to fill them all.
/// May give up, returning nothing, once it has placed more than `budget`, and does so soon after.
std::optional<SubtreeCounts> measureRows(const OpenRows& rows, Count budget, Diagonals tested = {});
/// The same for a search that looks ahead. If one of the rows is wiped out, that is all it counts.
std::optional<SubtreeCounts> measureAhead(const OpenRows& rows, Count budget, Lookahead lookahead);

} // namespace nq
