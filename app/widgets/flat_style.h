#pragma once

#include <QPainter>
#include <QProxyStyle>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QStyleOptionComplex>

namespace nq {

/// Fusion without its gradients and bevels, in the theme's colours.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

inline constexpr double controlRadius = 6;
/// The height of a button or a field, in lines of text.
inline constexpr double controlLines = 1.85;

void paintFocusRing(QPainter& painter, const QRectF& rect);

} // namespace nq
