#include "app/teaching/slide_dialog.h"

#include "app/base/numbers.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace nq {

SlideDialog::SlideDialog(QWidget* parent, const Slide& slide, bool isNew,
                         const QString& whyOnlyWords)
    : QDialog(parent) {
    auto* title = new QLineEdit;
    title->setAccessibleName(tr("Title"));
    title->setMaxLength(
        static_cast<int>(std::max<qsizetype>(slide.title.size(), Slide::longestTitle)));
    title->setText(slide.title);
    title->selectAll();
    const auto fieldOf = [this](const QString& name, const QString& words, const QString& hint) {
        auto* field = new TextField(words);
        field->setAccessibleName(name);
        field->setPlaceholderText(hint);
        field->setTabChangesFocus(true);
        field->setMinimumHeight(em(this, 6));
        field->setMinimumWidth(em(this, shape().isNarrow() ? 12 : 28));
        return field;
    };
    QPlainTextEdit* text = fieldOf(tr("Text"), slide.text, tr("Your own words, or a question"));
    QPlainTextEdit* answer = fieldOf(tr("Answer"), slide.answer,
                                     tr("Optional. It stays hidden until you press Page Down"));
    auto* isAlone = new QCheckBox(tr("Show &only these words"));
    isAlone->setChecked(!slide.place);
    isAlone->setEnabled(slide.place.has_value());
    QLabel* remark = paragraph();
    auto* form = new QFormLayout;
    form->addRow(tr("&Title"), title);
    form->addRow(tr("Te&xt"), text);
    form->addRow(tr("&Answer"), answer);
    form->addRow(QString(), isAlone);
    form->setRowVisible(isAlone, isNew);
    form->addRow(QString(), remark);
    QDialogButtonBox* buttons = Dialogs::buttons(this, tr("OK"), [this] { accept(); });
    setLayout(column({form, buttons}, {16, 16, 16, 16}, 14));
    title->setFocus();
    const auto checkLength = [=] {
        const auto isTooLong = [](const QPlainTextEdit* field, const QString& before) {
            return field->toPlainText().size() > Slide::longestWords &&
                   field->toPlainText() != before;
        };
        const bool fits = !isTooLong(text, slide.text) && !isTooLong(answer, slide.answer);
        remark->setText(fits ? whyOnlyWords
                             : tr("A slide has room for %1 characters. Please share these words "
                                  "among several slides.")
                                   .arg(grouped(Slide::longestWords)));
        form->setRowVisible(remark, !remark->text().isEmpty());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
    };
    checkLength();
    for (const QPlainTextEdit* field : {text, answer})
        connect(field, &QPlainTextEdit::textChanged, this, checkLength);
    connect(this, &QDialog::accepted, this, [=, this] {
        Slide edited = isAlone->isChecked() ? Slide() : slide;
        edited.title = title->text();
        edited.text = text->toPlainText();
        edited.answer = answer->toPlainText();
        emit written(edited);
    });
}

} // namespace nq
