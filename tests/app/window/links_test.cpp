#include "app/base/compression.h"
#include "app/base/failure.h"
#include "app/lecture/link.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/pages/your_code/your_code_page.h"
#include "solver/random.h"
#include "tests/support/presenting.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListView>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

const QString site = "https://localhost/queens/";

QString copiedLink(WindowDriver& app) {
    app.window->links().setSite(site);
    app.press("Ctrl+K");
    return QGuiApplication::clipboard()->text();
}

void openLink(WindowDriver& app, const QString& link) {
    app.trigger(Command::OpenLink);
    QGuiApplication::clipboard()->setText(link);
    app.press("Ctrl+V Return");
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void theSiteIsAskedForOnceAndRemembered() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.press("Right Right Ctrl+K");
        app.type(site + "#n=4");
        app.press("Return");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 site + "#n=8&mode=all&step=3&lang=python&style=sets");
        app.relaunch();
        app.press("Ctrl+K");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 site + "#n=8&mode=all&step=3&lang=python&style=sets");
    }

    void aLinkOpensItsStep() {
        WindowDriver app;
        openLink(app, site + "#n=8&mode=all&step=983&lang=java");
        QVERIFY(waitUntil([&] { return app.step() == 983; }));
        QCOMPARE(app.player().moment().step.kind, Kind::Solution);
        QCOMPARE(app.workspace().codeOptions().language, Language::Java);
    }

    void aPuzzleComesWithTheQueensThatWereAdded() {
        WindowDriver app;
        const QString link =
            site + "#page=puzzles&n=6&pinned=0.1&blocked=5.5&queens=2.0_2.4&blocks=3.3";
        openLink(app, link);
        const Puzzle& puzzle = app.find<PuzzlesPage>().puzzle();
        QCOMPARE(puzzle.given().queens.squares(), (std::vector<Square>{{0, 1}}));
        QCOMPARE(puzzle.position().queens.size(), 3);
        QCOMPARE(copiedLink(app), link);
    }

    void aLectureTravelsWholeAndReplacesNoUnsavedSlides() {
        WindowDriver lecturer;
        lecturer.trigger(Command::ExampleLecture);
        lecturer.window->links().setSite(site);
        lecturer.press("Shift+PgDown Shift+PgDown Ctrl+Shift+K");
        const QString link = QGuiApplication::clipboard()->text();
        const std::vector<Slide> slides = lecturer.lecture().slides();

        lecturer.relaunch();
        lecturer.addSlide("Mine");
        openLink(lecturer, link);
        QCOMPARE(lecturer.slideTitles(), "Mine");
        lecturer.click("Discard");
        QVERIFY(lecturer.lecture().slides() == slides);
        QCOMPARE(presented(lecturer), framesOf({slides[0]}).at(0));
        QVERIFY(!lecturer.window->isFullScreen());
        const auto* list = lecturer.find<Presenter>().findChild<QListView*>();
        QVERIFY(list->isVisible());
        lecturer.click(list->viewport(), list->visualRect(list->model()->index(2, 0)).center());
        QVERIFY(presented(lecturer).startsWith(slides[2].title));
        lecturer.press("Esc");
        QVERIFY(lecturer.text("Current slide").startsWith("Slide 3 of"));
    }

    void aProgramBecomesADraftAndDoesNotRun() {
        WindowDriver app;
        app.press("Ctrl+2");
        app.type("mine = 1");
        const SavedRun theirs{{.page = PageKind::Code,
                               .codeOptions = {Language::JavaScript},
                               .byLine = true,
                               .text = "console.log('♛ & #')"}};
        openLink(app, Link::fragmentOf(theirs));
        auto& page = app.find<YourCodePage>();
        QCOMPARE(page.drafts().current().text, theirs.place.text);
        QCOMPARE(page.drafts().list().drafts.size(), 2U);
        QVERIFY(!page.judge().busy() && page.judge().verdicts().empty());
        QCOMPARE(copiedLink(app), site + Link::fragmentOf(theirs));
    }

    void aBadLinkSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("#n=33") << "“n” should be a whole number from 1 to 32";
        QTest::newRow("#n=8&mode=some") << "“mode” should be one of first, all";
        QTest::newRow("#n=4&pinned=0.4") << "“pinned[0][1]” should be a whole number from 0 to 3";
        QTest::newRow("#n=4&pinned=0.0_1.1") << "diagonal";
        QTest::newRow("#n=4&slide=2") << "“slide”";
        QTest::newRow("#lecture=eNqrVspTslIwq") << "cut short";
        QTest::newRow("https://localhost/") << "does not say what to show";
    }

    void aBadLinkSaysWhatIsWrong() {
        QFETCH(QString, cause);
        WindowDriver app({.n = 5});
        openLink(app, QTest::currentDataTag());
        QVERIFY(app.shows(cause));
        QCOMPARE(app.workspace().problem().n, 5);
    }

    void whatIsTooLongIsRefusedBothWays() {
        const QString bomb =
            Link::fragmentOf({{.page = PageKind::Code, .text = QString(5'000'000, u'x')}});
        QVERIFY(failureOf([&] { Link::parse(bomb); }).contains("over the limit of"));
        QVERIFY(failureOf([] {
                    Link::parse("#n=4&x=" + QString(Link::longest, u'x'));
                }).contains("characters"));
        WindowDriver app;
        app.press("Ctrl+2");
        QString noise;
        for (Random random(1); noise.size() < 2 * Link::longest;)
            noise += QChar('a' + random.below(26));
        app.find<YourCodePage>().drafts().edit(noise);
        QGuiApplication::clipboard()->clear();
        QCOMPARE(copiedLink(app), "");
        QVERIFY(app.shows("Save this as a file"));
    }

    void goingBackLeavesTheSlidesAsTheyAre() {
        WindowDriver app;
        app.addSlide("First");
        const QString earlier = app.window->links().address();
        app.press("]");
        app.addSlide("Second");
        app.lecture().markSaved();
        app.window->links().revisit(earlier);
        QCOMPARE(app.slideTitles(), "First Second");
        QCOMPARE(app.workspace().problem().n, 4);
    }

    void aShortLinkDoesNotUnpackToEndlessSlides() {
        const auto failureOfSlides = [](int count) {
            const QByteArray json =
                R"({"format":"nqueens-run","version":3,"problem":{"n":4},"step":1,"slides":[)" +
                QByteArray(R"({"kind":"text"},)").repeated(count).chopped(1) + "]}";
            return failureOf([&] {
                Link::parse("#lecture=" +
                            deflated(json, 9).toBase64(QByteArray::Base64UrlEncoding));
            });
        };
        QCOMPARE(failureOfSlides(1000), "");
        QVERIFY(failureOfSlides(50'000).contains("over the limit of 20,000 items"));
        QVERIFY(failureOfSlides(200'000).contains("over the limit of 2,097,152 bytes"));
    }
};

NQ_TEST(LinksTest)
#include "links_test.moc"
