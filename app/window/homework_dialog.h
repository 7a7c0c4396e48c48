#pragma once

#include "app/lecture/homework.h"
#include "app/pages/watch/workspace.h"

#include <QDialog>

namespace nq {

/// Chooses an exercise, then asks for a file and writes the sheet and its keys in the background.
class HomeworkDialog : public QDialog {
    Q_OBJECT
public:
    /// `puzzle` is offered too, if there is one.
    HomeworkDialog(QWidget* parent, Workspace& workspace, const std::optional<Position>& puzzle);

private:
    void askForFile(const Homework& homework);

    Workspace& workspace_;
};

} // namespace nq
