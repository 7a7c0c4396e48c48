#include "app/paint/theme.h"

namespace nq {

const Theme& Theme::light() {
    static const Theme theme{.window = 0xf3f4f6,
                             .card = 0xffffff,
                             .border = 0xdde1e7,
                             .well = 0xf0f2f5,
                             .highlight = 0xfff4c7,
                             .waiting = 0xe8eefc,
                             .text = 0x1c2330,
                             .muted = 0x5d6675,
                             .faint = 0x858e9e,
                             .onTone = 0xffffff,
                             .accent = 0x2560e0,
                             .column = 0x006ba8,
                             .falling = 0xb24a00,
                             .rising = 0x94448c,
                             .good = 0x007654,
                             .bad = 0xc22a2a,
                             .marked = 0x7d6200,
                             .lightSquare = 0xf6f1e5,
                             .darkSquare = 0xe9dfc8,
                             .queen = 0x1c2330,
                             .keyword = 0x3b3fb8,
                             .literal = 0x2b6e2f};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.window = 0x13161b,
                             .card = 0x1d2128,
                             .border = 0x323844,
                             .well = 0x282d37,
                             .highlight = 0x3b3620,
                             .waiting = 0x263248,
                             .text = 0xe6e9ee,
                             .muted = 0xa3adbb,
                             .faint = 0x737f93,
                             .onTone = 0x0e1420,
                             .accent = 0x7aa7ff,
                             .column = 0x5cb8ec,
                             .falling = 0xffa05c,
                             .rising = 0xe3a0db,
                             .good = 0x45d3a3,
                             .bad = 0xff8b8b,
                             .marked = 0xe8c84a,
                             .lightSquare = 0x39404d,
                             .darkSquare = 0x2e343f,
                             .queen = 0xf4f1e8,
                             .keyword = 0xb0b4ff,
                             .literal = 0x9fd89a};
    return theme;
}

QColor Theme::color(Tone tone) const {
    return std::array{
        column, falling, rising, muted, accent, good, bad, marked}[static_cast<int>(tone)];
}

QColor Theme::tint(Tone tone) const {
    return mixed(card, color(tone), .08);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const auto mix = [=](int a, int b) { return qRound(a + (b - a) * amount); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace nq
