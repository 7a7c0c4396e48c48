#include "app/pages/watch/code_panel.h"

#include "app/algorithms/algorithm.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"
#include "app/widgets/while_shown.h"

namespace nq {

CodePanel::CodePanel(Workspace& workspace, CommandScope& commands)
    : workspace_(workspace), commands_(commands), code_(new CodeView(workspace)),
      variables_(new VariablesView), counters_(new LiveLabel(tr("Counters"))) {
    auto* options = new QMenu;
    for (const QList<QAction*>& group :
         {commands.choices<Variant>(), commands.choices<CodeStyle>(), commands.choices<Language>(),

          commands[{Command::CopyCode}]}) {
        options->addSeparator();
        options->addActions(group);
    }
    tools_ = new Button({}, options);
    state_ = boxed(column({hairline(), column({variables_, counters_}, {14, 2, 8, 0}, 2)}, {}, 2));
    setLayout(column({code_, state_}, {0, 4, 0, 0}, 2));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connectCommands();
    connect(&workspace.timeline, &Timeline::traceChanged, this, &CodePanel::showChoices);
    (new WhileShown(this, &CodePanel::showMoment))->follow(workspace, &Workspace::shownChanged);
    showChoices();
}

void CodePanel::resizeEvent(QResizeEvent*) {
    state_->setVisible(!shape().isPhone || height() >= em(this, 15));
}

void CodePanel::connectCommands() {
    commands_.onChoice<Language>(this, [this](Language language) {
        change([=](CodeOptions& codeOptions) { codeOptions.language = language; });
    });
    commands_.onChoice<CodeStyle>(this, [this](CodeStyle style) {
        change([=](CodeOptions& codeOptions) { codeOptions.style = style; });
    });
    // The window has changed the coordinates already, which the language may not follow.
    for (const QAction* action : commands_[{Command::CountFromOne, Command::ColumnsFirst}])
        connect(action, &QAction::triggered, this, &CodePanel::explainLanguage);
    commands_.on(Command::BreakOnLine, this, [this] {
        if (hasKeyboardFocus(code_))
            return code_->activateCursor();
        const Player& at = workspace_.player;
        workspace_.toggleBreakpoint(at.brokeAt().value_or(at.moment().instruction().statement));
    });
    commands_.on(Command::CopyCode, this, [this] {
        Dialogs::copy(this, workspace_.listing().program,
                      [=, this] { workspace_.tell(tr("The whole program is on the clipboard.")); });
    });
    commands_.on(Command::CopyForLeetCode, this, [this] {
        const CodeOptions listed = workspace_.codeOptions().nearestFor(workspace_.problem());
        Dialogs::copy(this, leetCodeForm(listed), [=, this] {
            workspace_.tell(
                tr("The answer to LeetCode %1, which wants all solutions, is on the clipboard.")
                    .arg(listed.style == CodeStyle::Bitmasks ? 52 : 51));
        });
    });
}

void CodePanel::change(const std::function<void(CodeOptions&)>& edit) {
    CodeOptions codeOptions = workspace_.codeOptions();
    edit(codeOptions);
    workspace_.setCodeOptions(codeOptions);
    explainLanguage();
}

void CodePanel::explainLanguage() {
    const CodeOptions& codeOptions = workspace_.codeOptions();
    workspace_.tell(codeOptions.whyNot(codeOptions.language, workspace_.problem()));
}

void CodePanel::showChoices() {
    const Problem& problem = workspace_.problem();
    const CodeOptions listed = workspace_.codeOptions().nearestFor(problem);
    const bool hasStyles = algorithmOf(problem.strategy).styles.size() > 1;
    const QString language = CodeOptions::name(listed.language);
    tools_->defaultAction()->setText(
        hasStyles ? tr("%1, %2").arg(language, CodeOptions::name(listed.style).toLower())
        : applies(problem, Feature::Seed) ? tr("%1, %2").arg(language, nameOf(problem.variant))
                                          : language);
    commands_[listed.language]->setChecked(true);
    commands_[listed.style]->setChecked(true);
    for (const Language choice : valuesOf<Language>())
        commands_.setWhyNot(choice, listed.whyNot(choice, problem));
    for (const CodeStyle choice : valuesOf<CodeStyle>())
        commands_.setWhyNot(choice, CodeOptions::whyNot(choice, problem));
    commands_.setWhyNot(Command::CopyForLeetCode, listed.whyNotForLeetCode(problem));
}

void CodePanel::showMoment() {
    const Moment& moment = workspace_.moment();
    variables_->display(moment, workspace_.prediction.active());
    counters_->setText(moment.counters.join("  ·  "), Tone::Plain);
}

} // namespace nq
