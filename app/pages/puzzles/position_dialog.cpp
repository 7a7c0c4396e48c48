#include "app/pages/puzzles/position_dialog.h"

#include "app/pages/window_state.h"
#include "app/widgets/appearance.h"
#include "app/widgets/board_view.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QPushButton>

namespace nq {

PositionDialog::PositionDialog(QWidget* parent, const WindowState& state)
    : QDialog(parent),
      source_(new TextSource(reader_, state,
                             tr("Paste one position: chess squares such as b4 d5, a FEN, a grid, a "
                                "list of columns, or a CSPLib .param file."),
                             new Button(tr("Open…"), [this] {
                                 Dialogs::askForFileToOpen(
                                     this, tr("Open a position"), {},
                                     [this](const QString& path, int) { source_->openFile(path); });
                             }))) {
    auto* preview = new BoardView(tr("The position as read"));
    QDialogButtonBox* buttons = Dialogs::buttons(this, tr("Use this position"), [this] {
        emit positionChosen(Reader::positionOf(*reader_.position()));
        accept();
    });
    QPushButton* use = buttons->button(QDialogButtonBox::Ok);
    preview->setMinimumSize(em(this, 17), em(this, 17));
    preview->setFocusPolicy(Qt::NoFocus);
    use->setEnabled(false);
    setLayout(
        column({stackedIf(&Shape::isUpright, row({source_, preview})), buttons}, {14, 14, 14, 14}));

    source_->setFocus();

    connect(source_, &TextSource::fileOffered, source_, &TextSource::receive);
    connect(&reader_, &BackgroundReader::changed, this,
            [=, this, firstNumber = state.coordinates().firstNumber] {
                use->setEnabled(reader_.position().has_value());
                BoardScene scene = reader_.position()
                                       ? BoardScene::of(Reader::positionOf(*reader_.position()))
                                       : BoardScene();
                scene.coordinates.firstNumber = firstNumber;
                preview->setScene(scene);
            });
}

} // namespace nq
