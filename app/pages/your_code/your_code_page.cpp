#include "app/pages/your_code/your_code_page.h"

#include "app/pages/watch/watch_transport.h"
#include "app/pages/your_code/findings_panel.h"
#include "app/pages/your_code/output_check.h"
#include "app/pages/your_code/problem_panel.h"
#include "app/pages/your_code/program_panel.h"

#include <QStackedWidget>
#include <Qt>

namespace nq {

YourCodePage::YourCodePage(Commands& commands, const QString& settingsFolder)
    : commands_(commands), drafts_(settingsFolder), showsProblem_(new QAction(tr("Problem"), this)),
      program_(new ProgramPanel(workspace_, judge_, drafts_, commands, showsProblem_)),
      output_(new OutputCheck(commands)) {

    auto* transport = new WatchTransport(workspace_, commands, Screen::YourCode);
    transport->setEnabled(false);
    connect(&judge_, &BackgroundJudge::changed, transport,
            [=, this] { transport->setEnabled(judge_.shown() != nullptr); });
    QWidget* debugging = boxed(column(
        {backdrop(
             row({split(Qt::Horizontal, {{program_, 47}, {buildRightSide(settingsFolder), 53}})})),
         transport},
        {}, 0));
    setLayout(column({commands.showOn(Screen::YourCode, debugging),
                      commands.showOn(Screen::Output, backdrop(row({output_})))},
                     {}, 0));
    workspace_.player.setByLine(true);

    commands.focusOn(Screen::YourCode, program_);
    commands.focusOn(Screen::Output, &output_->source());
    const auto offerSaving = [this] {
        commands_.setWhyNot(Command::SaveRecording, judge_.whyNotSaved());
    };
    connect(&judge_, &BackgroundJudge::changed, this, offerSaving);
    offerSaving();
    commands.on(Command::Stop, Screen::YourCode, this, [this] { judge_.stop(); });

    connect(program_, &ProgramPanel::outputPasted, this, &YourCodePage::checkOutput);
    connect(output_, &OutputCheck::boardChosen, this, &YourCodePage::boardChosen);
    connect(output_, &OutputCheck::watchRequested, this,
            [this](const Problem& problem) { emit watchRequested(problem); });
}

// The views refer to the members, which would otherwise be gone before them.
YourCodePage::~YourCodePage() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* YourCodePage::buildRightSide(const QString& settingsFolder) {
    auto* findings = new FindingsPanel(workspace_, judge_);
    auto* problem = new ProblemPanel(drafts_, settingsFolder);
    auto* sides = new QStackedWidget;
    sides->addWidget(findings);
    sides->addWidget(problem);
    showsProblem_->setCheckable(true);
    showsProblem_->setToolTip(tr("Challenges, from a first solution to a fast one, with hints"));
    connect(showsProblem_, &QAction::toggled, sides,
            [sides](bool shows) { sides->setCurrentIndex(shows ? 1 : 0); });
    const auto followDraft = [this] {
        showsProblem_->setChecked(drafts_.challenge() != nullptr || drafts_.current().isBlank());
    };
    connect(&drafts_, &Drafts::switched, this, followDraft);
    followDraft();
    // Out of the editor, the keys of the transport work.
    commands_.on(Command::RunProgram, findings, [this, findings] {
        showsProblem_->setChecked(false);
        findings->setFocus();
    });
    connect(&judge_, &BackgroundJudge::changed, problem, [this, problem] {
        if (judge_.answered() != nullptr && judge_.objection().isEmpty())
            problem->accept(*judge_.answered());
    });
    connect(findings, &FindingsPanel::repairRequested, program_, &ProgramPanel::repair);
    connect(findings, &FindingsPanel::challengeRequested, problem, &ProblemPanel::start);
    connect(problem, &ProblemPanel::linkFollowed, this, &YourCodePage::linkFollowed);
    connect(problem, &ProblemPanel::noticed, &workspace_, &Workspace::tell);
    return sides;
}

CostView& YourCodePage::costs() const {
    return program_->costs();
}

void YourCodePage::replay(const SavedProgram& program, Count step) {
    const Source source = program.source();
    commands_.setScreen(Screen::YourCode);
    if (drafts_.current().text != source.text || drafts_.current().language != source.language)
        drafts_.receive(program.name(), source.text, source.language, program.choices());
    showsProblem_->setChecked(false);
    workspace_.player.pause();
    workspace_.player.setByLine(true);
    judge_.replay(program, step);
    // Out of the editor, the keys of the transport work.
    setFocus();
}

std::optional<SavedProgram> YourCodePage::saved() const {
    return judge_.whyNotSaved().isEmpty() ? std::optional(judge_.saved(drafts_.current().name))
                                          : std::nullopt;
}

void YourCodePage::receive(const QMimeData& offered) {
    if (program_->receive(offered))
        commands_.setScreen(Screen::YourCode);
    else
        checkOutput(offered);
}

void YourCodePage::checkOutput(const QMimeData& offered) {
    commands_.setScreen(Screen::Output);
    output_->source().receive(offered);
}

} // namespace nq
