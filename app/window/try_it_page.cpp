#include "app/window/try_it_page.h"

#include "app/views/kit/layout.h"
#include "app/views/kit/tabs.h"
#include "app/views/try_it/check_tab.h"
#include "app/views/try_it/puzzle_tab.h"
#include "app/views/try_it/text_source.h"

#include <QMimeData>

namespace nq {

TryItPage::TryItPage(const Timeline& watched, Commands& commands)
    : commands_(commands), puzzle_(new PuzzleTab(commands)), check_(new CheckTab(commands)) {
    setLayout(row({backdrop(row({stackOf(
        {{commands[Command::YourBoard], puzzle_}, {commands[Command::CheckAnswer], check_}})}))}));

    connect(puzzle_, &PuzzleTab::watchRequested, this, [this, &watched](const Position& position) {
        Problem problem = watched.problem().startingFrom(position);
        problem.mistake = Mistake::None;
        if (!applies(problem, Feature::StartingPosition))
            problem.strategy = Strategy::Backtracking;
        emit watchRequested(problem);
    });
    connect(check_, &CheckTab::watchRequested, this,
            [this](const Problem& problem) { emit watchRequested(problem); });
    connect(check_, &CheckTab::boardChosen, this, [this](const Position& position) {
        puzzle_->puzzle().setUp(position);
        commands_[Command::YourBoard]->setChecked(true);
    });
    commands.focusOn(Screen::YourBoard, puzzle_);
    commands.focusOn(Screen::CheckAnswer, &check_->source());
}

void TryItPage::receive(const QMimeData& dropped) {
    const bool isPosition = commands_.screen() == Screen::YourBoard;
    if (!isPosition) {
        commands_[Command::Present]->setChecked(false);
        commands_[Command::CheckAnswer]->setChecked(true);
        commands_[Command::TryIt]->setChecked(true);
    }
    TextSource& source = isPosition ? puzzle_->readPosition() : check_->source();
    const QString file = fileIn(dropped);
    file.isEmpty() ? source.setText(dropped.text()) : source.openFile(file);
}

} // namespace nq
