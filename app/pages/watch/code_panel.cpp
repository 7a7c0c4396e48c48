#include "app/pages/watch/code_panel.h"

#include "app/algorithms/problem_wording.h"
#include "app/pages/watch/notes_view.h"
#include "app/pages/watch/steps_view.h"
#include "app/widgets/button.h"
#include "app/widgets/canvas.h"
#include "app/widgets/tabs.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace nq {

CodePanel::CodePanel(Workspace& workspace, Commands& commands)
    : Card(column({}, {1, 1, 1, 6}, 3)), workspace_(workspace), commands_(commands),
      code_(new CodeView(workspace)), language_(new QComboBox) {
    using enum Command;
    using Look = Button::Look;
    auto* notes = new NotesView(workspace.timeline);
    language_->setAccessibleName(tr("Language"));
    language_->setFocusPolicy(Qt::TabFocus);
    for (const Language language : valuesOf<Language>())
        language_->addItem(displayName(language));
    commands.onChoice<Language>(this,
                                [this](Language language) { workspace_.setLanguage(language); });

    QWidget* tools = boxed(
        row({new ButtonRow(commands[{ByMove, ByLine, StepOver, StepOut, CopyCode}], Look::Quiet),
             language_},
            {0, 2, 0, 2}, 4));
    QSizePolicy keepsItsRoom = tools->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    tools->setSizePolicy(keepsItsRoom);
    auto* tabs = new ButtonRow(commands[{Code, Steps, Notes}], Look::Tab);
    QHBoxLayout* bar = row({tabs, Stretch(), shownWith(commands[Code], tools)}, {7, 0, 5, 0}, 0);
    bar->setAlignment(tabs, Qt::AlignBottom);
    header_ = boxed(column({bar, hairline()}, {}, 0));
    header_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout()->addWidget(header_);
    layout()->addWidget(stackOf({{commands[Code], code_},
                                 {commands[Steps], new StepsView(workspace)},
                                 {commands[Notes], notes}}));

    connectCommands();
    connect(language_, &QComboBox::activated, this,
            [this](int index) { commands_.choices<Language>()[index]->trigger(); });
    connect(notes, &NotesView::linkFollowed, this, &CodePanel::follow);
    connect(&workspace.player, &Player::stateChanged, this, &CodePanel::showChoices);
    showChoices();
}

void CodePanel::setPresenting(bool presenting) {
    header_->setVisible(!presenting);
    code_->setLarge(presenting);
}

void CodePanel::connectCommands() {
    using enum Direction;
    Player& player = workspace_.player;
    commands_.on(Command::ByMove, this, [&] { player.setByLine(false); });
    commands_.on(Command::ByLine, this, [&] { player.setByLine(true); });
    commands_.on(Command::StepOver, this, [&] { player.stepOver(Forward); });
    commands_.on(Command::StepOverBack, this, [&] { player.stepOver(Backward); });
    commands_.on(Command::StepOut, this, [&] { player.stepOut(Forward); });
    commands_.on(Command::StepOutBack, this, [&] { player.stepOut(Backward); });
    commands_.on(Command::ClearBreakpoints, this, [&] { player.setBreakpoints({}); });
    commands_.on(Command::BreakOnLine, this, [this] {
        if (hasKeyboardFocus(code_))
            return code_->activateCursor();
        const Player& at = workspace_.player;
        workspace_.toggleBreakpoint(at.brokeAt().value_or(at.moment().instruction().statement));
    });
    commands_.on(Command::CopyCode, this, [this] {
        const Listing& listing = workspace_.listing();
        QGuiApplication::clipboard()->setText(listing.program);
        workspace_.tell(tr("The whole %1 program is on the clipboard.")
                            .arg(displayName(workspace_.listedLanguage())));
    });
}

void CodePanel::showChoices() {
    using enum Command;
    const Problem& problem = workspace_.problem();
    const QString noDebugger = ProblemWording::whyNot(problem, Feature::Debugger);
    const QString noChoice =
        noDebugger.isEmpty() ? QString() : tr("This strategy's listing is in Python only.");
    language_->setCurrentIndex(static_cast<int>(workspace_.listedLanguage()));
    language_->setEnabled(noChoice.isEmpty());
    language_->setToolTip(noChoice);
    commands_[workspace_.listedLanguage()]->setChecked(true);
    for (const Language language : valuesOf<Language>())
        commands_.setWhyNot(language, noChoice);
    commands_.setWhyNot(ByLine, noDebugger);
    commands_[workspace_.player.playhead().byLine() ? ByLine : ByMove]->setChecked(true);
    for (const Command command : {StepOver, StepOverBack, StepOut, StepOutBack})
        commands_.setWhyNot(command, ProblemWording::whyNot(problem, Feature::Tree));
    commands_.require(ClearBreakpoints, !workspace_.player.allBreakpoints().empty(),
                      tr("There are no breakpoints."));
}

void CodePanel::follow(const NoteLink& link) {
    commands_[Command::ShowScan]->setChecked(link.showScan);
    workspace_.show(link.problem, link.step);
    if (link.problem.makesMistake())
        commands_[Command::Code]->setChecked(true);
}

} // namespace nq
