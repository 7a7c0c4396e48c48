// Saves the README's picture of the whole window.
#include "tests/support/window_driver.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const nq::Problem problem{.n = 6, .mode = nq::Mode::All};
    nq::test::WindowDriver app(problem, {1366, 730});
    app.awaitMeasured();
    app.workspace().show(problem, 466);
    const bool ready = nq::test::waitUntil(
        [&] { return app.player().idle() && !app.timeline().solutionMarks().empty(); });
    return ready && app.window->grab().save(QCoreApplication::arguments().value(1)) ? 0 : 1;
}
