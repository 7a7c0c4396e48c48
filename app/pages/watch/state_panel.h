#pragma once

#include "app/pages/watch/call_stack_view.h"
#include "app/pages/watch/counters_view.h"
#include "app/pages/watch/sets_view.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/layout.h"

namespace nq {

/// What the program holds at this moment: its sets, its call stack and its counts.
class StatePanel : public Card {
    Q_OBJECT

public:
    explicit StatePanel(Workspace& workspace);

signals:
    void queenChosen(std::optional<nq::Square> square);

private:
    void showMoment();

    Workspace& workspace_;
    SetsView* sets_;
    CallStackView* stack_;
    CountersView* counters_;
};

} // namespace nq
