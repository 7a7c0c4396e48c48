#include "app/pages/commands.h"

namespace nq {

Commands::Commands() {
    addRunCommands();
    addDebugCommands();
    addViewCommands();
    addFileCommands();
    addEditCommands();
    addLectureCommands();
}

QAction* Commands::add(CommandId command, const QString& text, const QString& keys,
                       const QString& buttonText) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>()
                                        : QKeySequence::listFromString(keys));
    action->setIconText(buttonText);
    entries_[command] = {action, text};
    connect(action, &QAction::triggered, this, [=, this] {
        if (const CommandScope* scope = scopeOf(command))
            scope->run(command);
    });
    refresh(command);
    return action;
}

QList<QAction*> Commands::operator[](std::initializer_list<CommandId> commands) const {
    QList<QAction*> actions;
    for (const CommandId& command : commands)
        actions << (*this)[command];
    return actions;
}

void Commands::makeExclusive(std::initializer_list<CommandId> commands) {
    auto* group = new QActionGroup(this);
    for (QAction* action : (*this)[commands])
        group->addAction(action)->setCheckable(true);
    group->actions().constFirst()->setChecked(true);
}

const CommandScope* Commands::scopeOf(CommandId command) const {
    const CommandScope* best = nullptr;
    for (const CommandScope* scope : scopes_) {
        if (scope->offers_.contains(command) &&
            (best == nullptr ||
             (scope->isActive_ && (!best->isActive_ || scope->rank_ > best->rank_))))
            best = scope;
    }
    return best;
}

void Commands::refresh(CommandId command) const {
    const auto& [action, usualText] = entries_.at(command);
    const CommandScope* scope = scopeOf(command);
    if (scope == nullptr || !scope->isActive_) {
        action->setEnabled(false);
        action->setText(usualText);
        return action->setToolTip(scope != nullptr ? scope->whyInactive_ : QString());
    }
    const CommandScope::Offer& offer = *scope->offers_.at(command);
    action->setText(offer.text.isEmpty() ? usualText : offer.text);
    action->setEnabled(offer.whyNot.isEmpty());
    if (offer.isChecked)
        action->setChecked(*offer.isChecked);
    const QString name = action->text().remove(u'&').remove(u'…');
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(!offer.whyNot.isEmpty() ? offer.whyNot
                       : key.isEmpty()         ? name
                                               : tr("%1 (%2)").arg(name, key));
}

CommandScope::CommandScope(Commands& commands, Rank rank)
    : commands_(commands), rank_(rank), isActive_(rank == Rank::Window) {
    commands.scopes_.push_back(this);
}

CommandScope::~CommandScope() {
    std::erase(commands_.scopes_, this);
}

CommandScope::Offer& CommandScope::offer(CommandId command) {
    std::shared_ptr<Offer>& found = offers_[command];
    if (!found)
        found = std::make_shared<Offer>();
    return *found;
}

void CommandScope::borrow(CommandScope& other, std::initializer_list<CommandId> commands) {
    for (const CommandId& command : commands) {
        other.offer(command);
        offers_[command] = other.offers_[command];
    }
}

void CommandScope::run(CommandId command) const {
    if (const auto found = offers_.find(command);
        found != offers_.end() && found->second->whyNot.isEmpty())
        emit found->second->trigger.triggered(commands_[command]->isChecked());
}

void CommandScope::change(CommandId command, QString Offer::*part, const QString& value) {
    const bool isNew = !offers_.contains(command);
    if (std::exchange(offer(command).*part, value) != value || isNew)
        commands_.refresh(command);
}

void CommandScope::setChecked(CommandId command, bool isChecked) {
    offer(command).isChecked = isChecked;
    if (commands_[command]->isChecked() != isChecked)
        commands_.refresh(command);
}

void CommandScope::setActive(bool isActive) {
    if (std::exchange(isActive_, isActive) == isActive)
        return;
    refreshAll();
    emit activeChanged(isActive);
}

void CommandScope::setWhyInactive(const QString& reason) {
    whyInactive_ = reason;
    refreshAll();
}

void CommandScope::refreshAll() const {
    for (const auto& [command, offer] : offers_)
        commands_.refresh(command);
}

} // namespace nq
