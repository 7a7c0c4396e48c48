#include "app/teaching/presenter.h"

#include "app/teaching/screens.h"
#include "app/teaching/slide_list.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"
#include "app/widgets/sentence_view.h"
#include "app/widgets/shape.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace nq {

Presenter::Presenter(QMainWindow& window, WindowState& state, PageStack& pages,
                     SlideNavigator& navigator, const ScreenChoice& screens)
    : QWidget(&window), window_(window), covered_(*window.centralWidget()), state_(state),
      pages_(pages), navigator_(navigator), screens_(screens),
      commands_(state.actions, CommandScope::Rank::Presentation),
      covering_(state.actions, CommandScope::Rank::Presentation),
      showsList_(new QAction(tr("Slides"), this)), slide_(new SlideView(tr("Slide"))),
      next_(new SlideView(tr("Next slide"))), nextName_(new LiveLabel(tr("What comes next"))) {
    hide();

    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout* speakers =
        column({new Card(column({nextName_, next_}, {10, 8, 10, 8})), Stretch()});
    speakersPart_ = boxed(speakers);
    auto* list = new SlideList(state.lecture, navigator);
    list->setFocusPolicy(Qt::NoFocus);
    showsList_->setCheckable(true);
    list_ = shownWith(showsList_, boxed(row({list}, {8, 8, 0, 0})));
    QHBoxLayout* parts = row({list_, slide_, speakersPart_});
    parts->setStretch(1, 3);
    parts->setStretch(2, 2);
    setLayout(parts);
    controls_ = buildControls();
    wayBack_ = new Button(
        tr("Back to the slide (Shift+F5)"), [this] { state_.commands.run(Command::EndDetour); },
        Button::Look::Primary);
    wayBack_->setParent(&window);
    wayBack_->hide();
    window.installEventFilter(this);
    mouseRest_.setSingleShot(true);
    refreshing_.setSingleShot(true);
    connect(&mouseRest_, &QTimer::timeout, this, [this] { showControls(controls_->underMouse()); });
    connect(&refreshing_, &QTimer::timeout, this, &Presenter::refresh);
    connect(slide_, &SlideView::pointerMoved, this, [this] { showControls(true); });
    connect(slide_, &SlideView::squareClicked, this, &Presenter::choose);
    connect(&screens, &ScreenChoice::changed, this, &Presenter::takeScreens);
    // A phone has room for the list or for the slide.
    connect(showsList_, &QAction::toggled, this,
            [this](bool isOn) { slide_->setVisible(!isOn || !shape().isPhone); });
    connect(list, &SlideList::visited, this, [this] { showsList_->setChecked(!shape().isPhone); });
    connect(&navigator, &SlideNavigator::changed, this, [this] {
        if (before_)
            refreshing_.start(0);
    });
    followShape(this,
                [this] { showsList_->setChecked(showsList_->isChecked() && !shape().isPhone); });
    connectCommands();
}

void Presenter::connectCommands() {
    using enum Command;
    state_.commands.on(Present, this, [this] { before_ ? leave() : start(0); });
    state_.commands.on(PresentFromHere, this,
                       [this] { before_ ? state_.commands.run(EndDetour) : start({}); });
    commands_.setWhyInactive(tr("This is for a presentation."));
    commands_.on(Stop, this, &Presenter::leave);
    commands_.setText(Stop, tr("Leave the Presentati&on"));
    commands_.setWhyNot(Blank, {});
    connect(commands_[Blank], &QAction::toggled, this, &Presenter::showBlank);
    // The step after a slide's last is the next slide's first.
    covering_.on(Forward, this, [this] { state_.commands.run(GoOn); });
    covering_.on(Back, this, [this] { state_.commands.run(GoBack); });
    covering_.setWhyNot(RunProgram,
                        tr("A program on a slide is only played back, and cannot be run."));
}

/// Some clickers send Up and Down. With Shift, the arrows step past the ends of the slide.
void Presenter::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        state_.commands.run(key == Qt::Key_Down ? Command::GoOn : Command::GoBack);
    else if (key == Qt::Key_Right || key == Qt::Key_Left)
        pages_.current().commands.run(key == Qt::Key_Right ? Command::Forward : Command::Back);
    else
        event->ignore();
}

QWidget* Presenter::buildControls() {
    using enum Command;
    using Look = Button::Look;
    auto* beside = new QMenu;
    beside->addActions(commands_.choices<Panel>() + commands_[{ShowCalls}]);
    auto* controls = new Card(row(
        {new ButtonRow(commands_[{GoBack, GoOn}], Look::Outlined),
         new Button(commands_[Play], Look::Primary, Icon::Play), new Button(showsList_),
         shownIf(&Shape::isRoomy, row({new ButtonRow(commands_[{Blank, EndDetour}], Look::Outlined),
                                       new Button(tr("Beside the board"), beside),
                                       new Button(tr("Leave (Esc)"), [this] { leave(); })})),
         shownIf(&Shape::isCompact, new Button(tr("Leave"), [this] { leave(); }))},
        {6, 4, 6, 4}, 4));
    controls->setParent(this);
    controls->hide();
    return controls;
}

void Presenter::startReading() {
    leave();
    isReading_ = true;
    start({});
    showsList_->setChecked(!shape().isPhone);
}

void Presenter::start(std::optional<int> slide) {
    const Lecture& lecture = state_.lecture;
    before_ = {window_.saveGeometry(), window_.windowState(), window_.focusWidget(),
               isReading_ ? nullptr : pages_.bookmark(),
               navigator_.isOnSlide() ? lecture.index() : none};
    const bool staysOnScreen = lecture.size() == 0 || (!slide && navigator_.isOnSlide());
    awake_ = keepScreenAwake();
    state_.setPresenting(true);
    commands_.setActive(true);
    showsList_->setEnabled(lecture.size() > 0);
    takeScreens();
    setGeometry(window_.rect());
    raise();
    if (!staysOnScreen)
        navigator_.visit(slide.value_or(std::max(0, lecture.index())));
    refresh();
}

void Presenter::leave() {
    if (!before_)
        return;
    const Before before = *std::exchange(before_, std::nullopt);
    isReading_ = false;
    awake_.reset();
    framing_.cancel();
    framingNext_.cancel();
    nextSlide_.reset();
    slide_->setFrame({});
    showsList_->setChecked(false);
    commands_[Command::Blank]->setChecked(false);
    commands_.setActive(false);
    covering_.setActive(false);
    emit fullScreenWanted(false);
    window_.setWindowState(before.state);
    // It may have moved to another screen.
    if (std::exchange(audience_, nullptr))
        window_.restoreGeometry(before.geometry);
    hide();
    wayBack_->hide();
    if (before.restorePages)
        before.restorePages();
    state_.setPresenting(false);
    // The strip has moved on with the presentation, and a page that showed its slide follows.
    if (const int now = state_.lecture.index();
        before.restorePages && before.slide != none && now != none && now != before.slide)
        navigator_.visit(now);
    (before.focus != nullptr && before.focus->isVisible() ? before.focus.data() : &pages_.current())
        ->setFocus();
}

void Presenter::takeScreens() {
    if (!before_)
        return;
    const auto [ofSlide, ofSpeaker] =
        isReading_ ? ScreenChoice::Screens() : screens_.screensFor(window_.screen());
    const auto fill = [](QWidget& window, QScreen* screen) {
        if (window.screen() != screen) {
            window.setScreen(screen);
            window.move(screen->geometry().topLeft());
        }
        window.showFullScreen();
    };
    audience_.reset();
    if (ofSpeaker != nullptr) {
        audience_ = std::make_unique<SlideView>(tr("The audience's slide"));
        audience_->setWindowTitle(tr("Presentation"));
        audience_->setAttribute(Qt::WA_ShowWithoutActivating);
        audience_->setAttribute(Qt::WA_QuitOnClose, false);
        audience_->addActions(state_.actions.all());
        audience_->installEventFilter(this);
        connect(audience_.get(), &SlideView::squareClicked, this, &Presenter::choose);
        audience_->setGeometry(ofSlide->geometry());
        fill(*audience_, ofSlide);
    }
    if (ofSlide != nullptr)
        fill(window_, ofSpeaker != nullptr ? ofSpeaker : ofSlide);
    emit fullScreenWanted(ofSlide != nullptr);
    window_.activateWindow();
    showBlank();
    speakersPart_->setVisible(audience_ != nullptr);
    showControls(false);
    refreshing_.start(0);
}

/// The speaker goes on seeing the slide.
void Presenter::showBlank() {
    const bool isBlank = commands_[Command::Blank]->isChecked();
    slide_->setBlank(isBlank && !audience_);
    if (audience_)
        audience_->setBlank(isBlank);
}

void Presenter::refresh() {
    if (!before_)
        return;
    const bool isOnSlide = navigator_.isOnSlide();
    // A program that is no slide is shown as the page has it, and only there can it be run.
    setVisible(isOnSlide || !pages_.current().needsTyping());
    covering_.setActive(!isHidden());
    wayBack_->setVisible(!isVisible() && navigator_.isOnDetour());
    wayBack_->adjustSize();
    wayBack_->move((window_.width() - wayBack_->width()) / 2, 4);
    wayBack_->raise();
    if (isVisible() && QApplication::activeModalWidget() == nullptr &&
        !controls_->isAncestorOf(QApplication::focusWidget()))
        setFocus();

    showNext();

    Slide slide = isOnSlide ? *state_.lecture.current() : Slide();
    slide.place = pages_.current().place();
    const Page::FrameMaker make =
        navigator_.isOnWords() ? nullptr : pages_.current().frameMaker(slide);
    if (make) {
        framing_.post([make](Job& job) { return make(job.stop()); },
                      [this](SlideFrame frame) { setFrame(std::move(frame)); });
        return;
    }
    framing_.cancel();
    // The audience keeps its slide while a program is being written.
    if (isOnSlide)
        setFrame(SlideFrame::ofText(slide));
}

void Presenter::showNext() {
    const Lecture& lecture = state_.lecture;
    const int index = lecture.index() + 1;
    std::optional<Slide> next =
        audience_ && index < lecture.size() ? std::optional(lecture.slides()[index]) : std::nullopt;
    nextName_->setText(next ? tr("Next, slide %1: %2").arg(QString::number(index + 1), next->name())
                            : tr("No slide comes after this one."));
    if (std::exchange(nextSlide_, next) == next)
        return;
    framingNext_.cancel();
    next_->setFrame({});
    if (!next)
        return;

    framingNext_.post(
        [slide = *next](Job& job) { return SlideFrame::quickFirstOf(slide, job.stop()); },
        [this](std::optional<SlideFrame> frame) { next_->setFrame(std::move(frame)); });
}

void Presenter::setFrame(SlideFrame frame) {
    const Lecture& lecture = state_.lecture;
    if (!navigator_.showsAnswer() && !frame.answer.isEmpty())
        frame.hideAnswer();
    if (navigator_.isOnDetour())
        frame.whichSlide = tr("Backspace goes back to the slide");
    else if (navigator_.isOnSlide())
        frame.numberAs(lecture.index() + 1, lecture.size());
    if (audience_)
        audience_->setFrame(frame);
    // Play would bury a screen reader in sentences.
    slide_->setFrame(std::move(frame), !commands_[Command::Play]->isChecked());
}

void Presenter::hideEvent(QHideEvent*) {
    setCovered(covered_, false);
    for (SentenceView* sentence : covered_.findChildren<SentenceView*>())
        sentence->announceIfShown();
}

void Presenter::showControls(bool shown) {
    // A phone has no keys, and no mouse to bring them up.
    const bool stay = shape().isCompact || audience_ || isReading_;
    controls_->resize(controls_->sizeHint().boundedTo(size()));
    controls_->move((width() - controls_->width()) / 2,
                    stay ? height() - controls_->height() - 6 : 6);
    controls_->setVisible(shown || stay);
    controls_->raise();
    next_->setFixedHeight(width() * 27 / 100);
    const int margin = audience_ ? 12 : 0;
    layout()->setContentsMargins(margin, margin, margin,
                                 stay ? controls_->height() + 10 + margin : 0);
    slide_->setCursor(shown || stay ? Qt::ArrowCursor : Qt::BlankCursor);
    if (shown)
        mouseRest_.start(2500);
}

void Presenter::choose(Square square) {
    pages_.current().chooseSquare(square);
}

void Presenter::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), audience_ ? theme().well : theme().card);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == &window_)
        setGeometry(window_.rect());
    if (event->type() == QEvent::KeyPress && watched == audience_.get())
        keyPressEvent(static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Close && watched == audience_.get())
        QMetaObject::invokeMethod(this, &Presenter::leave, Qt::QueuedConnection);
    return false;
}

} // namespace nq
