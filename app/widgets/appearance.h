// The choices that every widget obeys: theme, text size and motion.
#pragma once

#include "app/paint/theme.h"
#include "solver/names.h"

#include <QSize>
#include <QWidget>

namespace nq {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

template <>
struct Names<ThemeChoice> {
    static constexpr std::array list{"system", "light", "dark"};
};

struct Appearance {
    static constexpr int smallestText = 80;
    static constexpr int largestText = 200;
    static constexpr int textStep = 10;

    ThemeChoice themeChoice = ThemeChoice::System;
    int textPercent = 100;
    bool reducedMotion = false;

    static const Appearance& current();
    /// The window, with its title bar, that the fullest page needs at a size of text.
    static QSize roomFor(int percent);
    /// The least window, without its title bar, that has the usual layout at this size of text.
    QSize roomyWindow() const { return roomFor(textPercent) - QSize(85, 70); }
    /// The largest text at which every page fits a window of this size.
    static int largestTextIn(const QSize& room);
    /// Restyles the whole application.
    void apply() const;
};

const Theme& theme();

/// A length in pixels that grows with the widget's text. One unit is a line's height.
int em(const QWidget* widget, double lines = 1);

} // namespace nq
