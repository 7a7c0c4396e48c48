#pragma once

#include "app/base/sentence.h"

#include <QColor>

namespace nq {

/// Every colour of the product. The three lines' colours follow Okabe and Ito's palette for
/// colour-blind eyes, darkened or lightened until they can carry text.
struct Theme {
    QColor window, card, border, well;
    /// Behind the line that runs, and behind those that wait.
    QColor highlight, waiting;
    QColor text, muted, faint;
    /// Text on any of the tones.
    QColor onTone;
    QColor accent, column, falling, rising, good, bad;
    /// For what is neither right nor wrong: slides, waiting calls, boards that a mistake accepts.
    QColor marked;
    QColor lightSquare, darkSquare, queen;
    QColor keyword, literal;

    static const Theme& light();
    static const Theme& dark();

    QColor color(Tone tone) const;
    /// The ground of a banner.
    QColor tint(Tone tone) const;
};

QColor faded(QColor color, double opacity);
/// `amount` of the way from one colour to the other, and opaque.
QColor mixed(const QColor& from, const QColor& to, double amount);

} // namespace nq
