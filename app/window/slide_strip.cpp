#include "app/window/slide_strip.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/window/slide_model.h"

#include <QAbstractItemDelegate>
#include <QAbstractItemView>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QKeySequence>
#include <QModelIndex>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyleOptionViewItem>

namespace nq {

namespace {

class SlideDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return SlideModel::thumbnailSize + QSize(8, option.fontMetrics.height() + 16);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(4, 4), SlideModel::thumbnailSize);
        painter->drawPixmap(picture.topLeft(), index.data(Qt::DecorationRole).value<QPixmap>());
        fillRounded(*painter, picture.adjusted(-3, -3, 3, 3), 6, Qt::transparent,
                    isCurrent ? QPen(theme().accent, 2.5) : QPen(theme().border, 1));
        painter->setFont(isCurrent ? bold(option.font) : option.font);
        painter->setPen(theme().text);
        writeLine(*painter,
                  QRect(picture.bottomLeft() + QPoint(0, 5),
                        QSize(picture.width(), option.fontMetrics.height())),
                  Qt::AlignLeft,
                  painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                    picture.width()));
    }
};

} // namespace

QList<QAction*> slideActions(const Commands& commands) {
    using enum Command;
    return commands[{RenameSlide, UpdateSlide, EndSlideHere, BoardOnlySlide, DuplicateSlide,
                     RemoveSlide, SlideEarlier, SlideLater, UndoSlides, RedoSlides}];
}

SlideStrip::SlideStrip(Lecture& lecture, SlideNavigator& navigator, Commands& commands)
    : Card(column({}, {6, 6, 2, 6}, 6)), lecture_(lecture), commands_(commands),
      list_(new QListView),
      hint_(paragraph(tr("Set up what you want to show, and press + Slide. For a range, step on "
                         "and choose Edit › End It at This Step."))) {
    list_->setAccessibleName(tr("Slides"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setItemDelegate(new SlideDelegate(list_));
    list_->setModel(new SlideModel(lecture, list_->viewport()));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(slideActions(commands));
    list_->installEventFilter(this);
    auto* editing = new QMenu;
    editing->addActions(slideActions(commands));
    static_cast<QBoxLayout*>(layout())->addLayout(column(
        {row({new Button(commands[Command::AddSlide]),
              new Button(commands[Command::PresentFromHere], Button::Look::Primary), Stretch()},
             {}, 6),
         hint_, list_, row({new Button(tr("Edit"), editing), Stretch()})}));
    list_->setMinimumWidth(SlideModel::thumbnailSize.width() + 22);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    const auto visit = [this, &navigator](const QModelIndex& index) {
        if (following_ || !index.isValid())
            return;
        navigator.visit(index.row());
        list_->setFocus();
    };
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=](const QItemSelection& chosen) { visit(chosen.indexes().value(0)); });
    connect(list_, &QListView::clicked, this, visit);
    connect(&lecture, &Lecture::changed, this, &SlideStrip::showPlace);
    connect(&lecture, &Lecture::placeChanged, this, &SlideStrip::showPlace);
}

void SlideStrip::showPlace() {
    const QScopedValueRollback told(following_, true);
    list_->setCurrentIndex(list_->model()->index(lecture_.place(), 0));
    hint_->setVisible(lecture_.size() == 0);
}

bool SlideStrip::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoes = key->matches(QKeySequence::Undo);
    if (!undoes && key->key() != Qt::Key_Delete)
        return false;
    if (event->type() == QEvent::KeyPress)
        commands_[undoes ? Command::UndoSlides : Command::RemoveSlide]->trigger();
    event->accept();
    return true;
}

} // namespace nq
