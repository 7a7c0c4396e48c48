#pragma once

#include "app/paint/board_painter.h"
#include "app/paint/theme.h"
#include "app/run/moment.h"

#include <QPainter>

namespace nq {

// The calls that are under way, each beside its row of the board.

struct CallsLayout {
    /// Beside the board's rows, from the first to the last.
    QRectF area;
    int n = 0;
    /// The room under those for the call that finds every row filled.
    double below = 0;
    QFont font;

    /// A call's place, indented by its depth.
    QRectF slotOf(const Call& call, int depth) const;
    /// The slots are too low for words.
    bool thin() const;
    /// The pixels in which the pictures of two stacks can differ.
    QRegion differenceOf(const std::vector<Call>& before, const std::vector<Call>& after) const;
};

/// "waiting on line 16", "returns False".
QString statusOf(const Call& call);

/// Where there is no room for words, only the innermost call and the chosen one keep theirs.
void paintCalls(QPainter& painter, const CallsLayout& layout, const std::vector<Call>& calls,
                std::optional<int> chosen, const Theme& theme);

/// For screen readers, a line each.
QString spokenCalls(const std::vector<Call>& calls);

} // namespace nq
