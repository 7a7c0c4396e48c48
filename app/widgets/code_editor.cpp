#include "app/widgets/code_editor.h"

#include "app/languages/language_table.h"
#include "app/paint/code_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/code_gutter.h"
#include "app/widgets/code_typing.h"
#include "app/widgets/find_bar.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QtMath>

#include <utility>

namespace nq {

class CodeEditor::Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    Language language = usualLanguage;

protected:
    void highlightBlock(const QString& text) override {
        for (const auto& [start, length, format] : syntaxColors(text.left(500), language, theme()))
            setFormat(start, length, format);
    }
};

CodeEditor::CodeEditor()
    : gutter_(new CodeGutter(*this)), findBar_(new FindBar(*this)),
      highlighter_(new Highlighter(document())) {
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    connect(findBar_, &FindBar::toggled, this, &CodeEditor::arrange);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
    restyle();
}

void CodeEditor::setLanguage(Language language) {
    if (std::exchange(highlighter_->language, language) != language)
        highlighter_->rehighlight();
}

QString CodeEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEditor::replaceText(const QString& text) {
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    moveCursor(QTextCursor::Start);
}

void CodeEditor::setHighlights(const Highlights& highlights) {
    const Highlights before = std::exchange(highlights_, highlights);
    if (before == highlights)
        return;
    if (before.counts.empty() != highlights.counts.empty())
        arrange();
    showHighlights();
    // The values stand in the running line. The rest of the text need not be shaped again.
    for (const int line : {before.running, highlights.running}) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
            viewport()->update(0, qFloor(rectOf(block).top()), width(),
                               qCeil(rectOf(block).height()) + 2);
    }
    const auto scrollTo = [this](int line) {
        if (line > 0 && line <= blockCount())
            setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
    };
    for (const auto line : {&Highlights::faulty, &Highlights::running}) {
        if (highlights.*line != before.*line)
            scrollTo(highlights.*line);
    }
    if (highlights.named != before.named || highlights.running != before.running)
        scrollTo(highlights.named);
}

void CodeEditor::showHighlights() {
    QList<QTextEdit::ExtraSelection> bands;
    for (const int line : {highlights_.waiting, highlights_.running, highlights_.faulty}) {
        if (line < 1 || line > blockCount())
            continue;
        QTextEdit::ExtraSelection& band = bands.emplaceBack();
        band.cursor = QTextCursor(document()->findBlockByNumber(line - 1));
        band.format.setBackground(bandOf(highlights_.of(line), theme()));
        band.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(bands);
    gutter_->update();
}

/// The values stand at the end of their line, if they fit there.
void CodeEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    const QTextBlock running = document()->findBlockByNumber(highlights_.running - 1);
    if (highlights_.values.isEmpty() || !running.isValid())
        return;
    QPainter painter(viewport());
    painter.setFont(document()->defaultFont());
    const QFontMetricsF metrics(painter.font());
    const double gap = metrics.horizontalAdvance(u'0');
    const QRectF row = rectOf(running);
    const double end =
        running.layout()->lineCount() > 0 ? running.layout()->lineAt(0).naturalTextWidth() : 0;
    const QRectF label(row.left() + end + 2 * gap, row.top(),
                       metrics.horizontalAdvance(highlights_.values) + gap, metrics.height());
    if (label.right() > viewport()->width())
        return;
    fillRounded(painter, label, 4, theme().card, QPen(theme().marked, 1));
    painter.setPen(theme().text);
    writeLine(painter, label, Qt::AlignCenter, highlights_.values);
}

void CodeEditor::restyle() {
    const QFont code = codeFont(font());
    const double character = QFontMetricsF(code).horizontalAdvance(u'0');
    document()->setDefaultFont(code);
    setTabStopDistance(4 * character);
    arrange();
    highlighter_->rehighlight();
    showHighlights();
}

/// The bar takes its room from the foot of the text, so it covers no match and moves no line.
void CodeEditor::arrange() {
    const QMargins margins(gutter_->sizeHint().width(), 0, 0,
                           findBar_->isHidden() ? 0 : findBar_->sizeHint().height());
    if (margins != viewportMargins())
        setViewportMargins(margins);
    const QRect text = viewport()->geometry();
    gutter_->setGeometry(0, text.top(), margins.left(), text.height());
    findBar_->setGeometry(0, text.bottom() + 1, text.right() + 1, findBar_->sizeHint().height());
}

void CodeEditor::toggleComment() {
    if (isReadOnly())
        return;
    QTextCursor cursor = textCursor();
    CodeTyping(cursor, highlighter_->language).toggleComment();
    setTextCursor(cursor);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape && event->key() != Qt::Key_Shift)
        setTabChangesFocus(false);
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->key() == Qt::Key_Tab)
        leave();
    else if (event->key() == Qt::Key_Escape && findBar_->isVisible())
        findBar_->dismiss();
    else if (isReadOnly() || !typeAsCode(*event))
        QPlainTextEdit::keyPressEvent(event);
}

/// False if the key does what it does in any text.
bool CodeEditor::typeAsCode(const QKeyEvent& event) {
    QTextCursor cursor = textCursor();
    CodeTyping typing(cursor, highlighter_->language);
    // On Windows, AltGr comes as Ctrl with Alt, and many keyboards need it for brackets.
    const bool isCommand = event.modifiers().testFlag(Qt::ControlModifier) &&
                           !event.modifiers().testFlag(Qt::AltModifier);
    switch (event.key()) {
    case Qt::Key_Tab: typing.indent(); break;
    case Qt::Key_Backtab: typing.dedent(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        typing.breakLine();
        horizontalScrollBar()->setValue(0);
        break;
    case Qt::Key_Backspace:
        if (!typing.backspace())
            return false;
        break;
    default:
        if (isCommand || event.text().size() != 1 || !typing.type(event.text().front()))
            return false;
    }
    setTextCursor(cursor);
    return true;
}

void CodeEditor::leave() {
    setTabChangesFocus(true);
    focusNextChild();
    setTabChangesFocus(false);
}

/// Qt's own would turn no-break spaces into plain ones.
void CodeEditor::load(const QString& text) {
    setReadOnly(firstLongLine(text) > 0);
    QStringList lines = text.split(u'\n');
    uncutLines_ = isReadOnly() ? lines : QStringList();
    for (QString& line : lines) {
        if (line.size() > longestLine)
            line = line.left(200) + u'…';
    }
    setPlainText(lines.join(u'\n'));
}

QMimeData* CodeEditor::createMimeDataFromSelection() const {
    QStringList lines = textCursor().selectedText().split(QChar::ParagraphSeparator);
    QTextBlock block = document()->findBlock(textCursor().selectionStart());
    for (QString& line : lines) {
        const QString uncut = uncutLines_.value(block.blockNumber());
        if (uncut.size() > longestLine && line.endsWith(u'…'))
            line = uncut.mid(block.text().size() - line.size());
        block = block.next();
    }
    auto* copied = new QMimeData;
    copied->setText(lines.join(u'\n'));
    return copied;
}

void CodeEditor::insertFromMimeData(const QMimeData* pasted) {
    const bool replacesAll = textCursor().selectedText().size() == document()->characterCount() - 1;
    if (!pasteFilter_ || !pasteFilter_(*pasted, replacesAll))
        TextField::insertFromMimeData(pasted);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    arrange();
}

void CodeEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        restyle();
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        setTabChangesFocus(false);
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        // A browser keeps Ctrl+Tab for itself, so Tab after Esc leaves the editor too.
        setTabChangesFocus(!findBar_->isVisible());
        // Esc closes the bar before it stops a program.
        event->setAccepted(findBar_->isVisible());
        return true;
    }
    return QPlainTextEdit::event(event);
}

} // namespace nq
