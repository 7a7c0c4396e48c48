// The choices that every widget obeys: theme, text size and motion.
#pragma once

#include "app/paint/theme.h"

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

    ThemeChoice themeChoice = ThemeChoice::System;
    int textPercent = 100;
    bool reducedMotion = false;

    static const Appearance& current();
    /// Restyles the whole application.
    void apply() const;
};

const Theme& theme();
/// A length in pixels that grows with the widget's text. One unit is a line's height.
int em(const QWidget* widget, double lines = 1);

} // namespace nq
