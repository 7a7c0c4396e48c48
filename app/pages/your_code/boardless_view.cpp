#include "app/pages/your_code/boardless_view.h"

#include "app/pages/your_code/call_tree_view.h"
#include "app/paint/calls_painter.h"
#include "app/paint/variables_painter.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"
#include "app/widgets/layout.h"

#include <QBoxLayout>

namespace nq {

namespace {

/// A part of the moment on show.
class MomentCanvas : public Canvas {
public:
    MomentCanvas(const Workspace& workspace, QAccessible::Role role, const QString& name)
        : Canvas(role, name), workspace_(workspace) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        connect(&workspace, &Workspace::shownChanged, this, [this] { update(); });
    }

protected:
    const Moment& moment() const { return workspace_.moment(); }

private:
    const Workspace& workspace_;
};

class GridView : public MomentCanvas {
public:
    explicit GridView(const Workspace& workspace)
        : MomentCanvas(workspace, QAccessible::StaticText, BoardlessView::tr("Grid")) {}

    QString spokenValue() const override {
        QStringList lines;
        const Variable grid = moment().grid.value_or(Variable());
        for (const std::vector<Table::Cell>& cells : grid.table.rows) {
            QStringList words;
            for (const Table::Cell& cell : cells)
                words << (cell.tone == Tone::Active
                              ? BoardlessView::tr("%1 (changed)").arg(cell.text)
                              : cell.text);
            lines << words.join(u' ');
        }
        return lines.join(u'\n');
    }

protected:
    void paint(QPainter& painter) override {
        if (const std::optional<Variable>& grid = moment().grid)
            paintGrid(painter, rect(), *grid, theme());
    }
};

class CallStackView : public MomentCanvas {
public:
    explicit CallStackView(const Workspace& workspace)
        : MomentCanvas(workspace, QAccessible::StaticText, BoardlessView::tr("Calls")) {}

    QString spokenValue() const override { return spokenCalls(moment().calls); }

protected:
    void paint(QPainter& painter) override {
        paintCallStack(painter, rect(), moment().calls, theme());
    }
};

} // namespace

BoardlessView::BoardlessView(Workspace& workspace, const BackgroundJudge& judge)
    : grid_(new GridView(workspace)), tree_(new CallTreeView(workspace, judge)) {
    auto* parts = new QHBoxLayout(this);
    parts->setContentsMargins(0, 4, 0, 0);
    parts->addWidget(grid_, 3);
    parts->addWidget(tree_, 4);
    parts->addWidget(new CallStackView(workspace), 2);
}

void BoardlessView::showTree(bool isTree) {
    grid_->setVisible(!isTree);
    tree_->setVisible(isTree);
}

} // namespace nq
