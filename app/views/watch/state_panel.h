#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/layout.h"
#include "app/views/watch/call_stack_view.h"
#include "app/views/watch/counters_view.h"
#include "app/views/watch/sets_view.h"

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
