#include "app/window/slide_dialog.h"

#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"
#include "app/widgets/text_field.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace nq {

SlideDialog::SlideDialog(QWidget* parent, const Slide& slide, bool isNew) : QDialog(parent) {
    auto* title = new QLineEdit;
    title->setAccessibleName(tr("Title"));
    title->setMaxLength(static_cast<int>(std::max(slide.title.size(), TextField::longestLine)));
    title->setText(slide.title);
    title->selectAll();
    const auto fieldOf = [this](const QString& name, const QString& words, const QString& hint) {
        auto* field = new TextField(words);
        field->setAccessibleName(name);
        field->setPlaceholderText(hint);
        field->setTabChangesFocus(true);
        field->setFixedHeight(em(this, 5));
        field->setMinimumWidth(em(this, 24));
        return field;
    };
    QPlainTextEdit* text = fieldOf(tr("Text"), slide.text, tr("Your own words, or a question"));
    QPlainTextEdit* answer =
        fieldOf(tr("Answer"), slide.answer, tr("If there is one, the next press reveals it"));
    auto* isAlone = new QCheckBox(tr("&Only these words, and not the screen"));
    isAlone->setChecked(slide.kind == SlideKind::Text);
    auto* form = new QFormLayout;
    form->addRow(tr("&Title"), title);
    form->addRow(tr("Te&xt"), text);
    form->addRow(tr("&Answer"), answer);
    form->addRow(QString(), isAlone);
    form->setRowVisible(isAlone, isNew && slide.kind != SlideKind::Text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLayout(column({form, buttons}, {16, 16, 16, 16}, 14));
    title->setFocus();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [=, this] {
        Slide edited = isAlone->isChecked()
                           ? Slide{.kind = SlideKind::Text, .codeOptions = slide.codeOptions}
                           : slide;
        edited.title = title->text();
        edited.text = text->toPlainText();
        edited.answer = answer->toPlainText();
        emit written(edited);
    });
}

} // namespace nq
