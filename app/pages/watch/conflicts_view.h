#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/canvas.h"

namespace nq {

/// Local search's conflicts over time, in the place of a tree. A click goes to the step.
class ConflictsView : public Canvas {
    Q_OBJECT

public:
    explicit ConflictsView(Workspace& workspace);

    QString spokenValue() const override;

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    Workspace& workspace_;
    std::vector<int> conflicts_;
    Channel channel_{Channel::Priority::Low};
};

} // namespace nq
