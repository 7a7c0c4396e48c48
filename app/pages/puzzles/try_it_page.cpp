#include "app/pages/puzzles/try_it_page.h"

#include "app/pages/puzzles/check_tab.h"
#include "app/pages/puzzles/puzzle_tab.h"
#include "app/pages/puzzles/text_source.h"
#include "app/widgets/layout.h"

#include <QMimeData>

namespace nq {

TryItPage::TryItPage(const Timeline& watched, Commands& commands)
    : commands_(commands), puzzle_(new PuzzleTab(commands)), check_(new CheckTab(commands)) {
    setLayout(row({backdrop(row({commands.showOn(Screen::YourBoard, puzzle_),
                                 commands.showOn(Screen::CheckAnswer, check_)}))}));

    connect(puzzle_, &PuzzleTab::watchRequested, this, [this, &watched](const Position& position) {
        Problem problem = watched.problem().startingFrom(position);
        problem.mistake = {};
        if (!applies(problem, Feature::StartingPosition))
            problem.strategy = Problem().strategy;
        emit watchRequested(problem);
    });
    connect(check_, &CheckTab::watchRequested, this,
            [this](const Problem& problem) { emit watchRequested(problem); });
    connect(check_, &CheckTab::boardChosen, this, [this](const Position& position) {
        puzzle_->puzzle().take(position);
        commands_.setScreen(Screen::YourBoard);
    });
    commands.focusOn(Screen::YourBoard, puzzle_);
    commands.focusOn(Screen::CheckAnswer, &check_->source());
}

void TryItPage::receive(const QMimeData& dropped) {
    const bool isPosition = commands_.screen() == Screen::YourBoard;
    if (!isPosition)
        commands_.setScreen(Screen::CheckAnswer);
    TextSource& source = isPosition ? puzzle_->readPosition() : check_->source();
    const QString file = fileIn(dropped);
    file.isEmpty() ? source.setText(dropped.text()) : source.openFile(file);
}

} // namespace nq
