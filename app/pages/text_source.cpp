#include "app/pages/text_source.h"

#include "app/pages/window_state.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMimeData>

namespace nq {
namespace {

/// Laying out more than this would freeze the window, so a longer text bypasses the editor.
bool isEditable(const QString& text) {
    return text.size() <= 100'000 && TextField::firstLongLine(text) == 0;
}

} // namespace

class PasteField : public QPlainTextEdit {
public:
    explicit PasteField(TextSource& source) : source_(source) {}

protected:
    void insertFromMimeData(const QMimeData* pasted) override {
        if (!fileIn(*pasted).isEmpty())
            emit source_.fileOffered(*pasted);
        else if (const QString text = pasted->text(); !isEditable(text))
            source_.setText(text);
        else
            QPlainTextEdit::insertFromMimeData(pasted);
    }

    void changeEvent(QEvent* event) override {
        QPlainTextEdit::changeEvent(event);
        if (event->type() == QEvent::FontChange)
            document()->setDefaultFont(codeFont(font()));
    }

private:
    TextSource& source_;
};

TextSource::TextSource(BackgroundReader& reader, const WindowState& state,
                       const QString& placeholder, QWidget* open)
    : reader_(reader), field_(new PasteField(*this)), placeholder_(placeholder),
      notation_(new QComboBox), size_(new QComboBox), readings_(new QComboBox),
      reading_(paragraph()), stop_(new Button(tr("Stop"), [this] { reader_.stop(); })) {
    field_->setAccessibleName(tr("Boards as text"));
    field_->setPlaceholderText(placeholder);
    field_->setTabChangesFocus(true);
    field_->document()->setDefaultFont(codeFont(font()));
    notation_->setAccessibleName(tr("Notation"));
    notation_->addItem(tr("Any notation"));
    for (const Notation notation : allNotations)
        notation_->addItem(Reader::name(notation));
    size_->setAccessibleName(tr("Board size"));
    size_->addItem(tr("Any n"));
    for (int n = 1; n <= maxN; ++n)
        size_->addItem(tr("n = %1").arg(n));
    readings_->setAccessibleName(tr("What the text means"));
    readings_->setPlaceholderText(tr("Choose what the text means…"));
    readings_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reading_->setAccessibleName(tr("How the text was read"));
    reading_->setMinimumHeight(em(this, 2.2));
    setLayout(column(
        {field_, row({open, Stretch(), notation_, size_}), row({reading_, stop_}), readings_}));
    setFocusProxy(field_);

    connect(notation_, &QComboBox::currentIndexChanged, this, &TextSource::applyOptions);
    connect(size_, &QComboBox::currentIndexChanged, this, &TextSource::applyOptions);
    connect(readings_, &QComboBox::activated, this,
            [this](int index) { reader_.chooseReading(index + 1); });
    connect(field_, &QPlainTextEdit::textChanged, this, &TextSource::readField);
    connect(&reader, &BackgroundReader::changed, this, &TextSource::showReading);
    showReading();
    state.followCoordinates(this, [this](const Coordinates& coordinates) {
        coordinates_ = coordinates;
        for (int item = 1; const Notation notation : allNotations)
            notation_->setItemText(item++, Reader::name(notation, coordinates.columnsFirst));
        applyOptions();
    });
}

QString TextSource::text() const {
    return field_->toPlainText();
}

void TextSource::openFile(const QString& path) {
    field_->clear();
    field_->setPlaceholderText(
        tr("The file %1 is open. Type or paste to replace it.").arg(QFileInfo(path).fileName()));
    reader_.setFile(path);
}

void TextSource::setText(const QString& text) {
    if (isEditable(text))
        return field_->setPlainText(text);
    field_->clear();
    field_->setPlaceholderText(
        tr("The pasted text is too long to show. Type or paste to replace it."));
    reader_.setText(text);
}

void TextSource::receive(const QMimeData& dropped) {
    const QString file = fileIn(dropped);
    file.isEmpty() ? setText(dropped.text()) : openFile(file);
}

void TextSource::applyOptions() {
    ReadOptions options;
    if (notation_->currentIndex() > 0)
        options.notation = allNotations[notation_->currentIndex() - 1];
    if (size_->currentIndex() > 0)
        options.n = size_->currentIndex();
    // Nobody need have chosen the usual ones, so they are no reason to stop asking.
    if (coordinates_ != Coordinates())
        options.coordinates = coordinates_;
    reader_.setOptions(options);
}

void TextSource::readField() {
    field_->setPlaceholderText(placeholder_);
    reader_.setText(field_->toPlainText());
}

void TextSource::showReading() {
    const bool slow = reader_.busy() && reader_.fractionDone() > 0;
    stop_->setVisible(slow);
    if (readings_->count() != reader_.readings().size()) {
        readings_->clear();
        for (const QString& reading : reader_.readings())
            readings_->addItem(reading.left(1).toUpper() + reading.mid(1));
    }
    readings_->setVisible(readings_->count() > 0);
    reading_->setForegroundRole(reader_.error().isEmpty() ? QPalette::PlaceholderText
                                                          : QPalette::BrightText);
    reading_->setText(slow ? tr("Reading… %1%").arg(qRound(100 * reader_.fractionDone()))
                           : reader_.error() + reader_.howRead());
}

QString fileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace nq
