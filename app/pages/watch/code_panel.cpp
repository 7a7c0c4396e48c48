#include "app/pages/watch/code_panel.h"

#include "app/algorithms/algorithm.h"
#include "app/widgets/layout.h"
#include "app/widgets/while_shown.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nq {

CodePanel::CodePanel(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands), code_(new CodeView(workspace)),
      variables_(new VariablesView), counters_(new LiveLabel(tr("Counters"))) {
    auto* options = new QMenu;
    options->addActions(commands.choices<Language>());
    options->addSeparator();
    options->addAction(commands[Command::CopyCode]);
    tools_ = new Button({}, options);
    setLayout(column({code_, hairline(), column({variables_, counters_}, {14, 2, 8, 0}, 2)},
                     {0, 4, 0, 0}, 2));

    connectCommands();
    connect(&workspace.timeline, &Timeline::retold, this, &CodePanel::showChoices);
    (new WhileShown(this, &CodePanel::showMoment))->follow(workspace, &Workspace::shownChanged);
    showChoices();
}

void CodePanel::connectCommands() {
    commands_.onChoice<Language>(this,
                                 [this](Language language) { workspace_.setLanguage(language); });
    commands_.on(Command::BreakOnLine, this, [this] {
        if (hasKeyboardFocus(code_))
            return code_->activateCursor();
        const Player& at = workspace_.player;
        workspace_.toggleBreakpoint(at.brokeAt().value_or(at.moment().instruction().statement));
    });
    commands_.on(Command::CopyCode, this, [this] {
        QGuiApplication::clipboard()->setText(workspace_.listing().program);
        workspace_.tell(tr("The whole %1 program is on the clipboard.")
                            .arg(displayName(workspace_.listedLanguage())));
    });
}

void CodePanel::showChoices() {
    const Style& style = algorithmOf(workspace_.problem().strategy).style;
    tools_->defaultAction()->setText(displayName(workspace_.listedLanguage()));
    commands_[workspace_.listedLanguage()]->setChecked(true);
    for (const Language language : valuesOf<Language>())
        commands_.require(language, style.nearest(language) == language,
                          tr("This strategy has no listing in that language."));
}

void CodePanel::showMoment() {
    const Moment& moment = workspace_.moment();
    variables_->display(moment, workspace_.prediction.active());
    counters_->setText(moment.counters.join("  ·  "), Tone::Plain);
}

} // namespace nq
