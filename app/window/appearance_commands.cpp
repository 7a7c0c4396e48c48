#include "app/window/appearance_commands.h"

#include "app/views/kit/appearance.h"

#include <QCoreApplication>
#include <QScreen>

namespace nq {
namespace {

void enlargeText(QWidget& window) {
    const QSize size = window.size();
    const QSize room = size.expandedTo(window.screen()->availableSize());
    const auto apply = [](const Appearance& appearance) {
        appearance.apply();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    };
    const Appearance before = Appearance::current();
    Appearance larger = before;
    larger.textPercent += 10;
    apply(larger);
    if (window.minimumSizeHint().expandedTo(room) != room) {
        apply(before);
        window.resize(size);
    }
}

} // namespace

void connectAppearanceCommands(Commands& commands, QWidget& window) {
    using enum Command;
    const auto on = [&](Command command, const std::function<void(Appearance&)>& edit) {
        commands.on(command, &commands, [edit] {
            Appearance appearance = Appearance::current();
            edit(appearance);
            appearance.apply();
        });
    };
    constexpr std::array themes{SystemTheme, LightTheme, DarkTheme};
    for (std::size_t i = 0; i < themes.size(); ++i)
        on(themes[i],
           [i](Appearance& appearance) { appearance.themeChoice = static_cast<ThemeChoice>(i); });
    commands.on(LargerText, &window, [&window] { enlargeText(window); });
    on(SmallerText, [](Appearance& appearance) { appearance.textPercent -= 10; });
    on(NormalText, [](Appearance& appearance) { appearance.textPercent = 100; });
    on(ReducedMotion,
       [](Appearance& appearance) { appearance.reducedMotion = !appearance.reducedMotion; });
    commands[themes[static_cast<int>(Appearance::current().themeChoice)]]->setChecked(true);
    commands[ReducedMotion]->setChecked(Appearance::current().reducedMotion);
}

} // namespace nq
