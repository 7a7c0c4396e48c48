#include "app/widgets/flat_style.h"

#include "app/paint/sprites.h"
#include "app/widgets/appearance.h"
#include "app/widgets/shape.h"

#include <QAbstractSpinBox>
#include <QStyle>
#include <QStyleOption>
#include <QStyleOptionMenuItem>
#include <QStyleOptionProgressBar>
#include <QStyleOptionSpinBox>

namespace nq {
namespace {

void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    fillRounded(painter, option.rect, controlRadius, fill,
                QPen(focused ? theme().accent : theme().border, focused ? 2 : 1));
}

void paintChevron(QPainter& painter, const QPointF& centre, bool up, bool enabled) {
    const double rise = up ? -1.75 : 1.75;
    strokeLine(painter, QPolygonF({{-3.5, -rise}, {0, rise}, {3.5, -rise}}).translated(centre),
               enabled ? theme().muted : theme().border, 1.5);
}

void paintSign(QPainter& painter, const QPointF& centre, bool isPlus, bool enabled) {
    const QColor ink = enabled ? theme().text : theme().border;
    painter.fillRect(QRectF(-6, -1, 12, 2).translated(centre), ink);
    if (isPlus)
        painter.fillRect(QRectF(-1, -6, 2, 12).translated(centre), ink);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const Theme& colors = theme();
    const bool on = option.state.testFlag(QStyle::State_On);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const QRectF box = option.rect;
    fillRounded(painter, box, 3, on ? colors.accent : colors.card,
                focused ? QPen(colors.text, 2) : QPen(on ? colors.accent : colors.muted, 1));
    if (!on)
        return;
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x, y) * box.height();
    };
    strokeLine(painter, QPolygonF({at(.27, .53), at(.44, .69), at(.73, .33)}), colors.onTone,
               box.height() / 8);
}

} // namespace

void paintFocusRing(QPainter& painter, const QRectF& rect) {
    fillRounded(painter, rect, controlRadius, Qt::transparent, QPen(theme().accent, 2));
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const bool hovered = option->state.testFlag(State_MouseOver);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintField(*painter, *option, hovered ? theme().well : theme().card);
    case PE_Frame:
        painter->setPen(option->state.testFlag(State_HasFocus) ? theme().accent : theme().border);
        return painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    case PE_FrameLineEdit: return paintField(*painter, *option, Qt::transparent);
    case PE_FrameFocusRect:
    case PE_PanelScrollAreaCorner: return;
    case PE_IndicatorCheckBox: return paintCheckBox(*painter, *option);
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_Splitter:
    case CE_MenuBarEmptyArea: return;
    case CE_MenuBarItem:
        if (option->state.testFlag(State_Selected))
            fillRounded(*painter, option->rect, 4, theme().well);
        return drawItemText(
            painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette, true,
            qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::WindowText);
    case CE_MenuItem: {
        // Fusion would make the check box as high as the finger's whole target.
        QStyleOptionMenuItem entry = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const int spare = (entry.rect.height() - entry.fontMetrics.height() - 8) / 2;
        if (shape().isCompact && spare > 0)
            entry.rect.adjust(0, spare, 0, -spare);
        return QProxyStyle::drawControl(element, &entry, painter, widget);
    }
    case CE_ProgressBarGroove: return fillRounded(*painter, option->rect, 3, theme().border);
    case CE_ProgressBarContents: {
        const auto& bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        QRectF done = bar.rect;
        done.setWidth(done.width() * std::max(0, bar.progress) / std::max(1, bar.maximum));
        return fillRounded(*painter, done, 3, theme().accent);
    }
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    const bool enabled = option->state.testFlag(State_Enabled);
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option, theme().card);
        return paintChevron(*painter, part(SC_ComboBoxArrow).center() - QPointF(3, 0), false,
                            enabled);
    case CC_SpinBox: {
        const auto steps = qstyleoption_cast<const QStyleOptionSpinBox*>(option)->stepEnabled;
        paintField(*painter, *option, theme().card);
        if (shape().isCompact) {
            paintSign(*painter, part(SC_SpinBoxDown).center(), false,
                      steps.testFlag(QAbstractSpinBox::StepDownEnabled));
            return paintSign(*painter, part(SC_SpinBoxUp).center(), true,
                             steps.testFlag(QAbstractSpinBox::StepUpEnabled));
        }
        paintChevron(*painter, part(SC_SpinBoxUp).center() + QPointF(-2, 1), true,
                     steps.testFlag(QAbstractSpinBox::StepUpEnabled));
        return paintChevron(*painter, part(SC_SpinBoxDown).center() - QPointF(2, 2), false,
                            steps.testFlag(QAbstractSpinBox::StepDownEnabled));
    }
    case CC_ScrollBar:
        painter->fillRect(option->rect, theme().card);
        if (enabled && part(SC_ScrollBarSlider) != QRectF(option->rect)) {
            fillRounded(*painter, part(SC_ScrollBarSlider).adjusted(3, 2, -3, -2), 3,
                        faded(theme().faint, option->state.testFlag(State_MouseOver) ? 1 : .6));
        }
        return;
    case CC_Slider: {
        const QPointF knob(part(SC_SliderHandle).center().x(), QRectF(option->rect).center().y());
        fillRounded(*painter, {2.0, knob.y() - 2, option->rect.width() - 4.0, 4}, 2,
                    theme().border);
        fillRounded(*painter, {knob - QPointF(7, 7), QSizeF(14, 14)}, 7, theme().accent);
        if (option->state.testFlag(State_HasFocus))
            fillRounded(*painter, {knob - QPointF(3, 3), QSizeF(6, 6)}, 3, theme().card);
        return;
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    // For a finger, a number stands between a minus and a plus.
    if (control == CC_SpinBox && shape().isCompact) {
        const int beside = option->rect.width() - Shape::fingerSize;
        return part == SC_SpinBoxDown ? option->rect.adjusted(0, 0, -beside, 0)
               : part == SC_SpinBoxUp ? option->rect.adjusted(beside, 0, 0, 0)
               : part == SC_SpinBoxEditField
                   ? option->rect.adjusted(Shape::fingerSize, 2, -Shape::fingerSize, -2)
                   : option->rect;
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(6, 0, 0, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (type == CT_ItemViewItem || type == CT_CheckBox ||
        (type == CT_MenuItem && entry->menuItemType != QStyleOptionMenuItem::Separator))
        return shape().target(usual);
    if (type == CT_SpinBox && shape().isCompact)
        return shape().target({size.width(), 0}) + QSize(2 * Shape::fingerSize, 0);
    if (type != CT_ComboBox && type != CT_SpinBox && type != CT_PushButton && type != CT_LineEdit)
        return usual;
    return shape().target(
        {usual.width() + 14, qRound(option->fontMetrics.height() * controlLines)});
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 12;
    case PM_SplitterWidth: return 8;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    // Only that kind of list takes the height of its rows from the style.
    case SH_ComboBox_Popup: return shape().isCompact ? 1 : 0;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace nq
