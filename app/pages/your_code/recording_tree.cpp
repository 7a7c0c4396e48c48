#include "app/pages/your_code/recording_tree.h"

#include "app/pages/watch/nodes_view.h"
#include "app/paint/grid_painter.h"
#include "app/widgets/appearance.h"
#include "app/widgets/key_view.h"
#include "app/widgets/layout.h"

#include <QBoxLayout>

namespace nq {
namespace {

class GridView : public Canvas {
public:
    explicit GridView(const Workspace& workspace)
        : Canvas(QAccessible::StaticText, tr("Grid")), workspace_(workspace) {}

    QString spokenValue() const override { return grid() ? spokenGrid(*grid()) : QString(); }

protected:
    void paint(QPainter& painter) override {
        if (grid())
            paintGrid(painter, rect(), *grid(), theme());
    }

private:
    const std::optional<GridScene>& grid() const { return workspace_.moment().grid; }

    const Workspace& workspace_;
};

} // namespace

QWidget* recordingTree(Workspace& workspace, const BoardView& board) {
    auto* grid = new GridView(workspace);
    auto* tree = new NodesView(workspace);
    tree->lineUpWith(board);
    tree->setShowsAhead(true);
    auto* key = new KeyView(tr("Key to the tree"), [tree, &workspace] {
        Key all = workspace.moment().grid ? keyOf(*workspace.moment().grid, theme()) : Key();
        addToKey(all, tree->key());
        return all;
    });
    QHBoxLayout* pictures = row({grid, tree}, {}, 0);
    pictures->setStretch(0, 4);
    pictures->setStretch(1, 5);
    QVBoxLayout* parts = column({pictures, key}, {}, 0);
    parts->setStretch(0, 1);
    grid->hide();
    QObject::connect(tree, &TreeCanvas::keyChanged, key, &KeyView::refresh);
    QObject::connect(&workspace, &Workspace::shownChanged, grid, [grid, &workspace] {
        grid->setVisible(workspace.moment().grid.has_value());
        grid->update();
    });
    return boxed(parts);
}

} // namespace nq
