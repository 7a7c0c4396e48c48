#include "app/teaching/slide_view.h"

#include "app/base/numbers.h"
#include "app/lecture/slide_painter.h"
#include "app/teaching/slide_editor.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

#include <QMenu>
#include <QMouseEvent>
#include <QTextBrowser>

#include <memory>

namespace nq {

SlideView::SlideView(const QString& name) : Canvas(QAccessible::StaticText, name) {
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SlideView::setFrame(std::optional<SlideFrame> frame, bool isSpoken) {
    frame_ = std::move(frame);
    if ((isSpoken || !frame_) && std::exchange(spoken_, spokenValue()) != spokenValue() && frame_)
        announce();
    update();
}

void SlideView::setBlank(bool isBlank) {
    isBlank_ = isBlank;
    update();
}

QString SlideView::spokenValue() const {
    if (!frame_ || isBlank_)
        return {};
    QStringList parts{frame_->title,
                      frame_->where,
                      frame_->whichSlide,
                      frame_->text,
                      frame_->showsAnswer ? frame_->answer : QString(),
                      frame_->moment.sentence.text,
                      frame_->moment.sentence.reason};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void SlideView::paint(QPainter& painter) {
    if (isBlank_)
        painter.fillRect(rect(), Qt::black);
    else if (frame_)
        paintSlide(painter, size(), *frame_, theme());
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    emit pointerMoved();
    if (const std::optional<Square> square =
            frame_ && !isBlank_
                ? SlideLayout(size(), *frame_, font()).squareAt(event->position(), *frame_)
                : std::nullopt)
        emit squareClicked(*square);
}

SlideCaption::SlideCaption(WindowState& state, PageStack& pages, const SlideNavigator& navigator)
    : state_(state), pages_(pages), navigator_(navigator),
      which_(new LiveLabel(tr("Current slide"))), words_(new QTextBrowser),
      alone_(new SlideView(tr("The slide"))) {
    words_->setAccessibleName(tr("The slide's words"));
    words_->setFrameShape(QFrame::NoFrame);
    words_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    words_->setFocusPolicy(Qt::TabFocus);
    words_->document()->setDocumentMargin(0);
    auto* menu = new QMenu;
    menu->addActions(slideActions(state.actions));
    auto* edit = new Button(
        tr("Edit the words"), [&state] { state.commands.run(Command::RenameSlide); },
        Button::Look::Quiet);
    caption_ = backdrop(row(
        {new Card(column({row({which_, edit, new Button(tr("This slide"), menu)}), words_, alone_},
                         {12, 5, 6, 6}, 0))}));
    caption_->hide();
    setLayout(column({caption_, &pages}, {}, 0));
    connect(&navigator, &SlideNavigator::changed, this, &SlideCaption::refresh);
    connect(state.actions[Command::Lecture], &QAction::toggled, this, &SlideCaption::refresh);
}

void SlideCaption::refresh() {
    const bool isAlone = navigator_.isOnWords() && !state_.isPresenting();
    const bool isShown = isAlone || (state_.actions[Command::Lecture]->isChecked() &&
                                     !state_.isPresenting() && navigator_.isOnSlide());
    // Otherwise Qt would pass the focus on to some button.
    if (isAlone && pages_.isAncestorOf(window()->focusWidget()))
        setFocus();
    pages_.setVisible(!isAlone);
    caption_->setVisible(isShown);
    if (!isShown)
        return;
    const Slide& slide = *state_.lecture.current();
    QString which = tr("Slide %1 of %2").arg(state_.lecture.index() + 1).arg(state_.lecture.size());
    if (slide.place && slide.last > slide.place->step)
        which = (slide.isOn(PageKind::Race) ? tr("%1, from turn %2 to turn %3")
                                            : tr("%1, from step %2 to step %3"))
                    .arg(which, grouped(slide.place->step), grouped(slide.last));
    which_->setText(which, Tone::Marked);

    QString html;
    for (const auto& [style, words] :
         {std::pair<QString, QString>("font-weight: bold; font-size: large", slide.shownTitle()),
          {"", Slide::shownWords(slide.text)},
          {"font-weight: bold; color: " + theme().good.name(), Slide::shownWords(slide.answer)}}) {
        if (!words.isEmpty())
            html += QStringLiteral("<div style='white-space: pre-wrap; %1'>%2</div>")
                        .arg(style, words.toHtmlEscaped());
    }
    alone_->setVisible(isAlone);
    words_->setVisible(!isAlone && !html.isEmpty());
    caption_->layout()->setContentsMargins(8, 8, 8, isAlone ? 8 : 0);
    caption_->setSizePolicy(QSizePolicy::Expanding,
                            isAlone ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    if (isAlone)
        alone_->setFrame(SlideFrame::ofText(slide));
    if (std::exchange(html_, html) != html) {
        words_->setHtml(html);
        fitWords();
    }
}

/// Long words scroll, and leave the page most of the room.
void SlideCaption::fitWords() {
    // The view gives its own document the width that it has at the moment.
    const std::unique_ptr<QTextDocument> measured(words_->document()->clone());
    measured->setTextWidth(width() - em(this, 3));
    words_->setFixedHeight(std::min(qCeil(measured->size().height()) + 2, height() / 4));
}

void SlideCaption::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
    if (event->type() == QEvent::FontChange)
        fitWords();
}

} // namespace nq
