#pragma once

#include "app/pages/your_code/background_judge.h"

#include <QWidget>

namespace nq {

/// A recording that has no board: its grid or its tree of calls, beside the calls that are under
/// way.
class BoardlessView : public QWidget {
    Q_OBJECT

public:
    BoardlessView(Workspace& workspace, const BackgroundJudge& judge);

    void showTree(bool isTree);

private:
    QWidget* grid_;
    QWidget* tree_;
};

} // namespace nq
