// The Your code page, as a person uses it.
#pragma once

#include "app/pages/your_code/your_code_page.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nq::test {

/// In the place of the whole program.
inline void paste(WindowDriver& app, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    app.press("Ctrl+2 Ctrl+A Ctrl+V");
}

inline bool settles(WindowDriver& app) {
    auto& page = app.find<YourCodePage>();
    return waitUntil([&] {
        return !page.judge().busy() && page.workspace().player.idle() &&
               page.workspace().timeline.complete();
    });
}

inline bool does(WindowDriver& app, const QString& keys) {
    app.press(keys);
    return settles(app);
}

} // namespace nq::test
