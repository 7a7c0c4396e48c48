// What a person feels in the window, measured on the real one at 1920 × 1080.
#include "app/base/numbers.h"
#include "app/lecture/export/export.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/gallery_view.h"
#include "app/pages/your_code/your_code_page.h"
#include "app/widgets/fields.h"
#include "tests/benchmarks/frame_clock.h"
#include "tests/solver/kernels/baseline.h"
#include "tests/support/memory.h"
#include "tests/support/window_driver.h"

#include <QByteArrayList>
#include <QEventLoop>
#include <QProcess>
#include <QTest>
#include <QWheelEvent>
#include <QWindow>
#include <Qt>

#include <ctime>

namespace nq::bench {
namespace {

using test::WindowDriver;

constexpr QSize fullHd(1920, 1080);
constexpr double frameLimit = .008;

void awaitFrames(std::size_t count) {
    const std::size_t wanted = FrameClock::get().frames.size() + count;
    await([=] { return FrameClock::get().frames.size() >= wanted; });
}

void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

Count anyBelow(Random& random, Count bound) {
    return (Count{random.below(1 << 30)} << 30 | random.below(1 << 30)) % bound;
}

void measured(WindowDriver& app, const Problem& problem) {
    app.workspace().show(problem, 1);
    app.awaitMeasured();
    await([&] { return !app.timeline().solutionMarks().empty(); });
}

void benchmarkSeeks(const Problem& problem) {
    Timeline timeline(ComputedTrace::of(problem));
    timeline.setRestAfter(std::chrono::hours(1));
    await([&] { return timeline.complete(); });
    Random random(1);
    std::vector<double> seeks(1000);
    std::ranges::generate(seeks, [&] {
        const Count step = 1 + anyBelow(random, timeline.lastStep());
        return secondsOf([&] {
            timeline.request(step, PageReader::Playhead);
            await([&] { return timeline.step(step) != nullptr; });
        });
    });
    reportTail(QString("random seek, n = %1, %2").arg(problem.n).arg(nameOf(problem.mode)), seeks,
               .005);
}

void benchmarkFirstOf32(WindowDriver& app) {
    const double ours = medianOf(5, [&] {
        app.workspace().setProblem({});
        return secondsOf([&] { measured(app, {.n = 32}); });
    });
    const double plain = medianOf(3, [] {
        const volatile int n = 32;
        return secondsOf(
            [&] { [[maybe_unused]] const volatile int last = test::baselineFirstSolution(n)[31]; });
    });
    report("first solution for n = 32, ready to scrub", inMs(ours),
           "a plain search's " + inMs(plain), ours <= plain);
}

void benchmarkChanges(WindowDriver& app) {
    Random random(2);
    app.player().setSpeed(1e18);
    std::vector<double> changes(100);
    std::ranges::generate(changes, [&] {
        app.player().play();
        awaitFrames(1 + random.below(4));
        const int n = 8 + (app.workspace().problem().n + random.below(20)) % 25;
        return secondsOf([&] {
            app.workspace().setProblem({.n = n, .mode = static_cast<Mode>(random.below(2))});
            awaitFrames(1);
        });
    });
    const double worst = std::ranges::max(changes);
    report("change of n and mode during play, to first frame",
           QString("median %1, worst %2").arg(inMs(percentile(changes, .5)), inMs(worst)),
           "under 50 ms", worst < .05);
}

void benchmarkPlay(WindowDriver& app, int n, const QString& views) {
    app.player().setSpeed(1e18);
    std::vector<double> frames;
    std::vector<double> onCpu;
    // Starting afresh keeps the measuring going throughout. The change itself has its own row.
    for (int round = 0; round < 15; ++round) {
        app.timeline().start(ComputedTrace::of({.n = n, .mode = Mode::All}));
        app.player().play();
        awaitFrames(1);
        FrameClock::get().reset();
        awaitFrames(40);
        std::ranges::copy(FrameClock::get().frames, std::back_inserter(frames));
        std::ranges::copy(FrameClock::get().framesOnCpu, std::back_inserter(onCpu));
    }
    reportTail(QString("frame at top speed, n = %1, %2").arg(n).arg(views), frames, frameLimit,
               QString("; CPU median %1").arg(inMs(percentile(onCpu, .5))));
}

/// Every arrangement of eight items takes 109,601 calls.
void benchmarkTreeOfCalls() {
    WindowDriver app({}, fullHd);
    Place place;
    place.page = PageKind::Code;
    place.text = "def count(left, path):\n"
                 "    if not left:\n"
                 "        return 1\n"
                 "    total = 0\n"
                 "    for i, item in enumerate(left):\n"
                 "        total += count(left[:i] + left[i + 1:], path + item)\n"
                 "    return total\n";
    place.task.addTest("count('abcdefgh', '')");
    app.window->pages().goTo(place);
    app.trigger(Command::RunProgram);
    auto& page = app.find<YourCodePage>();
    Workspace& workspace = page.workspace();
    await([&] { return !page.judge().busy() && workspace.timeline.complete(); });
    Random random(6);
    std::vector<double> frames;
    for (int round = 0; round < 15; ++round) {
        workspace.player.goToStep(1 + anyBelow(random, workspace.timeline.lastStep() / 2));
        workspace.player.setSpeed(std::array{30., 1000., 100'000.}[round % 3]);
        workspace.player.play();
        awaitFrames(1);
        FrameClock::get().reset();
        awaitFrames(40);
        std::ranges::copy(FrameClock::get().frames, std::back_inserter(frames));
    }
    reportTail(QString("frame in play, the tree of %1 calls")
                   .arg(grouped(std::ssize(page.judge().shown()->analysis().recording->frames))),
               frames, frameLimit);
}

void zoomInAndOut(WindowDriver& app) {
    app.trigger(Command::Bars);
    auto& bars = app.find<BarsView>();
    for (int notch = 0; notch < 400; ++notch) {
        const QPointF at(bars.width() * (.2 + notch / 700.0), 20);
        QWheelEvent wheel(at, at, {}, {0, notch % 100 < 50 ? 120 : -120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&bars, &wheel);
        awaitFrames(1);
        await([&] { return !bars.busy(); });
    }
}

std::vector<double> scrollGallery(WindowDriver& app) {
    auto& gallery = app.find<GalleryView>();
    Random random(3);
    std::vector<double> screenfuls(300);
    std::ranges::generate(screenfuls, [&] {
        const Count solution = anyBelow(random, gallery.itemCount());
        return secondsOf([&] {
            gallery.reveal(solution);
            await([&] { return !gallery.itemText(solution).isEmpty(); });
        });
    });
    return screenfuls;
}

void showPanels(WindowDriver& app, Panel first, Panel second) {
    Place place = app.place();
    std::tie(place.panel, place.secondPanel) = std::pair(first, second);
    app.window->pages().goTo(place);
}

void benchmarkTreeAndGallery(WindowDriver& app) {
    measured(app, {.n = 16, .mode = Mode::All});
    showPanels(app, Panel::Code, Panel::Tree);
    app.trigger(Command::ShowAhead);
    FrameClock::get().reset();
    zoomInAndOut(app);
    reportTail("frame while zooming the n = 16 tree", FrameClock::get().frames, frameLimit);
    app.trigger(Panel::Solutions);
    FrameClock::get().reset();
    reportTail("a screenful of n = 16 solutions", scrollGallery(app), .05);
    reportTail("frame while scrolling those", FrameClock::get().frames, frameLimit);
}

/// Each job would go on for seconds at least, and is given a moment to get into its stride.
void benchmarkClosing() {
    const Problem endless{.n = 30, .mode = Mode::All};
    const std::vector<std::function<void(WindowDriver&)>> jobs{
        [](WindowDriver& app) { app.press("Space"); },
        [](WindowDriver& app) { app.player().goToStep(largestStep); },
        [](WindowDriver& app) { app.press("Ctrl+4 End"); },
        [](WindowDriver& app) { app.press("Ctrl+4 Alt+2"); },
        [](WindowDriver& app) {
            app.press("Ctrl+3");
            app.find<PuzzlesPage>().puzzle().setUp({maxN, {}, {}});
            app.press("C");
        },
        [](WindowDriver& app) {
            app.press("Ctrl+E Down Down Down Return");
            app.chooseFile(app.path("closing"));
        },
        [](WindowDriver& app) {
            app.press("Ctrl+E Down Down Tab Down Down");
            app.find<NumberBox>("The number of steps").setValue(ExportRequest::mostSteps);
            app.click("Export…");
            app.chooseFile(app.path("closing"));
        },
        [](WindowDriver& app) {
            measured(app, {.n = 15, .mode = Mode::All});
            app.trigger(Command::SaveSolutions);
            app.chooseFile(app.path("closing"));
        }};
    std::vector<double> closings;
    for (const auto& start : jobs) {
        WindowDriver app(endless, fullHd);
        start(app);
        idleFor(400);
        closings.push_back(secondsOf([&] {
            app.window->close();
            app.window.reset();
        }));
    }
    const double worst = std::ranges::max(closings);
    report("closing the window during each of eight long jobs", "worst " + inMs(worst), "under 1 s",
           worst < 1);
}

void benchmarkRest() {
    idleFor(500);
    FrameClock::get().reset();
    const std::clock_t before = std::clock();
    idleFor(3000);
    const int timers = FrameClock::get().timerEvents - 1;
    report("paused and measured, for 3 s",
           QString("%1 timer events, %2 of CPU")
               .arg(timers)
               .arg(inMs(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC)),
           "no timer", timers == 0);
}

} // namespace

void benchmarkWindow() {
    const double launch = medianOf(5, [] { return inOwnProcess("first-frame").second; });
    report("launch to first frame", inMs(launch), "under 300 ms", launch < .3);
    for (const Problem& problem : {Problem{.n = 16, .mode = Mode::All},
                                   Problem{.n = 17, .mode = Mode::All}, Problem{.n = 32}})
        benchmarkSeeks(problem);
    {
        WindowDriver app({}, fullHd);
        benchmarkFirstOf32(app);
        benchmarkChanges(app);
    }
    benchmarkClosing();
    const QByteArrayList megabytes = inOwnProcess("memory").first.split(' ');
    const double peak = megabytes.value(0).toDouble();
    const double growth = megabytes.value(1).toDouble();
    report("peak memory: n = 17 measured, scrubbed, zoomed and scrolled",
           QString("%1 MB").arg(peak), "under 120 MB", peak > 0 && peak < 120);
    report("memory gained in 1,000 further frames of play", QString("%1 MB").arg(growth),
           "flat (under 2 MB)", peak > 0 && growth < 2);
}

void benchmarkFrames() {
    benchmarkTreeOfCalls();
    WindowDriver app({}, fullHd);
    for (const int n : {8, 16, 32})
        benchmarkPlay(app, n, "code and tree");
    showPanels(app, Panel::Steps, Panel::Solutions);
    for (const int n : {8, 16, 32})
        benchmarkPlay(app, n, "steps and solutions");
    benchmarkTreeAndGallery(app);
    benchmarkRest();
}

void showFirstFrame() {
    MainWindow window{Settings()};
    window.show();
    await([&] { return window.windowHandle()->isExposed(); });
    QCoreApplication::processEvents();
    print("painted");
}

void measureMemory() {
    WindowDriver app({}, fullHd);
    measured(app, {.n = 17, .mode = Mode::All});
    Random random(4);
    for (int drag = 0; drag < 500; ++drag) {
        app.player().goToStep(1 + anyBelow(random, app.timeline().lastStep()));
        app.settle();
    }
    app.trigger(Command::ShowAhead);
    zoomInAndOut(app);
    app.trigger(Panel::Solutions);
    scrollGallery(app);
    app.trigger(Panel::Tree);
    app.player().goToStart();
    app.player().setSpeed(1e9);
    app.player().play();
    awaitFrames(300);
    const double before = test::megabytesResident();
    awaitFrames(1000);
    print(QString("%1 %2")
              .arg(test::megabytesAtPeak(), 0, 'f', 0)
              .arg(test::megabytesResident() - before, 0, 'f', 1));
}

} // namespace nq::bench
