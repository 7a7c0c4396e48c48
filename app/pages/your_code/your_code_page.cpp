#include "app/pages/your_code/your_code_page.h"

#include "app/pages/watch/watch_transport.h"
#include "app/pages/your_code/findings_panel.h"
#include "app/pages/your_code/output_check.h"
#include "app/pages/your_code/program_panel.h"

#include <Qt>

namespace nq {

YourCodePage::YourCodePage(Commands& commands, const QString& settingsFolder)
    : commands_(commands), drafts_(settingsFolder),
      program_(new ProgramPanel(workspace_, judge_, drafts_, commands)),
      output_(new OutputCheck(commands)) {
    auto* findings = new FindingsPanel(workspace_, judge_);
    auto* transport = new WatchTransport(workspace_, commands, Screen::YourCode);
    transport->setEnabled(false);
    connect(&judge_, &BackgroundJudge::changed, transport,
            [=, this] { transport->setEnabled(judge_.shown() != nullptr); });
    QWidget* debugging = boxed(column(
        {backdrop(row({split(Qt::Horizontal, {{program_, 47}, {findings, 53}})})), transport}, {},
        0));
    setLayout(column({commands.showOn(Screen::YourCode, debugging),
                      commands.showOn(Screen::Output, backdrop(row({output_})))},
                     {}, 0));
    workspace_.player.setByLine(true);

    commands.focusOn(Screen::YourCode, program_);
    commands.focusOn(Screen::Output, &output_->source());
    // Out of the editor, the keys of the transport work.
    commands.on(Command::RunProgram, findings, [findings] { findings->setFocus(); });
    commands.on(Command::Stop, Screen::YourCode, this, [this] { judge_.stop(); });
    connect(findings, &FindingsPanel::repairRequested, program_, &ProgramPanel::repair);
    connect(program_, &ProgramPanel::outputPasted, this, &YourCodePage::checkOutput);
    connect(output_, &OutputCheck::boardChosen, this, &YourCodePage::boardChosen);
    connect(output_, &OutputCheck::watchRequested, this,
            [this](const Problem& problem) { emit watchRequested(problem); });
}

// The views refer to the members, which would otherwise be gone before them.
YourCodePage::~YourCodePage() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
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
