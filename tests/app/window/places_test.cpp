// Any place that the monkey reaches comes back the same by each route.
#include "app/drafts/draft_store.h"
#include "app/lecture/link.h"
#include "app/pages/compare/race_page.h"
#include "app/widgets/board_view.h"
#include "app/widgets/button.h"
#include "tests/support/monkey.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QApplication>
#include <QJsonDocument>

using namespace nq;
using namespace nq::test;

class PlacesTest : public QObject {
    Q_OBJECT

    /// False if the run is too long to wait for.
    static bool comesToRest(WindowDriver& app) {
        const Race& race = app.window->findChild<RacePage*>()->race();

        return QTest::qWaitFor(
            [&] {
                const PageKind page = app.window->pages().currentKind();
                return app.window->pages().current().isSettled() &&
                       !app.window->navigator().hasPressesWaiting() &&
                       (page != PageKind::Race || race.measured()) &&
                       (page != PageKind::Watch ||
                        (app.timeline().complete() && app.player().idle()));
            },
            1000);
    }

    /// Read off the widgets, so that it also has whatever a Place may forget.
    static QStringList seenIn(WindowDriver& app) {
        QCoreApplication::processEvents();
        const Page& page = app.window->pages().current();
        const bool asks = app.place().predicts;
        QStringList seen{page.metaObject()->className()};
        for (const Canvas* view : page.findChildren<Canvas*>()) {
            const auto* board = qobject_cast<const BoardView*>(view);
            if (!view->isVisibleTo(&page) || asks || page.needsTyping())
                continue;
            if (board != nullptr)
                seen << QJsonDocument(QJsonArray{board->scene().n, jsonOf(board->scene().queens),
                                                 jsonOf(board->scene().pinned),
                                                 jsonOf(board->scene().blocked)})
                            .toJson(QJsonDocument::Compact);
            else if (QStringList{"Explanation", "Variables", "Calls", "Counters", "Outcome"}
                         .contains(view->accessibleName()))
                seen << view->spokenValue();
        }
        for (const QAction* action : app.actions().all()) {
            if (action->isChecked() && action->isEnabled() &&
                action != app.actions()[Command::Lecture] &&
                action != app.actions()[Command::Follow])
                seen << action->text();
        }
        return seen;
    }

    /// Every part of the page becomes something else, and then another page is opened.
    static void goElsewhere(WindowDriver& app, const Place& from) {
        Place other = Place::usual(from.page);
        other.problem = {.n = from.problem.n == 5 ? 6 : 5,
                         .mode = from.problem.mode == Mode::All ? Mode::First : Mode::All};
        other.codeOptions = {
            from.codeOptions.language == Language::Java ? Language::C : Language::Java,
            from.codeOptions.style == CodeStyle::Scan ? CodeStyle::Sets : CodeStyle::Scan,
            {!from.codeOptions.coordinates.columnsFirst,
             1 - from.codeOptions.coordinates.firstNumber}};
        other.byLine = !from.byLine;
        other.predicts = !from.predicts;
        other.breakpoints.squares.add({1, 1});
        other.panel = from.panel == Panel::Steps ? Panel::Notes : Panel::Steps;
        other.splitsIfRoom = !from.splitsIfRoom;
        other.showsCalls = !from.showsCalls;
        other.tree = {from.tree.form == TreeForm::Bars ? TreeForm::Nodes : TreeForm::Bars,
                      {},
                      !from.tree.showsAhead};
        other.racers = {Strategy::BruteForce, Strategy::FewestOptions};
        app.window->pages().goTo(other);
        app.window->pages().open(from.page == PageKind::Puzzles ? PageKind::Watch
                                                                : PageKind::Puzzles);
    }

    static void tryRoutes(WindowDriver& app) {
        const Place place = app.place();
        const QStringList seen = seenIn(app);
        const auto isBack = [&](const char* route, Place expected) {
            QVERIFY2(waitUntil([&] { return comesToRest(app); }), route);
            expected.recording = app.place().recording;
            QVERIFY2(app.place() == expected,
                     qPrintable(route + Link::fragmentOf({expected}) + " became " +
                                Link::fragmentOf({app.place()})));
            QVERIFY2(seenIn(app) == seen,
                     qPrintable(route + (u'\n' + seen.join(u'|').simplified() + u'\n' +
                                         seenIn(app).join(u'|').simplified())));
        };
        const QString address = app.window->links().address();
        const QByteArray file = app.snapshot().toJson();
        const SavedRun lecture{
            .slides = {place.page == PageKind::Code ? Slide() : Slide::of(place)}, .slide = 0};

        goElsewhere(app, place);
        app.window->links().open(Link::fragmentOf({place}));
        isBack("a link", place);
        goElsewhere(app, place);
        app.window->links().revisit(address);
        isBack("the address bar", place);
        goElsewhere(app, place);
        app.restore(SavedRun::fromJson(file));
        isBack("a saved run", place);
        if (!app.window->pages().current().needsTyping()) {
            goElsewhere(app, place);
            app.lecture().load(SavedRun::fromJson(lecture.toJson()).slides);
            app.window->navigator().visit(0);
            isBack("a slide", place);
            app.lecture().load({});
        }
        // The next launch has the language and the coordinates that the person chose, and not those
        // of a link.
        for (const Command command : {Command::CountFromOne, Command::ColumnsFirst})
            emit app.actions()[command]->triggered(app.actions()[command]->isChecked());
        if (place.page == PageKind::Watch) {
            emit app.actions()[place.codeOptions.language]->triggered();
            emit app.actions()[place.codeOptions.style]->triggered();
        }
        app.window->remember();
        // A newer Qt shrinks a restored window to the screen, and the tests have a small screen.
        const QSize size = app.window->size();
        app.crashAndRelaunch();
        app.window->resize(size);
        // An empty draft is not stored, so the launch shows one that has some text.
        if (const std::vector<Draft> drafts = DraftStore(app.path("nqueens")).list().drafts;
            place.page == PageKind::Code && place.text.isEmpty() && !drafts.empty()) {
            QVERIFY(std::ranges::count(drafts, app.place().text, &Draft::text) > 0);
            return;
        }
        Place launched = place;
        if (place.page == PageKind::Output)
            launched.text.clear();
        isBack("the next launch", launched);
    }

private slots:
    void aPlaceIsWhole() {
        std::set<PageKind> pages;
        int tried = 0;
        for (int seed = 1; seed <= 3; ++seed) {
            Monkey monkey(seed);
            WindowDriver& app = monkey.app;
            for (int action = 1; action <= 700 && !QTest::currentTestFailed(); ++action) {
                monkey.perform(monkey.choose());
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                if (action % 20 != 0 || QApplication::activeModalWidget() != nullptr ||
                    QApplication::activePopupWidget() != nullptr)
                    continue;
                // The strip and the size of the text would decide how many panels there is room
                // for.
                app.window->presenter().leave();
                app.window->pages().current().pause();
                app.lecture().load({});
                app.actions()[Command::Lecture]->setChecked(false);
                app.trigger(Command::NormalText);
                QCoreApplication::processEvents();
                // A recording is too large for a link or the settings. RoomTest has it as a slide.
                if (const Page& page = app.window->pages().current();
                    !comesToRest(app) || (app.place().page == PageKind::Code &&
                                          (page.whyNoSlide().isEmpty() || app.place().step > 1)))
                    continue;
                // Going to a question about the code brings the code.
                if (app.place().page == PageKind::Watch && app.workspace().moment().asksAboutCode)
                    app.trigger(Panel::Code);
                pages.insert(app.place().page);
                ++tried;
                tryRoutes(app);
            }
        }
        qInfo("%d places on %d pages were tried", tried, static_cast<int>(pages.size()));
        QVERIFY(tried > 30 && pages.size() >= 3);
    }

    void theNextLaunchHasEveryPageAsItWasLeft() {
        WindowDriver app({.n = 6});
        app.press("L Right Right Right Right Right Ctrl+3");
        app.click("Nauck's puzzle of 1850");
        app.click(Square{0, 0});
        app.click(Square{7, 7}, Qt::RightButton);
        app.press("Ctrl+4");
        app.click("Brute force");
        QVERIFY(comesToRest(app));
        app.press("Right Right");
        const auto places = [&] {
            std::vector<Place> all;
            for (const Page* page : app.window->pages().all())
                all.push_back(page->place());
            return all;
        };
        const std::vector<Place> before = places();
        QVERIFY(before[0].line && before[2].ownBlocks.size() == 1 && before[3].step == 2);
        app.relaunch();
        QVERIFY(waitUntil([&] { return places() == before; }) &&
                app.place().page == PageKind::Race);
    }
};

NQ_TEST(PlacesTest)
#include "places_test.moc"
