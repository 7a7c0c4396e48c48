// Seeded random use of the whole window. After each action, every view must agree with a naive
// search. NQ_MONKEY_ACTIONS and NQ_MONKEY_SEED make it longer or different.
#include "app/views/kit/button.h"
#include "app/views/kit/number_box.h"
#include "app/views/watch/code_view.h"
#include "app/views/watch/gallery_view.h"
#include "app/views/watch/sets_view.h"
#include "app/views/watch/tree_canvas.h"
#include "tests/support/memory.h"
#include "tests/support/naive.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QTest>
#include <QWheelEvent>

#include <cstdio>

using namespace nq;
using namespace nq::test;

namespace {

/// Past this step the naive search is too slow, and only the views are compared with each other.
constexpr Count naiveReach = 20'000;

int fromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

class Monkey {
public:
    explicit Monkey(int seed) : random_(seed) {}

    void act() {
        if (QWidget* popup = QApplication::activePopupWidget())
            return QTest::keyClick(popup, random_.below(2) == 0 ? Qt::Key_Return : Qt::Key_Escape);
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            return useDialog(*dialog);
        const int choice = random_.below(100);
        if (choice < 50)
            triggerCommand();
        else if (choice < 56)
            changeProblem();
        else if (choice < 70)
            pick(app.window->commands()[{Command::Forward, Command::Back, Command::Watch,
                                         Command::Play, Command::NextSolution}])
                ->trigger();
        else
            poke(*app.window);
    }

    WindowDriver app{{}, {1024, 640}};

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    void triggerCommand() {
        QList<QAction*> actions = app.window->commands().all();
        actions.removeIf([&](const QAction* action) {
            return !action->isEnabled() || action == app.window->commands()[Command::Quit];
        });
        pick(actions)->trigger();
    }

    void changeProblem() {
        // One in five is far too large to measure, so that actions land in the middle of that.
        Problem problem = randomProblem(random_, 8);
        if (random_.below(5) == 0)
            problem = {
                .n = 9 + random_.below(24), .mode = problem.mode, .strategy = pick(allStrategies)};
        app.workspace().setProblem(problem);
    }

    /// Clicks, scrolls or types at some visible widget.
    void poke(QWidget& top) {
        QList<QWidget*> widgets = top.findChildren<QWidget*>();
        widgets.removeIf([&](QWidget* widget) {
            const auto* button = qobject_cast<Button*>(widget);
            const bool usable = qobject_cast<Canvas*>(widget) != nullptr ||
                                qobject_cast<LongList*>(widget) != nullptr ||
                                qobject_cast<QComboBox*>(widget) != nullptr ||
                                qobject_cast<NumberBox*>(widget) != nullptr ||
                                (button != nullptr && button->defaultAction()->menu() == nullptr);
            return !usable || !widget->isVisible() || widget->isWindow() ||
                   widget->rect().isEmpty();
        });
        if (widgets.isEmpty())
            return;
        QWidget* widget = pick(widgets);
        const int how = random_.below(4);
        if (how == 0 || qobject_cast<QComboBox*>(widget) != nullptr)
            return QTest::keyClick(
                widget, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Return}),
                pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ControlModifier}));
        if (auto* list = qobject_cast<LongList*>(widget))
            widget = list->viewport();
        const QPoint at(random_.below(widget->width()), random_.below(widget->height()));
        QWheelEvent wheel(at, at, {}, {0, 120 * (random_.below(9) - 3)}, {}, {}, Qt::NoScrollPhase,
                          false);
        if (how == 1)
            QCoreApplication::sendEvent(widget, &wheel);
        else
            QTest::mouseClick(widget, random_.below(6) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              at);
    }

    void useDialog(QDialog& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            files->setOption(QFileDialog::DontConfirmOverwrite);
            const QString path =
                app.path("scratch." +
                         (files->defaultSuffix().isEmpty() ? "nqueens" : files->defaultSuffix()));
            const bool usable =
                files->acceptMode() == QFileDialog::AcceptSave || QFile::exists(path);
            return usable && random_.below(4) > 0 ? app.chooseFile(path) : dialog.reject();
        }
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        if (random_.below(2) == 0 || buttons.isEmpty())
            return dialog.findChild<QComboBox*>() != nullptr
                       ? poke(dialog)
                       : app.type(QString::number(random_.below(40)));
        pick(buttons)->click();
    }

    Random random_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    std::optional<Problem> tracedProblem_;
    std::vector<NaiveStep> trace_;
    int comparedWithNaive_ = 0;

    void compareWithNaiveSearch(WindowDriver& app) {
        const Moment& moment = app.player().moment();
        if (std::exchange(tracedProblem_, moment.problem()) != moment.problem())
            trace_.clear();
        if (app.step() > std::ssize(trace_))
            trace_ = naiveTrace(moment.problem(), std::min(naiveReach, 4 * app.step() + 300));
        const NaiveStep& expected = trace_.at(app.step() - 1);
        QVERIFY(agrees(expected, moment.step()));
        ++comparedWithNaive_;

        const auto* sets = app.findIfAny<SetsView>();
        for (int set = 0; sets != nullptr && !moment.byLine() &&
                          applies(moment.problem(), Feature::Debugger) && set < 3;
             ++set)
            QVERIFY(std::ranges::equal(sets->rows().at(set).members, expected.sets[set]));
        if (const auto* view = app.findIfAny<TreeCanvas>()) {
            for (const Branch& branch : view->tree()) {
                if (branch.firstStep <= std::ssize(trace_))
                    QVERIFY(trace_[branch.firstStep - 1].queens == branch.queens);
            }
        }
        for (Count position = 0; position < 30; ++position) {
            const Gallery::Entry* entry = app.workspace().gallery.at(position);
            if (entry != nullptr && entry->step <= std::ssize(trace_))
                QVERIFY(trace_[entry->step - 1].queens == entry->queens &&
                        trace_[entry->step - 1].solutions == entry->number);
        }
    }

    void checkViews(WindowDriver& app) {
        const auto* board = app.findIfAny<BoardView>("Board");
        const Moment& moment = app.player().moment();
        QVERIFY(moment.problem() == app.workspace().problem() &&
                feasible(moment.problem()) == moment.problem());
        if (board == nullptr)
            return;
        QVERIFY(board->scene().n == moment.problem().n &&
                board->scene().queens == SquareSet(moment.node().queens));
        const Sentence sentence = Narrator::tell(moment);
        QVERIFY(app.text("Explanation")
                    .endsWith(app.workspace().prediction.question()
                                  ? sentence.text
                                  : sentence.text + u' ' + sentence.reason));
        if (const auto* code = app.findIfAny<CodeView>()) {
            QVERIFY(app.workspace().listing().rows().at(code->currentRows().at(0)).statement ==
                    app.player().brokeAt().value_or(moment.instruction().statement));
        }
        if (applies(moment.problem(), Feature::Tree) && app.step() <= naiveReach)
            compareWithNaiveSearch(app);
    }

    /// Each time on the first problem and without the naive trace, so that the figures compare.
    void reportMemory(WindowDriver& app, int action) {
        trace_ = std::vector<NaiveStep>();
        app.workspace().setProblem({});
        app.player().pause();
        app.settle();
        std::printf("%d actions: %.1f MB allocated, %.0f MB resident, %d objects\n", action,
                    megabytesAllocated(), megabytesResident(),
                    static_cast<int>(app.window->findChildren<QObject*>().size()));
        std::fflush(stdout);
    }

private slots:
    void theViewsAgreeWhateverIsDone() {
        const int actions = fromEnvironment("NQ_MONKEY_ACTIONS", 1500);
        Monkey monkey(fromEnvironment("NQ_MONKEY_SEED", 1));
        for (int action = 1; action <= actions; ++action) {
            monkey.act();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            checkViews(monkey.app);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("after action %1").arg(action)));
            // No command may stall: it is answered, or its search reports progress.
            const Player& player = monkey.app.player();
            if (action % 100 == 0)
                QVERIFY(waitUntil([&] { return player.idle() || player.searchProgress(); }));
            if (action % 5'000 == 0)
                reportMemory(monkey.app, action);
        }
        qInfo("%d states were compared with the naive search", comparedWithNaive_);
        QVERIFY(comparedWithNaive_ > actions / 10);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
