#include "app/pages/your_code/launch_dialog.h"

#include "app/base/failure.h"
#include "app/programs/launch/written_call.h"
#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"
#include "app/widgets/number_box.h"
#include "app/widgets/text_field.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace nq {

LaunchDialog::LaunchDialog(QWidget* parent, const ProgramOutline& outline, const Launch& shown,
                           LaunchChoices choices)
    : QDialog(parent), choices_(std::move(choices)), call_(new QLineEdit),
      expected_(new QLineEdit(choices_.expected.value_or(QString()))), error_(paragraph()) {
    const bool startsAtMain = outline.runsItself || outline.functions.empty();
    call_->setText(
        choices_.call.value_or(startsAtMain ? "main()" : outline.functions.front().signature()));
    call_->setAccessibleName(tr("Call"));
    call_->setPlaceholderText("permute([1, 2, 3])");
    expected_->setAccessibleName(tr("Expected"));
    expected_->setPlaceholderText(tr("Without a result, there is no verdict"));
    error_->setForegroundRole(QPalette::BrightText);
    QComboBox* start = buildEntry(outline, shown);
    QWidget* wanted = buildWanted(shown);
    QWidget* sizes = buildSizes(shown);
    QLabel* help = paragraph();
    auto* form = new QFormLayout;
    form->addRow(tr("&Start"), start);
    form->addRow(tr("&Call"), call_);
    form->addRow(tr("&Expected"), expected_);
    form->addRow(tr("&Wanted"), wanted);
    form->addRow(tr("Si&zes"), sizes);
    QPlainTextEdit* input = buildInput();
    form->addRow(tr("&Input"), input);
    form->addRow(QString(), help);
    const auto offerRows = [=, this] {
        const bool isCall = start->currentIndex() == start->count() - 1;
        for (QWidget* field : std::initializer_list<QWidget*>{call_, expected_, wanted, sizes})
            form->setRowVisible(field, isCall == (field == call_ || field == expected_));
        const QSignalBlocker isNoChoice(input);
        input->setPlainText(
            choices_.input.value_or(isCall ? QString() : QString(Launch::usualInput).trimmed()));
        help->setText(
            isCall ? tr("What you would type. Give the call values, as in permute([1, 2, 3]).")
                   : tr("What you would type, with {n} for the size."));
    };
    offerRows();
    connect(start, &QComboBox::currentIndexChanged, this, offerRows);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole);
    QPushButton* reset = buttons->addButton(tr("&Guess Again"), QDialogButtonBox::ResetRole);
    reset->setEnabled(choices_ != LaunchChoices());
    setLayout(column({form, error_, buttons}, {16, 16, 16, 16}, 14));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &LaunchDialog::acceptIfWellFormed);
    connect(reset, &QPushButton::clicked, this, [this] {
        choices_ = {};
        accept();
    });
    connect(this, &QDialog::accepted, this, [this] {
        for (NumberBox* box : findChildren<NumberBox*>())
            box->interpretText();
        emit chosen(choices_);
    });
}

void LaunchDialog::acceptIfWellFormed() {
    choices_.call = choices_.expected = std::nullopt;
    error_->setText(failureOf([this] {
        if (call_->isHidden())
            return;
        WrittenCall::parse(choices_.call.emplace(call_->text()));
        if (!expected_->text().trimmed().isEmpty())
            WrittenCall::literal(choices_.expected.emplace(expected_->text()));
    }));
    error_->text().isEmpty() ? accept() : adjustSize();
}

QComboBox* LaunchDialog::buildEntry(const ProgramOutline& outline, const Launch& shown) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Start"));
    box->addItem(tr("The program itself"), QString());
    for (const Entry& entry : outline.entries)
        box->addItem(Launch::callOf(entry), entry.id());
    box->addItem(tr("A call of any function, with no board"));
    const bool suggestsCall =
        choices_.call || (!outline.isAboutQueens && !choices_.entry && !outline.functions.empty());
    box->setCurrentIndex(suggestsCall  ? box->count() - 1
                         : shown.entry ? std::max(0, box->findData(shown.entry->id()))
                                       : 0);
    // An entry that has since been renamed would otherwise stay chosen, unseen.
    if (choices_.entry && !shown.entry && !choices_.entry->isEmpty())
        choices_.entry.reset();
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this] { choices_.entry = box->currentData().toString(); });
    return box;
}

QWidget* LaunchDialog::buildWanted(const Launch& shown) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Wanted"));
    box->addItems({tr("One solution"), tr("All solutions"), tr("The number of solutions")});
    box->setCurrentIndex(qToUnderlying(shown.wanted));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this](int index) { choices_.wanted = static_cast<Wanted>(index); });
    return box;
}

QWidget* LaunchDialog::buildSizes(const Launch& shown) {
    auto* first = new NumberBox(tr("The smallest n"), 1, maxN);
    auto* last = new NumberBox(tr("The largest n"), 1, maxN);
    first->setValue(shown.sizes.first);
    last->setValue(shown.sizes.last);
    connect(first, &QSpinBox::valueChanged, this, [=, this](int n) {
        last->display(std::clamp(last->value(), n, n + Launch::mostSizes - 1));
        choices_.sizes = {n, last->value()};
    });
    connect(last, &QSpinBox::valueChanged, this, [=, this](int n) {
        first->display(std::clamp(first->value(), n - Launch::mostSizes + 1, n));
        choices_.sizes = {first->value(), n};
    });
    QWidget* both =
        boxed(row({plainLabel(tr("n from")), first, plainLabel(tr("to")), last, Stretch()}));
    both->setFocusProxy(first);
    return both;
}

QPlainTextEdit* LaunchDialog::buildInput() {
    auto* field = new TextField;
    field->setAccessibleName(tr("Input"));
    field->setTabChangesFocus(true);
    field->setFixedHeight(em(this, 5.5));
    field->setMinimumWidth(em(this, 20));
    connect(field, &QPlainTextEdit::textChanged, this,
            [=, this] { choices_.input = field->toPlainText(); });
    return field;
}

} // namespace nq
