#include "app/pages/watch/panels.h"

#include "app/pages/watch/notes_view.h"
#include "app/pages/watch/solutions_panel.h"
#include "app/pages/watch/steps_view.h"
#include "app/pages/watch/tree_panel.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

namespace nq {

Panels::Panels(Workspace& workspace, CommandScope& commands, const BoardView& board)
    : workspace_(workspace), commands_(commands), code_(new CodePanel(workspace, commands)),
      tree_(new TreePanel(workspace, commands, board)), notes_(new NotesView(workspace.timeline)),
      tabs_(new ButtonRow(commands.choices<Panel>().first(Names<Panel>::list.size()),
                          Button::Look::Tab)) {
    auto* solutions = new SolutionsPanel(workspace, commands);

    contents_ = {{Panel::Code, {code_, code_->tools()}},
                 {Panel::Tree, {tree_, tree_->tools()}},
                 {Panel::Steps, {new StepsView(workspace)}},
                 {Panel::Solutions, {solutions, solutions->tools()}},
                 {Panel::Notes, {notes_}}};

    auto* all = new QMenu;
    all->addActions(commands.choices<Panel>());
    firstChooser_ = new Button({}, all);
    auto* others = new QMenu;
    secondChooser_ = new Button({}, others);
    for (const Panel panel : valuesOf<Panel>()) {
        QAction* entry = others->addAction(commands[panel]->iconText(), this,
                                           [this, panel] { showIn(&PanelChoice::second, panel); });
        connect(commands[panel], &QAction::changed, this, [=, this] {
            entry->setText(commands_[panel]->iconText());
            nameChoosers();
        });
    }
    // The second panel's own commands share its one button.
    connect(others, &QMenu::aboutToShow, this, [this, others, own = others->actions().size() + 2] {
        for (QAction* borrowed : others->actions().mid(own))
            others->removeAction(borrowed);
        if (const QWidget* tools = contents_[choice_.second].tools)
            others->addActions(tools->findChild<QMenu*>()->actions());
    });
    others->addSeparator();
    others->addAction(commands[Command::Split]);
    split_ = new Button(commands[Command::Split], Button::Look::Outlined, Icon::Split);
    panes_ = {buildPane(boxed(row({tabs_, firstChooser_})), split_),
              buildPane(secondChooser_, new QWidget)};
    setLayout(column({panes_[0].card, panes_[1].card}));

    commands.onChoice<Panel>(this, [this](Panel panel) { showIn(&PanelChoice::first, panel); });
    commands.on(Command::Split, this, [this](bool split) {
        choice_.split = split;
        choice_.isShown = true;
        arrange();
    });
    commands.on(Command::NoPanel, this, [this] {
        choice_.isShown = false;
        arrange();
    });
    // A slide brings the code to such a question by itself.
    connect(&workspace.prediction, &Prediction::changed, this, [this] {
        if (workspace_.moment().asksAboutCode && !isCovered_ && !shows(Panel::Code))
            showIn(&PanelChoice::first, Panel::Code);
        // Above a panel, a phone's board is too small to answer on.
        if (shape().isNarrow() && !isCovered_ && workspace_.prediction.question() != nullptr &&
            !workspace_.moment().asksAboutCode)
            commands_.run(Command::NoPanel);
    });
    connect(notes_, &NotesView::linkFollowed, this, [this, &workspace](const NoteLink& link) {
        CodeOptions codeOptions = workspace.codeOptions();
        codeOptions.style = link.style.value_or(codeOptions.style);
        workspace.setCodeOptions(codeOptions);
        workspace.show(link.problem, link.step);
        if ((link.style || link.problem.makesMistake()) && !shows(Panel::Code))
            showIn(&PanelChoice::first, Panel::Code);
    });
    followShape(this, [this] { arrange(); });
}

Panels::Pane Panels::buildPane(QWidget* chooser, QWidget* extra) {
    QLayout* tools = row({});
    // In a compact window the page has the tabs, and the menu has the tools.
    QWidget* header = shownIf(
        &Shape::isRoomy,
        column({row({chooser, Stretch(), tools, extra}, {7, 4, 6, 4}, 6), hairline()}, {}, 0));
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* card = new Card(column({header}, {1, 1, 1, 4}, 0));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return {card, tools};
}

void Panels::setCovered(bool isCovered) {
    isCovered_ = isCovered;
    arrange();
}

bool Panels::shows(Panel panel) const {
    return choice_.isShown &&
           (choice_.first == panel || (isSplit_ && !shape().isPhone && choice_.second == panel));
}

void Panels::describe(Place& place) const {
    place.panel = choice_.isShown ? std::optional(choice_.first) : std::nullopt;
    place.secondPanel = choice_.isShown && isSplit_ ? std::optional(choice_.second) : std::nullopt;
    place.splitsIfRoom = !choice_.split;
    place.notesFrom = shows(Panel::Notes) ? notes_->paragraph() : 0;
    place.tree = tree_->view();
}

void Panels::goTo(const Place& place) {
    const Panel first = place.panel.value_or(choice_.first);
    const Panel second = place.secondPanel.value_or(choice_.second);
    isSplit_ = place.panel && place.secondPanel;
    choice_ = {first,
               second != first        ? second
               : first == Panel::Code ? Panel::Tree
                                      : Panel::Code,
               place.splitsIfRoom ? std::nullopt : std::optional(isSplit_),
               place.panel.has_value()};
    arrange();
    notes_->scrollToParagraph(place.notesFrom);
    tree_->setView(place.tree);
}

void Panels::showIn(Panel PanelChoice::*pane, Panel panel) {
    if (choice_.*pane != panel && (choice_.first == panel || choice_.second == panel))
        std::swap(choice_.first, choice_.second);
    choice_.*pane = panel;
    choice_.isShown = true;
    arrange();
}

void Panels::arrange() {
    const bool sideBySide = width() >= em(this, shape().isUpright ? 42 : 68);
    // What a slide shows must not change with the size of the screen that it is given.
    const bool hasRoom = isCovered_ ? isSplit_ : sideBySide || height() >= em(this, 50);
    isSplit_ = choice_.split.value_or(hasRoom);
    const bool split = isSplit_ && !shape().isPhone;
    const Panel first = choice_.first;
    for (const auto& [panel, content] : contents_) {
        const bool isSecond = split && panel == choice_.second;
        const Pane& pane = panes_[isSecond ? 1 : 0];
        for (const auto& [part, home] :
             {std::pair(content.body, pane.card->layout()), {content.tools, pane.tools}}) {
            if (part == nullptr)
                continue;
            if (home->indexOf(part) < 0)
                home->addWidget(part);
            part->setVisible((isSecond && part == content.body) || panel == first);
        }
    }

    panes_[1].card->setVisible(split);
    // The second panel's own menu closes it.
    split_->setVisible(!split);

    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box->setStretch(0, !sideBySide && first == Panel::Code ? 8 : 5);
    box->setStretch(1, !sideBySide && choice_.second == Panel::Code ? 8 : 5);
    commands_[choice_.isShown ? CommandId(choice_.first) : Command::NoPanel]->setChecked(true);
    if (parentWidget() != nullptr)
        setVisible(choice_.isShown);
    commands_[Command::Split]->setChecked(split && choice_.isShown);
    const bool tabsFit =
        width() / (split && sideBySide ? 2 : 1) >= tabs_->sizeHint().width() + em(this, 9);
    tabs_->setVisible(tabsFit);
    firstChooser_->setVisible(!tabsFit);
    nameChoosers();
}

void Panels::nameChoosers() {
    firstChooser_->defaultAction()->setText(commands_[choice_.first]->iconText());
    secondChooser_->defaultAction()->setText(commands_[choice_.second]->iconText());
}

} // namespace nq
