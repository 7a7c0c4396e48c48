#include "app/widgets/variables_view.h"

#include "app/base/numbers.h"
#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace nq {

VariablesView::VariablesView() : Canvas(QAccessible::StaticText, tr("Variables")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QWidget* VariablesView::scrolling() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_ = nq::scrolling(this);
    scroller_->setAccessibleName(accessibleName());
    scroller_->setFocusPolicy(Qt::TabFocus);
    return scroller_;
}

void VariablesView::display(const Moment& moment, bool hideAnswers) {
    std::vector<Variable> rows = moment.variables;
    for (Variable& row : rows) {
        row.revealsAnswer = row.revealsAnswer && hideAnswers;
        if (row.revealsAnswer) {
            row.members.clear();
            row.text = tr("hidden");
            row.tone = row.form == Variable::Form::Text ? Tone::Plain : row.tone;
        }
    }
    const BoardScene board{.n = moment.board.n, .coordinates = moment.board.coordinates};
    if (rows == rows_ && board == board_)
        return;
    rows_ = std::move(rows);
    board_ = board;
    arrange();
    auto shown = std::ranges::find(rows_, Tone::Bad, &Variable::tone);
    if (shown == rows_.end())
        shown = std::ranges::find_if(rows_,
                                     [](const Variable& each) { return each.tone != Tone::Plain; });
    if (scroller_ != nullptr && shown != rows_.end()) {
        const QPoint focus = layout_.focusOf(*shown, shown - rows_.begin()).center().toPoint();
        scroller_->ensureVisible(focus.x(), focus.y(), em(this, 2), em(this, 1.2));
    }
}

/// The room for a scroll bar is always left, so that its coming moves nothing.
void VariablesView::arrange() {
    const QSize room =
        scroller_ == nullptr
            ? size()
            : QSize(scroller_->width() - scroller_->verticalScrollBar()->sizeHint().width() - 2,
                    QWIDGETSIZE_MAX);
    layout_ = {rows_, room, font()};
    if (scroller_ != nullptr)
        setMinimumSize(layout_.size.toSize().expandedTo({0, 0}));
    update();
}

QSize VariablesView::sizeHint() const {
    return {0, em(this, 5.8)};
}

QString VariablesView::spokenValue() const {
    QStringList parts;
    for (const Variable& row : rows_) {
        QStringList values;
        for (const int value : row.members)
            values << signedNumber(value);
        if (row.form == Variable::Form::Text)
            parts << (row.name.endsWith(u':') ? tr("%1 %2.") : tr("%1 = %2."))
                         .arg(row.name, row.text);
        else
            parts << tr("%1: %2.").arg(row.name, row.revealsAnswer  ? tr("hidden")
                                                 : values.isEmpty() ? tr("empty")
                                                                    : values.join(tr(", ")));
    }
    return parts.join(u' ');
}

void VariablesView::paint(QPainter& painter) {
    paintVariables(painter, layout_, rows_, board_, theme());
}

void VariablesView::changeEvent(QEvent* event) {
    Canvas::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        arrange();
}

} // namespace nq
