#include "app/pages/commands.h"

#include <QActionGroup>
#include <QKeySequence>
#include <QWidget>

#include <utility>

namespace nq {

namespace {

constexpr std::array screenCommands{std::pair(Command::EditProgram, Screen::YourCode),
                                    std::pair(Command::CheckOutput, Screen::Output),
                                    std::pair(Command::Race, Screen::Race),
                                    std::pair(Command::Growth, Screen::Growth)};

} // namespace

Commands::Commands() {
    addRunCommands();
    addDebugCommands();
    addViewCommands();
    addFileCommands();
    addLectureCommands();
    addYourCodeCommands();
    addPuzzleCommands();
    nameFinds(false);
    connectPages();
    setScreen(Screen::Watch);
}

void Commands::connectPages() {
    on(Command::Watch, this, [this] { setScreen(Screen::Watch); });
    on(Command::YourCode, this, [this] { setScreen(yourCodeTab_); });
    on(Command::Puzzles, this, [this] { setScreen(Screen::Puzzles); });
    on(Command::Compare, this, [this] { setScreen(compareTab_); });
    for (const auto& [command, screen] : screenCommands)
        on(command, this, [this, chosen = screen] { setScreen(chosen); });
}

void Commands::setPresenting(bool presenting) {
    presenting_ = presenting;
    (*this)[Command::Present]->setChecked(presenting);
    setScreen(screen_);
}

QList<QAction*> Commands::operator[](std::initializer_list<CommandId> commands) const {
    QList<QAction*> actions;
    for (const CommandId& command : commands)
        actions << (*this)[command];
    return actions;
}

QList<QAction*> Commands::all() const {
    return findChildren<QAction*>();
}

void Commands::setWhyNot(CommandId command, const QString& reason) {
    Entry& entry = entries_.at(command);
    if (std::exchange(entry.whyNot, reason) != reason)
        refresh(entry);
}

void Commands::setScreen(Screen screen) {
    Command page = Command::Watch;
    if (screen == Screen::Race || screen == Screen::Growth)
        std::tie(page, compareTab_) = std::pair(Command::Compare, screen);
    else if (screen == Screen::YourCode || screen == Screen::Output)
        std::tie(page, yourCodeTab_) = std::pair(Command::YourCode, screen);
    else if (screen == Screen::Puzzles)
        page = Command::Puzzles;
    else
        screen = presenting_ ? Screen::Presentation : Screen::Watch;
    screen_ = screen;
    (*this)[page]->setChecked(true);
    (*this)[compareTab_ == Screen::Race ? Command::Race : Command::Growth]->setChecked(true);
    for (const auto& [command, entry] : entries_)
        refresh(entry);
    // Hiding comes first, or for a moment the window would need room for both, and grow.
    for (const bool visible : {false, true}) {
        for (const auto& [screens, widget] : std::as_const(shownOn_)) {
            if (screens.testFlag(screen) == visible)
                widget->setVisible(visible);
        }
    }
    emit screenChanged();
}

QWidget* Commands::showOn(Screens screens, QWidget* widget) {
    shownOn_.emplaceBack(screens, widget);
    return widget;
}

void Commands::setNarrow(bool isNarrow) {
    if (std::exchange(isNarrow_, isNarrow) != isNarrow)
        emit narrowChanged(isNarrow);
}

QWidget* Commands::showIfNarrow(bool isNarrow, Item item) const {
    QWidget* box = boxed(row({item}));
    if (isNarrow != isNarrow_)
        box->hide();
    connect(this, &Commands::narrowChanged, box,
            [=](bool now) { box->setVisible(now == isNarrow); });
    return box;
}

QBoxLayout* Commands::stackIfNarrow(QBoxLayout* row) const {
    connect(this, &Commands::narrowChanged, row, [row](bool isNarrow) {
        row->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    });
    return row;
}

void Commands::focusOn(Screens screens, QWidget* widget) const {
    connect(this, &Commands::screenChanged, widget, [=, this] {
        if (screens.testFlag(screen_))
            widget->setFocus();
    });
}

QAction* Commands::add(CommandId command, Screens screens, const QString& text, const QString& keys,
                       const QString& buttonText) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>()
                                        : QKeySequence::listFromString(keys));
    action->setIconText(buttonText);
    entries_[command] = {action, screens, {}};
    return action;
}

void Commands::makeExclusive(std::initializer_list<CommandId> commands) {
    auto* group = new QActionGroup(this);
    for (QAction* action : (*this)[commands])
        group->addAction(action)->setCheckable(true);
    group->actions().constFirst()->setChecked(true);
}

void Commands::refresh(const Entry& entry) const {
    QAction* action = entry.action;
    const QString name = action->text().remove(u'&').remove(u'…');
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString whyNot =
        entry.screens.testFlag(screen_) ? entry.whyNot : whyNotHere(entry.screens);
    action->setEnabled(whyNot.isEmpty());
    action->setToolTip(!whyNot.isEmpty() ? whyNot
                       : key.isEmpty()   ? name
                                         : tr("%1 (%2)").arg(name, key));
}

QString Commands::whyNotHere(Screens screens) const {
    if (screen_ == Screen::Presentation)
        return tr("Leave the presentation first.");
    if (screens.testFlag(Screen::Watch))
        return tr("This is for the Watch page.");
    if (screens.testFlag(Screen::Puzzles))
        return tr("This is for the Puzzles page.");
    if (screens.testFlag(Screen::YourCode))
        return tr("This is for the Your code page.");
    return screens.testFlag(Screen::Race) ? tr("This is for the Compare page.")
                                          : tr("This is for a presentation.");
}

} // namespace nq
