// The Solutions tab, through the real window.
#include "app/pages/watch/gallery_view.h"
#include "app/widgets/sentence_view.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTest>
#include <QWheelEvent>

using namespace nq;
using namespace nq::test;

namespace {

/// By hue, as thin text is blended with its ground.
bool showsHueOf(QWidget& widget, const QColor& color) {
    const QImage picture = widget.grab().toImage();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor pixel = picture.pixelColor(x, y);
            if (pixel.saturation() > 100 && std::abs(pixel.hue() - color.hue()) <= 2)
                return true;
        }
    }
    return false;
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardAcceptedByMistakeIsNeverGreen() {
        for (const Mistake mistake : {Mistake::None, Mistake::NoDiag, Mistake::NoAnti}) {
            const Tone tone = mistake == Mistake::None ? Tone::Good : Tone::Marked;
            WindowDriver app({.n = 4, .mistake = mistake});
            app.awaitMeasured();
            app.press("Alt+5 L End Left");
            auto& gallery = app.find<GalleryView>();
            QVERIFY(waitUntil([&] { return !gallery.itemText(0).isEmpty(); }));
            QCOMPARE(showsHueOf(gallery, theme().good), tone == Tone::Good);
            const Sentence& said = app.find<SentenceView>("Explanation").sentence();
            QCOMPARE(said.text, "Row 1 passes the good news up.");
            QCOMPARE(said.tone, tone);
        }
    }

    void uniqueOnlyShowsTheLeaderOfTheChosenSolution() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.awaitMeasured();
        app.press("Alt+5");
        app.click("Unique only");
        app.player().goTo(Goal::solution(92));
        const Gallery& gallery = app.workspace().gallery;
        QVERIFY(waitUntil([&] { return app.player().idle() && !gallery.busy(); }));
        QCOMPARE(gallery.listedChoice()->number, 1);
        QCOMPARE(app.window->commands()[Command::Solutions]->iconText(), "Solutions (12 of 92)");
    }

    void theGalleryFiltersLinksCopiesAndSaves() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.awaitMeasured();
        app.click("Solutions (92)");
        auto& gallery = app.find<GalleryView>();
        app.click(gallery, 0);
        QCOMPARE(app.step(), 983);
        QVERIFY(waitUntil([&] { return !app.workspace().gallery.busy(); }));
        QCOMPARE(app.find<FamilyView>().itemCount(), 8);
        app.window->commands()[Command::CopySolution]->menu()->actions().at(2)->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "0 4 7 5 2 6 1 3\n");
        app.click(app.find<FamilyView>(), 4);
        QVERIFY(app.text("Explanation").startsWith("Solution 92:"));

        app.click("Unique only");
        QVERIFY(waitUntil([&] { return gallery.itemCount() == 12; }));
        app.click("Save all…");
        app.chooseFile(app.path("unique.txt"));
        QVERIFY(waitUntil([&] { return app.text("Status").startsWith("Saved"); }));
        QCOMPARE(readFile(app.path("unique.txt")).count('Q'), 12 * 8);
        app.click("Go to…");
        app.type("50");
        app.press("Return");
        QVERIFY(app.text("Explanation").startsWith("Solution 50:"));
    }
};

QTEST_MAIN(GalleryTest)
#include "gallery_test.moc"
