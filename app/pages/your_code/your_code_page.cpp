#include "app/pages/your_code/your_code_page.h"

#include "app/base/files.h"
#include "app/judge/tasks/task.h"
#include "app/languages/language_table.h"
#include "app/lecture/link.h"
#include "app/pages/page.h"
#include "app/pages/watch/watch_transport.h"
#include "app/pages/your_code/findings_panel.h"
#include "app/pages/your_code/problem_panel.h"
#include "app/pages/your_code/program_panel.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shape.h"

#include <QFileInfo>
#include <QStackedWidget>
#include <Qt>

namespace nq {

YourCodePage::YourCodePage(WindowState& state, PageStack& pages)
    : Page(state, pages), drafts_(state.settingsFolder),
      showsProblem_(new QAction(tr("Problem"), this)),
      program_(new ProgramPanel(workspace_, judge_, drafts_, commands, state, showsProblem_)),
      findings_(new FindingsPanel(workspace_, judge_)) {
    auto* transport = new WatchTransport(workspace_, commands, state.lecture);
    QWidget* rightSide = buildRightSide();
    setLayout(column({backdrop(row({stackedIfUpright(
                          split(Qt::Horizontal, {{program_, 47}, {rightSide, 53}}))})),
                      transport},
                     {}, 0));
    header = buildHeader(rightSide);
    connect(&workspace_, &Workspace::noticed, this, [this](const QString& notice) {
        if (shape().isCompact)
            state_.tell(notice);
    });
    workspace_.player.setByLine(true);

    const auto followJudge = [=, this] {
        transport->setEnabled(judge_.shown() != nullptr);
        commands.setWhyNot(Command::SaveRecording, judge_.whyNotSaved());
        emit changed();
    };
    followJudge();
    connect(&judge_, &BackgroundJudge::changed, transport, followJudge);
    connect(&workspace_, &Workspace::shownChanged, this, &Page::changed);
    commands.on(Command::Stop, &judge_, &BackgroundJudge::stop);
    commands.on(Command::SaveRecording, this, &YourCodePage::exportRecording);
    commands.on(Command::SecondView, this, [this] { pages_.open(PageKind::Output); });
    connect(&state, &WindowState::submissionChosen, this, [this](const ChosenSubmission& chosen) {
        drafts_.lookAt(chosen.author, chosen.source, chosen.task);
        pages_.open(PageKind::Code);
        program_->runMarked(chosen.line, chosen.mayRunUnconfined);
    });
}

/// A phone's keyboard leaves so little room that the editor needs all of it.
void YourCodePage::resizeEvent(QResizeEvent*) {
    findChild<WatchTransport*>()->setVisible(!shape().isNarrow() || height() >= em(this, 27));
}

/// A phone shows one side of the page at a time.
QWidget* YourCodePage::buildTabs(QWidget* rightSide) {
    const QList<QAction*> tabs =
        exclusiveActions(this, {tr("Code"), tr("Result"), tr("Problem")}, [this](int place) {
            if (place > 0)
                showsProblem_->setChecked(place == 2);
        });
    QAction* code = tabs[0];
    showsResult_ = tabs[1];
    const auto showSide = [=, this] {
        const bool showsCode = !shape().isPhone || code->isChecked();
        // Otherwise Qt would pass the focus on to some button.
        if (!showsCode && program_->isAncestorOf(window()->focusWidget()))
            rightSide->setFocus();
        setFocusProxy(showsCode ? program_ : rightSide);
        program_->setVisible(showsCode);
        rightSide->setVisible(!shape().isPhone || !code->isChecked());
    };
    followShape(this, showSide);
    connect(code, &QAction::toggled, this, showSide);
    connect(&drafts_, &DraftManager::switched, code, [code] { code->setChecked(true); });
    return shownIf(&Shape::isPhone, new ButtonRow(tabs, Button::Look::Tab));
}

QWidget* YourCodePage::buildHeader(QWidget* rightSide) {
    QAction* results = commands[Command::ClassResults];
    auto* toResults = new Button(results, Button::Look::Quiet);
    QWidget* all = boxed(row({buildTabs(rightSide), Stretch(), toResults,
                              new Button(commands[Command::ByLine], Button::Look::Switch)}));
    toResults->hide();
    connect(results, &QAction::enabledChanged, toResults, &QWidget::setVisible);
    return all;
}

QWidget* YourCodePage::buildRightSide() {
    auto* problem = new ProblemPanel(drafts_, state_.settingsFolder);
    auto* sides = new QStackedWidget;
    sides->addWidget(findings_);
    sides->addWidget(problem);
    showsProblem_->setCheckable(true);
    showsProblem_->setToolTip(tr("The path of problems, from N-Queens to sudoku, with hints"));
    connect(showsProblem_, &QAction::toggled, sides,
            [sides](bool shows) { sides->setCurrentIndex(shows ? 1 : 0); });
    const auto followDraft = [this] {
        showsProblem_->setChecked(drafts_.challenge() != nullptr || drafts_.current().isBlank());
    };
    connect(&drafts_, &DraftManager::switched, this, followDraft);
    followDraft();
    // Out of the editor, the keys of the transport work.
    commands.on(Command::RunProgram, findings_, [this] {
        showsProblem_->setChecked(false);
        showsResult_->setChecked(true);
        findings_->setFocus();
    });
    connect(&judge_, &BackgroundJudge::changed, problem, [this, problem] {
        if (judge_.answered() != nullptr && judge_.objection().isEmpty())
            problem->accept(*judge_.answered());
    });
    connect(findings_, &FindingsPanel::repairRequested, program_, &ProgramPanel::repair);
    connect(findings_, &FindingsPanel::taskChosen, program_, &ProgramPanel::runWith);
    connect(findings_, &FindingsPanel::challengeRequested, problem, &ProblemPanel::start);
    connect(problem, &ProblemPanel::linkFollowed, this,
            [this](const QString& link) { pages_.goTo(Link::parse(link).place); });
    connect(problem, &ProblemPanel::solutionRequested, this, [this](const Starter& solution) {
        drafts_.start(solution);
        commands.run(Command::RunProgram);
        judge_.playWhenRecorded();
    });
    connect(problem, &ProblemPanel::noticed, &workspace_, &Workspace::tell);
    return sides;
}

Place YourCodePage::place() const {
    Place place = usualPlace(PageKind::Code);
    place.codeOptions.language = drafts_.current().language;
    place.text = drafts_.current().text;
    place.task = drafts_.current().task();
    place.recording = judge_.savedAlready();
    if (findings_->showsTree())
        place.panel = Panel::Tree;
    workspace_.describe(place);
    return place;
}

void YourCodePage::goTo(const Place& place) {
    const Language language = factsOf(place.codeOptions.language).language;
    const Challenge* challenge = Challenge::withId(place.task.name);
    pause();
    workspace_.player.setByLine(place.byLine);
    findings_->setShowsTree(place.panel == Panel::Tree);
    if (place.recording)
        replay(place);
    else if (!place.text.isEmpty())
        drafts_.receive(place.text, language, place.task);
    else if (challenge != nullptr)
        drafts_.start(*challenge, language);
    else if (place.task != Task())
        drafts_.receive(skeletonOf(place.task, language), language, place.task);
    else if (judge_.shown() != nullptr)
        workspace_.player.goToLine({place.step, place.line});
}

void YourCodePage::replay(const Place& place) {
    const Source source = place.recording->source();
    if (drafts_.current().text != source.text || drafts_.current().language != source.language)
        drafts_.receive(source.text, source.language, place.recording->task());
    showsProblem_->setChecked(false);
    showsResult_->setChecked(true);
    judge_.replay(*place.recording, place.step);
    // Out of the editor, the keys of the transport work.
    if (isVisible())
        findings_->setFocus();
}

/// What was typed meanwhile stays, so a recording comes back only if it is still of that text.
std::function<void()> YourCodePage::bookmark() {
    return [this, id = drafts_.current().id,
            before = whyNoSlide().isEmpty() ? *newSlide().place : place()] {
        if (drafts_.has(id))
            drafts_.choose(id);
        if (before.recording && drafts_.current().text == before.text)
            goTo(before);
    };
}

bool YourCodePage::take(const QMimeData& offered) {
    const bool isProgram = program_->receive(offered);
    if (isProgram)
        pages_.open(PageKind::Code);
    return isProgram;
}

bool YourCodePage::keepWork() {
    drafts_.keep();
    return !drafts_.unkept();
}

void YourCodePage::askAboutWork(const std::function<void()>& quit) {
    const std::optional<Draft> draft = drafts_.unkept();
    if (!draft)
        return quit();
    const auto save = [this, id = draft->id] {
        pages_.open(PageKind::Code);
        drafts_.choose(id);
        commands.run(Command::SaveAs);
    };
    Dialogs::ask(window(), tr("Unsaved program"),
                 tr("Your program “%1” could not be kept as a draft, so quitting loses it. %2")
                     .arg(draft->name, drafts_.whyNotKept()),
                 {{tr("&Save As…"), QMessageBox::AcceptRole, save},
                  {tr("&Quit Without It"), QMessageBox::DestructiveRole, quit},
                  {tr("Cancel"), QMessageBox::RejectRole}});
}

Slide YourCodePage::newSlide() const {
    Slide slide = Slide::of(place());
    slide.place->recording = judge_.saved();
    return slide;
}

Page::FrameMaker YourCodePage::frameMaker(const Slide& slide) const {
    return judge_.shown() != nullptr ? workspace_.frameMaker(slide, judge_.marked()) : FrameMaker();
}

void YourCodePage::exportRecording() {
    Slide slide = newSlide();
    slide.title = drafts_.current().name;
    const QString name = QFileInfo(slide.name().replace(u'/', u'-')).completeBaseName().left(60);
    Dialogs::askForFileToSave(
        window(), tr("Export the program with its recording"), name + ".nqueens",
        {{tr("Saved runs"), "nqueens"}},
        [this, run = SavedRun{.slides = {slide}, .slide = 0, .startsAtSlide = true}](
            const QString& path, int) {
            if (Dialogs::attempt(window(), [&] { run.save(path); }))
                workspace_.tell(tr("Saved %1.").arg(Files::shown(path)));
        });
}

} // namespace nq
