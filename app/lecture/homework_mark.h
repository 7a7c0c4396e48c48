#pragma once

#include "app/answers/checked_answer.h"
#include "app/lecture/homework_file.h"
#include "app/run/board_scene.h"

namespace nq {

/// The verdict on one student's answer, for the command line and the window alike.
struct HomeworkMark {
    /// The file's n and coordinates replace those of `options`. Throws Failure if there is no
    /// verdict.
    static HomeworkMark of(const QString& text, const HomeworkFile& file, int variant,
                           ReadOptions options = {}, const ProgressAndStop& progress = {});
    /// The board as the sheet shows it.
    static BoardScene sceneOf(const HomeworkFile& file, const HomeworkVariant& variant);

    bool right = false;
    /// It begins with "Right" or "Wrong".
    QString verdict;
    /// How the text was read, and what else bears on the verdict.
    QString remarks;
    /// The student's board, or the search's at the first wrong step.
    BoardScene board;
    /// Only if the exercise is to complete a board.
    std::optional<CheckedAnswer> answer;
    /// If a search was to be continued: how many steps are right before the first that is not.
    int rightSteps = 0;
};

} // namespace nq
