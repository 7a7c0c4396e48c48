#include "solver/kernels/crosses.h"

#include "solver/symmetry.h"
#include "solver/threads.h"

#include <algorithm>
#include <span>
#include <utility>

namespace nq {
namespace {

Cross imageOf(Cross cross, int n, Symmetry symmetry) {
    for (Square& queen : cross)
        queen = transformed(queen, n, symmetry);
    return cross;
}

int distanceFromTop(const Cross& cross) {
    int distance = 0;
    for (const Square queen : cross)
        distance += queen.row * queen.row;
    return distance;
}

/// Orders the images of a cross; the first leads the family. Queens near the top prune the search
/// early, which halves it, so they come first. The squares themselves settle ties.
std::strong_ordering compareCrosses(Cross a, Cross b) {
    if (const auto order = distanceFromTop(a) <=> distanceFromTop(b); std::is_neq(order))
        return order;
    std::ranges::sort(a);
    std::ranges::sort(b);
    return a <=> b;
}

/// The size of the family that this cross leads, or 0 if another member does.
int sizeOfFamilyLedBy(const Cross& cross, int n) {
    int unchanged = 1;
    for (const Symmetry symmetry : std::span(allSymmetries).subspan<1>()) {
        const auto order = compareCrosses(imageOf(cross, n, symmetry), cross);
        if (std::is_lt(order))
            return 0;
        unchanged += std::is_eq(order) ? 1 : 0;
    }
    return static_cast<int>(allSymmetries.size()) / unchanged;
}

struct CrossSearch {
    int n;
    const std::stop_token& stop;
    Cross cross{};
    std::vector<CrossFamily> families;

    /// Lines 0 and 1 are the rows, 2 and 3 the columns.
    Square squareOn(int line, int i) const {
        const int before = std::max(n / 2 - 1, 0);
        const int middle = line % 2 == 0 ? before : n - 1 - before;
        return line < 2 ? Square{middle, i} : Square{i, middle};
    }

    void fill(int line) {
        if (line == queensInCross) {
            if (const int size = sizeOfFamilyLedBy(cross, n); size != 0)
                families.push_back({cross, size});
            return;
        }
        for (int i = 0; i < n && !mustStop(stop); ++i) {
            cross[line] = squareOn(line, i);
            if (std::none_of(cross.begin(), cross.begin() + line,
                             [&](Square queen) { return attacks(queen, cross[line]); }))
                fill(line + 1);
        }
    }
};

} // namespace

std::vector<CrossFamily> crossFamilies(int n, const std::stop_token& stop) {
    CrossSearch search{n, stop};
    search.fill(0);
    return std::move(search.families);
}

} // namespace nq
