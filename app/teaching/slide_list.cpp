#include "app/teaching/slide_list.h"

#include "app/base/channel.h"
#include "app/lecture/lecture.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/theme.h"
#include "app/teaching/slide_editor.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QModelIndex>
#include <QPixmap>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTextDocument>
#include <QWidget>
#include <Qt>

namespace nq {
namespace {

/// A lecture's slides as a list, with thumbnails that are drawn when they are first looked at.
class SlideModel : public QAbstractListModel {
public:
    static constexpr QSize thumbnailSize{168, 94};

    SlideModel(Lecture& lecture, QWidget* view)
        : QAbstractListModel(view), lecture_(lecture), view_(view) {
        connect(&lecture, &Lecture::changed, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : lecture_.size();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= lecture_.size())
            return {};
        const Slide& slide = lecture_.slides()[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return QStringLiteral("%1  %2").arg(QString::number(index.row() + 1), slide.name());
        case Qt::ToolTipRole: return Qt::convertFromPlainText(slide.name());
        case Qt::DecorationRole: return thumbnailOf(slide);
        default: return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) |
               (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    bool moveRows(const QModelIndex&, int from, int, const QModelIndex&, int before) override {
        lecture_.setIndex(from);
        lecture_.moveTo(before > from ? before - 1 : before);
        return true;
    }

private:
    struct Thumbnail {
        Slide slide;
        const Theme* theme = nullptr;
        QPixmap picture;
    };

    QPixmap thumbnailOf(Slide slide) const {
        constexpr std::size_t mostKept = 100;
        if (slide.place) {
            slide.title.clear();
            slide.place = slide.end();
        }
        const Theme* colors = &theme();
        for (const Thumbnail& kept : thumbnails_) {
            if (kept.slide == slide && kept.theme == colors)
                return kept.picture;
        }
        const double ratio = view_->devicePixelRatio();
        const auto draw = [=, font = view_->font()](Job& job) {
            const std::optional<SlideFrame> frame = SlideFrame::quickFirstOf(slide, job.stop());
            QImage image(thumbnailSize * 4, QImage::Format_RGB32);
            image.fill(colors->card);
            QPainter painter(&image);
            painter.setFont(font);
            if (frame)
                paintSlide(painter, image.size(), *frame, *colors);
            painter.end();
            return image.scaled(thumbnailSize * ratio, Qt::IgnoreAspectRatio,
                                Qt::SmoothTransformation);
        };
        // One at a time: each that arrives repaints the list, which asks for the next.
        if (!drawing_.busy()) {
            drawing_.post(draw, [=, this](QImage image) {
                image.setDevicePixelRatio(ratio);
                thumbnails_.push_front({slide, colors, QPixmap::fromImage(image)});
                thumbnails_.resize(std::min(thumbnails_.size(), mostKept));
                view_->update();
            });
        }
        return {};
    }

    Lecture& lecture_;
    QWidget* view_;
    mutable std::deque<Thumbnail> thumbnails_;
    mutable Channel drawing_{Channel::Priority::Low};
};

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

SlideList::SlideList(Lecture& lecture, SlideNavigator& navigator) {
    setAccessibleName(tr("Slides"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setItemDelegate(new SlideDelegate(this));
    setModel(new SlideModel(lecture, viewport()));
    setMinimumWidth(SlideModel::thumbnailSize.width() + 22);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    const auto visit = [this, &navigator](const QModelIndex& index) {
        if (isFollowing_ || !index.isValid())
            return;
        navigator.visit(index.row());
        emit visited();
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=](const QItemSelection& chosen) { visit(chosen.indexes().value(0)); });
    connect(this, &QListView::clicked, this, visit);
    for (const auto signal : {&Lecture::changed, &Lecture::indexChanged}) {
        connect(&lecture, signal, this, [this, &lecture] {
            const QScopedValueRollback told(isFollowing_, true);
            setCurrentIndex(model()->index(lecture.index(), 0));
        });
    }
}

SlideStrip::SlideStrip(WindowState& state, SlideNavigator& navigator)
    : undoing_(state.actions, CommandScope::Rank::Slides),
      saving_(state.actions, CommandScope::Rank::Slides) {
    using enum Command;
    const Commands& actions = state.actions;
    auto* list = new SlideList(state.lecture, navigator);
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions(slideActions(actions));
    QLabel* hint = paragraph(tr("Set up what you want to show, and press + Slide."));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* ground = backdrop(row({new Card(
        column({row({new Button(actions[AddSlide]),
                     new Button(actions[PresentFromHere], Button::Look::Primary), Stretch()},
                    {}, 6),
                hint, list},
               {6, 6, 2, 6}))}));
    ground->layout()->setContentsMargins(8, 8, 0, 8);
    setLayout(row({ground}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    hide();

    new QShortcut(Qt::Key_Delete, list, actions[RemoveSlide], &QAction::trigger,
                  Qt::WidgetShortcut);
    connect(list, &SlideList::visited, list, qOverload<>(&QWidget::setFocus));
    connect(&state.lecture, &nq::Lecture::changed, hint,
            [hint, &state] { hint->setVisible(state.lecture.size() == 0); });

    undoing_.borrow(state.commands, {Undo, Redo});
    saving_.borrow(state.commands, {Save, SaveAs});
    const auto offerSaving = [this, &navigator] {
        saving_.setActive(!isHidden() && (undoing_.isActive() || navigator.isOnSlide()));
    };
    const auto refresh = [=, this, &state] {
        setVisible(state.actions[Lecture]->isChecked() && !shape().isPhone &&
                   !state.isPresenting());
        offerSaving();
    };
    state.commands.on(Lecture, this, refresh);
    connect(actions[Lecture], &QAction::toggled, this, refresh);
    connect(&navigator, &SlideNavigator::changed, this, refresh);
    followShape(this, refresh);
    connect(qApp, &QApplication::focusChanged, this, [=, this](const QWidget*, QWidget* now) {
        // A menu or a dialog only borrows the focus.
        if (now == nullptr || now->window() != window() || qobject_cast<QMenuBar*>(now) != nullptr)
            return;
        undoing_.setActive(isAncestorOf(now));
        offerSaving();
    });
}

} // namespace nq
