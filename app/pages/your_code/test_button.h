#pragma once

#include "app/pages/your_code/background_judge.h"
#include "app/widgets/button.h"

namespace nq {

/// Says which of a task's tests is on show and how many pass. Its menu shows any other. In a
/// compact window it does the same for the sizes of the board.
class TestButton : public Button {
    Q_OBJECT
public:
    explicit TestButton(BackgroundJudge& judge);

private:
    void refresh();
    void fillMenu();

    BackgroundJudge& judge_;
};

} // namespace nq
