#include "app/widgets/appearance.h"

#include "app/paint/text.h"
#include "app/widgets/flat_style.h"

#include <QApplication>
#include <QFontInfo>
#include <QPixmapCache>
#include <QScreen>
#include <QStyleHints>
#include <QToolTip>

#include <algorithm>

namespace nq {
namespace {

/// What the desktop gave us, noted before we change it.
struct Desktop {
    QFont font = QApplication::font();
    bool darkPalette = QApplication::palette().color(QPalette::Window).lightness() < 128;

    Desktop() {
        // Some desktops' default is too small to read across a room, or even a desk.
        if (font.pointSizeF() > 0 && QFontInfo(font).pixelSize() < 13)
            font = scaled(font, 13.2 / QFontInfo(font).pixelSize());
        QApplication::setStyle(new FlatStyle);
        // Qt 6.4 never frees the names of the pixmaps that leave this cache, and our style needs
        // none.
        QPixmapCache::setCacheLimit(0);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                         [] { Appearance::current().apply(); });
#endif
    }

    bool prefersDark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        if (const auto scheme = QApplication::styleHints()->colorScheme();
            scheme != Qt::ColorScheme::Unknown)
            return scheme == Qt::ColorScheme::Dark;
#endif
        return darkPalette;
    }
};

const Desktop& desktop() {
    static const Desktop noted;
    return noted;
}

Appearance applied;
bool isDark = false;

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.card, colors.card);
    for (const auto role :
         {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, colors.card);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::BrightText, colors.bad);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onTone);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

} // namespace

const Appearance& Appearance::current() {
    return applied;
}

QSize Appearance::roomFor(int percent) {
    // So many characters and lines, and margins that do not grow.
    const QFontMetrics metrics(scaled(desktop().font, percent / 100.0));
    return {220 + qCeil(118 * QFontMetricsF(metrics).averageCharWidth()),
            190 + 26 * metrics.height()};
}

int Appearance::largestTextIn(const QSize& room) {
    int percent = largestText;
    while (percent > smallestText && roomFor(percent).expandedTo(room) != room)
        percent -= textStep;
    return percent;
}

void Appearance::apply() const {
    applied = *this;
    applied.textPercent = std::clamp(textPercent, smallestText, largestText);
    isDark = themeChoice == ThemeChoice::System ? desktop().prefersDark()
                                                : themeChoice == ThemeChoice::Dark;
    const QFont font = scaled(desktop().font, applied.textPercent / 100.0);
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(font);
    QToolTip::setPalette(QApplication::palette());
    QToolTip::setFont(font);
}

const Theme& theme() {
    return isDark ? Theme::dark() : Theme::light();
}

int em(const QWidget* widget, double lines) {
    return qRound(widget->fontMetrics().height() * lines);
}

} // namespace nq
