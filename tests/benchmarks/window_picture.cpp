// Saves the manual's pictures of the window. Its argument is the folder of the manual.
#include "app/confinement/system.h"
#include "app/pages/marking/marking_page.h"
#include "app/pages/your_code/your_code_page.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

constexpr QSize laptop(1280, 700);

void save(
    WindowDriver& app, const QString& name,
    const std::function<bool()>& isReady = [] { return true; }) {
    if (!waitUntil([&] { return isReady() && app.window->pages().current().isSettled(); }))
        qFatal("%s never came about", qPrintable(name));
    // Queens glide and thumbnails are drawn for a moment, and neither tells when it has ended.
    QTest::qWait(800);
    if (!app.window->grab().save(QCoreApplication::arguments().value(1) + "/pictures/" + name +
                                 ".png"))
        qFatal("%s cannot be saved", qPrintable(name));
}

void saveWatching(const QString& name, const QSize& size) {
    const Problem problem{.n = 6, .mode = Mode::All};
    WindowDriver app(problem, size);
    app.awaitMeasured();
    app.workspace().show(problem, 466);
    save(app, name);
}

void saveStudentsPages(const QString& examples) {
    WindowDriver app({}, laptop);
    app.trigger(PageKind::Code);
    app.click("Start in Python");
    save(app, "problem");
    app.drop(examples + "/queens.py");
    app.trigger(Command::RunProgram);
    save(app, "your-code", [&] { return !app.find<YourCodePage>().judge().busy(); });
}

void saveLecturersPages(const QString& examples) {
    WindowDriver app({}, laptop);
    app.drop(examples + "/week3");
    if (!waitUntil([&] { return app.shows("Students: "); }))
        qFatal("The class was not read");
    app.click("Mark");
    save(app, "marking", [&] { return !app.find<MarkingPage>().marking().busy(); });
    app.window->links().open("#page=race&n=8&step=30");
    save(app, "race");
    app.trigger(Command::ExampleLecture);
    app.window->navigator().visit(4);
    save(app, "lecture");
}

} // namespace

int main(int argc, char** argv) {
    nq::serveIfHelper(argc, argv);
    const QApplication application(argc, argv);
    const QString examples = QCoreApplication::arguments().value(1) + "/examples";
    saveWatching("watch", laptop);
    saveWatching("phone", {390, 780});
    saveStudentsPages(examples);
    saveLecturersPages(examples);
}
