#pragma once

#include "app/algorithms/algorithm.h"
#include "app/algorithms/standings.h"
#include "app/widgets/board_view.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

namespace nq {

/// One strategy in a race: its name and what it does above its board, and its counts below.
class LaneCard : public Card {
    Q_OBJECT

public:
    explicit LaneCard(const QString& name);

    BoardView& board() const { return *board_; }
    void display(const Standings::Lane& lane);
    /// All lanes are given one width, so that their boards line up.
    void fitTo(int width);

private:
    QLabel* summary_;
    BoardView* board_;
    LiveLabel* placed_;
    LiveLabel* checked_;
    LiveLabel* result_;
};

} // namespace nq
