// The window at the sizes of phones and tablets, and without the keys that a browser keeps.
#include "app/widgets/button.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/shape.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

using namespace nq;
using namespace nq::test;

namespace {

QRect rectInWindow(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

void resizeWindow(WindowDriver& app, const QSize& size) {
    app.window->resize(size);
    QVERIFY(waitUntil([&] { return app.window->centralWidget()->width() == size.width(); }));
    QCoreApplication::processEvents();
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void noButtonIsCutOffOrTooSmallForAFinger_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize& size : {QSize(360, 600),
                                  {390, 844},
                                  {600, 360},
                                  {844, 390},
                                  {705, 900},
                                  {768, 1024},
                                  {820, 1100},
                                  {900, 600}})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void noButtonIsCutOffOrTooSmallForAFinger() {
        QFETCH(QSize, size);
        WindowDriver app({.n = 8});
        resizeWindow(app, size);
        for (const char* keys : {"Right", "L", "P", "Ctrl+2", "Ctrl+4", "Alt+2"}) {
            app.press(keys);
            QCoreApplication::processEvents();
            QCOMPARE(app.window->size(), size);
            for (const Button* button : app.window->findChildren<Button*>()) {
                if (!button->isVisible())
                    continue;
                const QByteArray which = (keys + (": " + button->text())).toUtf8();
                QVERIFY2(app.window->rect().contains(rectInWindow(*button)), which);
                QVERIFY2(std::min(button->width(), button->height()) >= Shape::fingerSize, which);
                QVERIFY2(button->width() >= button->minimumSizeHint().width(), which);
            }
        }
    }

    void aPhoneHasTheBoardAboveItsCodeAndItsSentence() {
        WindowDriver app({.n = 8});
        resizeWindow(app, {390, 780});
        QVERIFY(rectInWindow(app.board()).bottom() <
                rectInWindow(app.find<LongList>("Code")).top());
        app.click("Board");
        const QRect sentence = rectInWindow(app.find<Canvas>("Explanation"));
        QVERIFY(waitUntil([&] { return app.board().width() > 300; }));
        const QRect board = rectInWindow(app.board());
        QVERIFY(board.right() < 390 && board.bottom() < sentence.top());
    }

    void theUsualLayoutComesBackWhole() {
        WindowDriver app({.n = 8});
        app.awaitMeasured();
        const auto layout = [&] {
            QCoreApplication::processEvents();
            return QList{rectInWindow(app.board()), rectInWindow(app.find<Canvas>("Explanation")),
                         rectInWindow(app.find<Canvas>("Timeline")),
                         rectInWindow(app.find<LongList>("Code"))};
        };
        const QList<QRect> before = layout();
        const Place place = app.place();
        for (const QSize& size : {QSize(390, 780), {844, 390}, {820, 1100}, {1366, 850}})
            resizeWindow(app, size);
        QCOMPARE(layout(), before);
        QVERIFY(app.window->menuBar()->isVisible() && app.place() == place);
    }

    void aSlidesShortWordsNeedNoScrolling() {
        WindowDriver app({}, {1280, 700});
        app.trigger(Command::ExampleLecture);
        for (const int slide : {1, 4}) {
            app.window->navigator().visit(slide);
            QCoreApplication::processEvents();
            const auto& words = app.find<QTextBrowser>("The slide's words");
            QVERIFY(!words.horizontalScrollBar()->isVisible() &&
                    words.verticalScrollBar()->maximum() == 0);
        }
    }

    void noCommandNeedsAKeyThatABrowserKeeps() {
        WindowDriver app;
        const QList<QKeySequence> kept =
            QKeySequence::listFromString("Ctrl+N; Ctrl+Shift+N; Ctrl+T; Ctrl+Shift+T; Ctrl+W; "
                                         "Ctrl+Shift+W; Ctrl+Tab; Ctrl+PgUp; Ctrl+PgDown");
        for (const QAction* action : app.actions().all())
            QVERIFY2(!kept.contains(action->shortcut()), qPrintable(action->text()));

        app.press("Ctrl+2 X Tab");
        const CodeEditor& editor = app.find<CodeEditor>();
        const QString indented = editor.text();
        QVERIFY(editor.hasFocus() && indented.size() > 1);
        app.press("Esc Tab");
        QVERIFY(!editor.hasFocus() && editor.text() == indented);
    }
};

NQ_TEST(ShapesTest)
#include "shapes_test.moc"
