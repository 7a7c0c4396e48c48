#include "app/views/watch/code_panel.h"

#include "app/playback/wording.h"
#include "app/views/kit/button.h"
#include "app/views/kit/canvas.h"
#include "app/views/kit/tabs.h"
#include "app/views/watch/notes_view.h"
#include "app/views/watch/steps_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace nq {

namespace {

/// In the order of Language.
constexpr std::array languageCommands{Command::Python, Command::Java, Command::Cpp, Command::C,
                                      Command::JavaScript};

} // namespace

CodePanel::CodePanel(Workspace& workspace, Commands& commands)
    : Card(column({}, {1, 1, 1, 6}, 3)), workspace_(workspace), commands_(commands),
      code_(new CodeView(workspace)), language_(new QComboBox) {
    using enum Command;
    using Look = Button::Look;
    auto* notes = new NotesView(workspace.timeline);
    language_->setAccessibleName(tr("Language"));
    language_->setFocusPolicy(Qt::TabFocus);
    for (std::size_t i = 0; i < languageCommands.size(); ++i) {
        const auto language = static_cast<Language>(i);
        language_->addItem(displayName(language));
        commands.on(languageCommands[i], this, [=, this] { workspace_.setLanguage(language); });
    }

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
            [this](int index) { commands_[languageCommands[index]]->trigger(); });
    connect(notes, &NotesView::linkFollowed, this, &CodePanel::follow);
    connect(&workspace, &Workspace::listingChanged, this, &CodePanel::showChoices);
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
    commands_.on(Command::ClearBreakpoints, &workspace_, &Workspace::clearBreakpoints);
    commands_.on(Command::BreakOnLine, this, [this] {
        if (hasKeyboardFocus(code_))
            return code_->activateCursor();
        const Player& at = workspace_.player;
        workspace_.toggleBreakpoint(at.brokeAt().value_or(at.moment().instruction().statement));
    });
    commands_.on(Command::CopyCode, this, [this] {
        const Listing& listing = workspace_.listing();
        QGuiApplication::clipboard()->setText(listing.program());
        workspace_.tell(
            tr("The whole %1 program is on the clipboard.").arg(displayName(listing.language())));
    });
}

void CodePanel::showChoices() {
    using enum Command;
    const Problem& problem = workspace_.problem();
    const QString noDebugger = Wording::whyNot(problem, Feature::Debugger);
    const QString noChoice =
        noDebugger.isEmpty() ? QString() : tr("This strategy's listing is in Python only.");
    const auto language = static_cast<int>(workspace_.listing().language());
    language_->setCurrentIndex(language);
    language_->setEnabled(noChoice.isEmpty());
    language_->setToolTip(noChoice);
    commands_[languageCommands[language]]->setChecked(true);
    for (const Command command : languageCommands)
        commands_.setWhyNot(command, noChoice);
    commands_.setWhyNot(ByLine, noDebugger);
    commands_[workspace_.player.playhead().byLine() ? ByLine : ByMove]->setChecked(true);
    for (const Command command : {StepOver, StepOverBack, StepOut, StepOutBack})
        commands_.setWhyNot(command, Wording::whyNot(problem, Feature::Tree));
    commands_.require(ClearBreakpoints, workspace_.hasBreakpoints(),
                      tr("There are no breakpoints."));
}

void CodePanel::follow(const NoteLink& link) {
    commands_[Command::ShowScan]->setChecked(link.showScan);
    workspace_.show(link.problem, link.step);
    if (link.problem.mistake != Mistake::None)
        commands_[Command::Code]->setChecked(true);
}

} // namespace nq
