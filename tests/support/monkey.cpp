#include "tests/support/monkey.h"

#include "app/base/board_writer.h"
#include "app/course/starters.h"
#include "app/pages/your_code/your_code_page.h"
#include "app/widgets/button.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/fields.h"
#include "tests/support/naive.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFile>
#include <QFileDialog>
#include <QPushButton>
#include <QTest>
#include <QWheelEvent>

namespace nq::test {
namespace {

QString lineOf(const char* verb, std::initializer_list<qsizetype> numbers = {},
               const QString& remark = {}) {
    QString line = verb;
    for (const qsizetype number : numbers)
        line += u' ' + QString::number(number);
    return line + " # " + remark;
}

bool isPokable(QWidget* widget) {
    const auto* button = qobject_cast<Button*>(widget);
    const bool usable = qobject_cast<Canvas*>(widget) != nullptr ||
                        qobject_cast<LongList*>(widget) != nullptr ||
                        qobject_cast<QComboBox*>(widget) != nullptr ||
                        qobject_cast<NumberBox*>(widget) != nullptr ||
                        (button != nullptr && button->menu() == nullptr);
    return usable && widget->isVisible() && !widget->isWindow() && !widget->rect().isEmpty();
}

/// One in five is far too large to measure, so that actions land in the middle of that.
Problem problemOfSeed(int seed) {
    Random random(seed);
    const Problem small = randomProblem(random, 8);
    if (random.below(5) > 0)
        return small;
    return {.n = 9 + random.below(24),
            .mode = small.mode,
            .strategy = allStrategies[random.below(allStrategies.size())],
            .variant = valuesOf<Variant>()[random.below(2)]};
}

QString withoutALine(const QString& text, Random& random) {
    QStringList lines = text.split(u'\n');
    lines.removeAt(random.below(static_cast<int>(lines.size())));
    return lines.join(u'\n');
}

/// One of our own, so that it is safe to run. Half of them have lost a line.
QString programOfSeed(Random& random) {
    const std::vector<Starter> starters = random.below(2) == 0
                                              ? Starter::listingsIn(Language::Python)
                                              : Starter::solutionsIn(Language::Python);
    const QString text = starters[random.below(static_cast<int>(starters.size()))].text;
    return random.below(2) == 0 ? text : withoutALine(text, random);
}

/// Some boards, right or wrong, as a program might print them.
QString outputOfSeed(int seed) {
    Random random(seed);
    BoardWriter writer(static_cast<Format>(random.below(4)));
    std::string text;
    for (const NaiveStep& step : naiveTrace({.n = 4 + random.below(3),
                                 .mode = Mode::All,
                                 .mistake = valuesOf<Mistake>()[random.below(3)]},
                                            2'000)) {
        if (step.kind == Kind::Solution)
            writer.add(step.queens, text);
    }
    writer.finish(text);
    return withoutALine(QString::fromStdString(text), random);
}

QString scratchFile(const WindowDriver& app, const QFileDialog& dialog) {
    return app.path("scratch." +
                    (dialog.defaultSuffix().isEmpty() ? "nqueens" : dialog.defaultSuffix()));
}

} // namespace

QList<QWidget*> Monkey::widgets() const {
    const QWidget* dialog = QApplication::activeModalWidget();
    return (dialog != nullptr ? dialog : app.window.get())->findChildren<QWidget*>();
}

QString Monkey::choose() {
    const QString step = QString::number(app.step()) + u' ';
    if (QApplication::activePopupWidget() != nullptr)
        return step + lineOf("popup", {pick(std::array{Qt::Key_Return, Qt::Key_Escape})});
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    return step + (dialog != nullptr ? chooseInDialog(*dialog) : chooseInWindow());
}

QString Monkey::chooseInWindow() {
    using enum Command;
    const int choice = random_.below(100);
    if (choice < 6)
        return lineOf("problem", {random_.below(1 << 30)});
    if (choice == 6 && random_.below(3) == 0)
        return lineOf("program", {random_.below(1 << 30)});
    if (choice == 7 && random_.below(3) == 0)
        return lineOf("output", {random_.below(1 << 30)});
    if (choice < 36)
        return choosePoke();
    const Commands& commands = app.actions();
    QList<QAction*> actions = choice < 50
                                  ? commands[{Forward, Back, PageKind::Watch, Play, NextSolution}]
                                  : commands.all();
    actions.removeIf(
        [&](const QAction* action) { return !action->isEnabled() || action == commands[Quit]; });
    QAction* action = pick(actions);
    return lineOf("command", {commands.all().indexOf(action)}, action->text());
}

QString Monkey::chooseInDialog(QDialog& dialog) {
    if (const auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        const bool usable = files->acceptMode() == QFileDialog::AcceptSave ||
                            QFile::exists(scratchFile(app, *files));
        return lineOf("file", {usable && random_.below(4) > 0});
    }
    const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
    if (random_.below(2) == 0 || buttons.isEmpty())
        return dialog.findChild<QComboBox*>() != nullptr ? choosePoke()
                                                         : lineOf("type", {random_.below(40)});
    QPushButton* button = pick(buttons);
    return lineOf("push", {widgets().indexOf(button)}, button->text());
}

QString Monkey::choosePoke() {
    QList<QWidget*> pokable = widgets();
    pokable.removeIf(std::not_fn(isPokable));
    QWidget* widget = pick(pokable);
    const qsizetype index = widgets().indexOf(widget);
    const QString name = widget->metaObject()->className();
    const int how = random_.below(4);
    if (how == 0 || qobject_cast<QComboBox*>(widget) != nullptr)
        return lineOf("key",
                      {index, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Return}),
                       random_.below(3) == 0 ? Qt::ControlModifier : Qt::NoModifier},
                      name);
    const int x = random_.below(widget->width());
    const int y = random_.below(widget->height());
    if (how == 1)
        return lineOf("wheel", {index, x, y, 120 * (random_.below(9) - 3)}, name);
    return lineOf("click", {index, x, y, random_.below(6) == 0 ? Qt::RightButton : Qt::LeftButton},
                  name);
}

void Monkey::perform(const QString& action) {
    const QStringList words = action.split(u' ');
    const QString& verb = words.at(1);
    const auto number = [&](int which) { return words.value(2 + which).toInt(); };
    if (verb == "popup")
        return QTest::keyClick(QApplication::activePopupWidget(), static_cast<Qt::Key>(number(0)));
    if (verb == "problem")
        return app.workspace().setProblem(problemOfSeed(number(0)));
    if (verb == "program")
        return runProgram(number(0));
    if (verb == "output")
        return paste(outputOfSeed(number(0)));
    if (verb == "command")
        return app.actions().all().at(number(0))->trigger();
    if (verb == "type")
        return app.type(words.at(2));
    if (verb == "file") {
        auto& files = app.find<QFileDialog>();
        files.setOption(QFileDialog::DontConfirmOverwrite);
        return number(0) != 0 ? app.chooseFile(scratchFile(app, files)) : files.reject();
    }
    QWidget* widget = widgets().at(number(0));
    if (verb == "push")
        return qobject_cast<QPushButton*>(widget)->click();
    if (verb == "key")
        return QTest::keyClick(widget, static_cast<Qt::Key>(number(1)),
                               static_cast<Qt::KeyboardModifier>(number(2)));
    if (const auto* list = qobject_cast<LongList*>(widget))
        widget = list->viewport();
    const QPoint at(number(1), number(2));
    if (verb == "click")
        return QTest::mouseClick(widget, static_cast<Qt::MouseButton>(number(3)), {}, at);
    QWheelEvent wheel(at, at, {}, {0, number(3)}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget, &wheel);
}

void Monkey::paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    app.window->pages().open(PageKind::Code);
    QPlainTextEdit& editor = app.find<CodeEditor>();
    editor.selectAll();
    editor.paste();
}

/// Half of the time it waits, so that what follows lands on a recording and not only before one.
void Monkey::runProgram(int seed) {
    Random random(seed);
    paste(programOfSeed(random));
    app.actions()[Command::RunProgram]->trigger();
    const BackgroundJudge& judge = app.window->findChild<YourCodePage*>()->judge();
    if (random.below(2) == 0)
        QVERIFY(waitUntil([&] { return !judge.busy(); }));
}

void Monkey::catchUpWith(const QString& action) {
    const QStringList words = action.split(u' ');
    const auto targetIsThere = [&] {
        const int target = words.at(2).toInt();
        if (words.at(1) == "command")
            return app.actions().all().at(target)->isEnabled();
        if (words.at(1) == "push")
            return qobject_cast<QPushButton*>(widgets().value(target)) != nullptr;
        if (!QStringList{"key", "click", "wheel"}.contains(words.at(1)))
            return true;
        return target < widgets().size() && isPokable(widgets().at(target));
    };
    if (!QTest::qWaitFor(targetIsThere))
        qWarning("The replay has strayed before: %s", qPrintable(action));
    if (const Count step = words.at(0).toLongLong(); step != app.step()) {
        app.player().goToStep(step);
        app.settle();
    }
}

} // namespace nq::test
