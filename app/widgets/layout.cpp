#include "app/widgets/layout.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <QScrollArea>

namespace nq {
namespace {

template <class Box>
Box* filledBox(std::initializer_list<Item> items, const QMargins& margins, int spacing) {
    auto* box = new Box;
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const Item& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget);
        else if (const auto* layout = std::get_if<QLayout*>(&item))
            box->addLayout(*layout);
        else
            box->addStretch(1);
    }
    return box;
}

class Hairline : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), theme().border); }
};

} // namespace

QHBoxLayout* row(std::initializer_list<Item> items, const QMargins& margins, int spacing) {
    return filledBox<QHBoxLayout>(items, margins, spacing);
}

QVBoxLayout* column(std::initializer_list<Item> items, const QMargins& margins, int spacing) {
    return filledBox<QVBoxLayout>(items, margins, spacing);
}

QWidget* boxed(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter* split(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, share] : shares) {
        splitter->addWidget(widget);
        sizes << share * 100;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QWidget* hairline() {
    auto* line = new Hairline;
    line->setFixedHeight(1);
    return line;
}

QWidget* backdrop(QLayout* layout) {
    QWidget* widget = boxed(layout);
    layout->setContentsMargins(8, 8, 8, 8);
    widget->setBackgroundRole(QPalette::AlternateBase);
    widget->setAutoFillBackground(true);
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return widget;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::WindowText);
    label->setText(text);
    return label;
}

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text);
    // Only the weight is set, so the size still follows the application's.
    label->setFont(bold(QFont()));
    return label;
}

Card::Card(QLayout* layout, std::optional<Tone> tone) : tone_(tone) {
    setLayout(layout);
    setBackgroundRole(QPalette::Window);
}

void Card::paintEvent(QPaintEvent*) {
    const Theme& colors = theme();
    QPainter painter(this);
    if (tone_)
        fillRounded(painter, rect(), 6, colors.tint(*tone_));
    else
        fillRounded(painter, rect(), 8, colors.card, QPen(colors.border, 1));
}

} // namespace nq
