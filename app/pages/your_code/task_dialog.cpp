#include "app/pages/your_code/task_dialog.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/judge/judgement.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace nq {
namespace {

QString typedFormOf(const QJsonValue& value) {
    return value.isUndefined() ? QString() : spacedText(value);
}

QPushButton* sideButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

QList<FileKind> taskFiles() {
    return {{tr("Tasks"), "json"}};
}

} // namespace

/// A task's tests as rows of a call and its expected result. The last row is always free.
class TestTable : public QScrollArea {
public:
    /// With no test, the first row offers `suggestion`.
    TestTable(const Task& task, const QString& suggestion)
        : grid_(new QGridLayout), function_(task.function) {
        grid_->setSpacing(4);
        grid_->addWidget(paragraph(tr("Call")), 0, 0);
        grid_->addWidget(paragraph(tr("Expected result")), 0, 1);
        setWidget(boxed(column({grid_, Stretch()}, {0, 0, 4, 0})));
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setMinimumSize(em(this, 16), em(this, 10));
        for (int number = 1; const Task::Test& test : task.tests)
            addRow(test, task.callOf(number++));
        if (rows_.empty()) {
            addRow({}, suggestion);
            rows_.front().firstCall.clear();
        }
        addRow({}, {});
        setFocusProxy(rows_.front().call);
    }

    /// Replaces the task's tests with these. Throws Failure, with the focus in the row that is at
    /// fault.
    void putInto(Task& task) const {
        task.tests.clear();
        for (int number = 1; const Row& row : rows_) {
            const QString call = row.call->text();
            const QString expected = row.expected->text();
            const QString failure = failureOf([&] {
                if (call.trimmed().isEmpty() && expected.trimmed().isEmpty())
                    return;
                if (call != row.firstCall || expected != row.firstExpected ||
                    (task.hasTests() && task.function != function_))
                    return task.addTest(call, expected);
                task.function = function_;
                task.tests << row.test;
            });
            if (!failure.isEmpty()) {
                row.call->setFocus();
                throw Failure(tr("Test %1: %2").arg(QString::number(number), failure));
            }
            ++number;
        }
        if (!task.hasTests())
            throw Failure(tr("Write at least one call."));
    }

    /// Fills in what a program gave for each of these calls that it has been run with.
    void expectResultsOf(const Judgement& judgement) {
        for (const SizeVerdict& verdict : judgement.verdicts) {
            for (const Row& row : rows_) {
                if (!verdict.given.isUndefined() &&
                    row.call->text().trimmed() == judgement.launch.task.callOf(verdict.test)) {
                    row.expected->setText(typedFormOf(verdict.given));
                    row.expected->setCursorPosition(0);
                }
            }
        }
    }

    QSize sizeHint() const override { return {em(this, 38), minimumHeight()}; }

private:
    struct Row {
        QLineEdit* call;
        QLineEdit* expected;
        /// What a row held at first may be too long to be typed, and is not read again.
        Task::Test test;
        QString firstCall, firstExpected;
    };

    void addRow(const Task::Test& test, const QString& call) {
        const int number = static_cast<int>(rows_.size()) + 1;
        const auto field = [&](const QString& name, const QString& text, int place) {
            auto* line = new QLineEdit;
            line->setMaxLength(Task::largestFile);
            line->setText(text);
            line->setCursorPosition(0);
            line->setAccessibleName(name.arg(number));
            grid_->addWidget(line, number, place);
            return line;
        };
        const QString expected = typedFormOf(test.expected);
        const Row row{field(tr("Call %1"), call, 0), field(tr("Expected %1"), expected, 1), test,
                      call, expected};
        row.call->setPlaceholderText(number == 1 ? "permute([1, 2, 3])" : tr("A further call"));
        row.expected->setPlaceholderText(
            number == 1 ? tr("Optional, but a test without it gets no verdict") : QString());
        if (!rows_.empty())
            setTabOrder(rows_.back().expected, row.call);
        setTabOrder(row.call, row.expected);
        rows_.push_back(row);
        connect(row.call, &QLineEdit::textChanged, this, [=, this] {
            if (std::ssize(rows_) == number && number < Task::mostTests)
                addRow({}, {});
        });
    }

    QGridLayout* grid_;
    std::vector<Row> rows_;
    std::optional<QString> function_;
};

TaskDialog::TaskDialog(QWidget* parent, const ProgramOutline& outline, const Launch& shown,
                       const Task& task, const Judgement& judgement)
    : QDialog(parent), shown_(shown), task_(shown.hasTests() ? shown.task : task),
      tests_(new TestTable(task_, outline.runsItself || outline.functions.empty()
                                      ? "main()"
                                      : outline.functions.front().signature())),
      error_(paragraph()) {
    error_->setForegroundRole(QPalette::BrightText);
    QComboBox* start = buildEntry(outline);
    QWidget* wanted = buildChoice(
        tr("Wanted"), {tr("One solution"), tr("All solutions"), tr("The number of solutions")},
        qToUnderlying(shown.wanted),
        [this](int index) { task_.wanted = static_cast<Wanted>(index); });
    QWidget* order = buildChoice(tr("Order"),
                                 {tr("The order matters"), tr("A list may be in any order"),
                                  tr("A list, and the lists in it, may be in any order")},
                                 qToUnderlying(task_.order), [this](int index) {
                                     task_.order = static_cast<Task::Order>(index);
                                 });
    QWidget* result =
        buildChoice(tr("Result"),
                    {tr("Whatever it returns or prints"), tr("What it returns"),
                     tr("What it prints"), tr("What it leaves in its first argument")},
                    qToUnderlying(task_.result),
                    [this](int index) { task_.result = static_cast<Task::Result>(index); });
    auto* mustSearch = new QCheckBox(tr("It must search, and not look the answers up"));
    mustSearch->setChecked(task_.mustSearch);
    connect(mustSearch, &QCheckBox::toggled, this, [this](bool must) { task_.mustSearch = must; });
    QPushButton* expect = sideButton(tr("&Expect This Program's Results"));
    expect->setToolTip(tr("Run a model answer with the calls first."));
    expect->setEnabled(judgement.launch.hasTests());
    connect(expect, &QPushButton::clicked, this, [=, this] { tests_->expectResultsOf(judgement); });
    QWidget* model = boxed(row({expect, Stretch()}));
    QWidget* sizes = buildSizes();
    QPlainTextEdit* input = buildInput();
    auto* form = new QFormLayout;
    form->addRow(tr("&Start"), start);
    form->addRow(tr("&Tests"), tests_);
    form->addRow(QString(), model);
    form->addRow(tr("Or&der"), order);
    form->addRow(tr("&Wanted"), wanted);
    form->addRow(tr("Si&zes"), sizes);
    form->addRow(tr("&Result"), result);
    form->addRow(tr("&Input"), input);
    QLabel* help = paragraph(tr("What you would type, with {n} for the size."));
    form->addRow(QString(), help);
    form->addRow(QString(), mustSearch);
    const auto offerRows = [=, this] {
        const bool hasTests = start->currentIndex() == start->count() - 1;
        for (QWidget* field : QWidgetList{tests_, model, order})
            form->setRowVisible(field, hasTests);
        for (QWidget* field : QWidgetList{wanted, sizes, help})
            form->setRowVisible(field, !hasTests);
        const QSignalBlocker isNoChoice(input);
        input->setPlainText(
            task_.input.value_or(hasTests ? QString() : QString(Launch::usualInput).trimmed()));
    };
    offerRows();
    connect(start, &QComboBox::currentIndexChanged, this, [=, this] {
        offerRows();
        adjustSize();
    });
    QDialogButtonBox* buttons = Dialogs::buttons(this, tr("Run"), [this] {
        if (const std::optional<Task> whole = entered())
            choose(*whole);
    });
    QPushButton* reset = buttons->addButton(tr("&Guess Again"), QDialogButtonBox::ResetRole);
    reset->setEnabled(task_ != Task() && !(shown.hasTests() && shown.isGuess));
    setLayout(column({buildSources(), hairline(), form, error_, buttons}, {16, 16, 16, 16}, 10));
    start->setFocus();
    connect(reset, &QPushButton::clicked, this, [this] { choose({}); });
}

QMenu* TaskDialog::menuOfTasks(QObject* receiver, const std::function<void(const Task&)>& take) {
    auto* menu = new QMenu;
    QMenu* queens = menu->addMenu(tr("N-Queens"));
    QMenu* others = menu->addMenu(tr("Other Problems"));
    for (const Task& task : Task::builtIn())
        (task.hasLeetCodesForm() ? others : queens)->addAction(task.title, receiver, [take, &task] {
            take(task);
        });
    return menu;
}

QLayout* TaskDialog::buildSources() {
    auto* builtIn = new Button(tr("Built-in Task"),
                               menuOfTasks(this, [this](const Task& task) { choose(task); }));
    QPushButton* open = sideButton(tr("&Open…"));
    connect(open, &QPushButton::clicked, this, [this] {
        Dialogs::askForFileToOpen(this, tr("Open a task"), taskFiles(),
                                  [this](const QString& path, int) {
                                      error_->setText(failureOf([&] { choose(Task::load(path)); }));
                                  });
    });
    QPushButton* keep = sideButton(tr("Sa&ve…"));
    connect(keep, &QPushButton::clicked, this, &TaskDialog::save);
    return row({builtIn, open, keep, Stretch()});
}

std::optional<Task> TaskDialog::entered() {
    for (NumberBox* box : findChildren<NumberBox*>())
        box->interpretText();
    Task task = task_;
    error_->setText(failureOf([&] {
        if (tests_->isHidden())
            return task.tests.clear();
        tests_->putInto(task);
        task.sizes.reset();
        task.wanted.reset();
    }));
    if (task.isSet && !task.hasTests())
        task.wanted = task.wanted.value_or(shown_.wanted);
    if (const Task* builtIn = Task::named(task.name); builtIn != nullptr && task != *builtIn)
        task.name.clear();
    return error_->text().isEmpty() ? std::optional(task) : std::nullopt;
}

void TaskDialog::choose(const Task& task) {
    accept();
    emit chosen(task);
}

void TaskDialog::save() {
    std::optional<Task> task = entered();
    if (!task)
        return;
    Dialogs::askForFileToSave(
        this, tr("Save the task"), "task.json", taskFiles(),
        [this, file = shown_.settled(*task).toFile()](const QString& path, int) {
            error_->setText(failureOf([&] { Files::write(path, file); }));
        });
}

QComboBox* TaskDialog::buildEntry(const ProgramOutline& outline) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Start"));
    box->addItem(tr("The program itself"), QString());
    for (const Entry& entry : outline.entries)
        box->addItem(Launch::callOf(entry), entry.id());
    if (shown_.lacksFunction && !task_.hasTests())
        box->addItem(task_.function.value_or(QString()) + "(n)",
                     task_.function.value_or(QString()));
    box->addItem(tr("Calls that you write, for any problem"));
    const bool suggestsTests = task_.hasTests() || (!outline.isAboutQueens && !task_.function &&
                                                    !task_.isSet && !outline.functions.empty());
    box->setCurrentIndex(suggestsTests          ? box->count() - 1
                         : shown_.lacksFunction ? box->count() - 2
                         : shown_.entry         ? std::max(0, box->findData(shown_.entry->id()))
                                                : 0);
    // An entry that has since been renamed would otherwise stay chosen, unseen.
    if (!task_.isSet && !shown_.entry && !task_.function.value_or(QString()).isEmpty())
        task_.function.reset();
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this] { task_.function = box->currentData().toString(); });
    return box;
}

QComboBox* TaskDialog::buildChoice(const QString& name, const QStringList& items, int current,
                                   const std::function<void(int)>& changed) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, changed);
    return box;
}

QWidget* TaskDialog::buildSizes() {
    auto* first = new NumberBox(tr("The smallest n"), 1, maxN);
    auto* last = new NumberBox(tr("The largest n"), 1, maxN);
    first->setValue(shown_.sizes.first);
    last->setValue(shown_.sizes.last);
    connect(first, &QSpinBox::valueChanged, this, [=, this](int n) {
        last->display(std::clamp(last->value(), n, n + Task::mostSizes - 1));
        task_.sizes = {n, last->value()};
    });
    connect(last, &QSpinBox::valueChanged, this, [=, this](int n) {
        first->display(std::clamp(first->value(), n - Task::mostSizes + 1, n));
        task_.sizes = {first->value(), n};
    });
    QWidget* both =
        boxed(row({plainLabel(tr("n from")), first, plainLabel(tr("to")), last, Stretch()}));
    both->setFocusProxy(first);
    return both;
}

QPlainTextEdit* TaskDialog::buildInput() {
    auto* field = new TextField;
    field->setAccessibleName(tr("Input"));
    field->setPlaceholderText(tr("What you would type, if it reads anything"));
    field->setTabChangesFocus(true);
    field->setFixedHeight(em(this, 4.5));
    field->setMinimumWidth(em(this, 20));
    connect(field, &QPlainTextEdit::textChanged, this,
            [=, this] { task_.input = field->toPlainText(); });
    return field;
}

} // namespace nq
