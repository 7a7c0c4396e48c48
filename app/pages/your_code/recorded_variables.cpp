#include "app/pages/your_code/recorded_variables.h"

#include "app/widgets/appearance.h"

#include <QEvent>
#include <QScrollBar>

namespace nq {

class RecordedVariables::Sheet : public Canvas {
public:
    explicit Sheet(const RecordedVariables& owner)
        : Canvas(QAccessible::StaticText, RecordedVariables::tr("Variables")), owner_(owner) {}

    QString spokenValue() const override {
        QStringList parts;
        for (const Variable& variable : owner_.variables_)
            parts << variable.name + " = " + variable.text + u'.';
        return parts.join(u' ');
    }

protected:
    void paint(QPainter& painter) override {
        paintVariables(painter, owner_.layout_, owner_.variables_, theme());
    }

private:
    const RecordedVariables& owner_;
};

RecordedVariables::RecordedVariables() {
    setAccessibleName(tr("Variables"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setWidgetResizable(true);
    setWidget(new Sheet(*this));
}

void RecordedVariables::display(const std::vector<Variable>& variables) {
    if (variables == variables_)
        return;
    variables_ = variables;
    arrange();
    auto shown = std::ranges::find(variables_, Tone::Bad, &Variable::tone);
    if (shown == variables_.end())
        shown = std::ranges::find_if(variables_,
                                     [](const Variable& each) { return each.tone != Tone::Plain; });
    if (shown != variables_.end()) {
        const QPoint focus = layout_.focusOf(*shown, shown - variables_.begin()).center().toPoint();
        ensureVisible(focus.x(), focus.y(), em(this, 2), em(this, 1.2));
    }
}

/// The room for a scroll bar is always left, so that its coming moves nothing.
void RecordedVariables::arrange() {
    layout_ = {variables_,
               static_cast<double>(width() - verticalScrollBar()->sizeHint().width() - 2), font()};
    widget()->setMinimumSize(layout_.size.toSize().expandedTo({0, 0}));
    widget()->update();
}

void RecordedVariables::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

void RecordedVariables::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        arrange();
}

} // namespace nq
