#include "app/lecture/homework_mark.h"

#include "app/answers/answer_wording.h"

namespace nq {

namespace {

HomeworkMark markOfSteps(const QString& text, const HomeworkFile& file,
                         const HomeworkVariant& variant) {
    const Coordinates& at = file.coordinates;
    const std::vector<WrittenStep> typed = WrittenStep::allIn(text, file.n, at);
    const auto [given, wanted] = std::ranges::mismatch(typed, variant.steps);
    HomeworkMark mark{.right = wanted == variant.steps.end(),
                      .board = HomeworkMark::sceneOf(file, variant),
                      .rightSteps = static_cast<int>(wanted - variant.steps.begin())};
    for (auto step = variant.steps.begin(); step != wanted; ++step) {
        if (step->verb == StepVerb::Place)
            mark.board.queens.add(at.oriented(step->square));
        else if (step->verb == StepVerb::Remove)
            mark.board.queens.remove(at.oriented(step->square));
    }
    if (mark.right) {
        mark.verdict = tr("Right: these are the search’s next steps.");
        if (given != typed.end())
            mark.remarks =
                tr("The sheet asks for no step after step %1, so the rest is not marked.")
                    .arg(mark.rightSteps);
        return mark;
    }
    const QString number = QString::number(mark.rightSteps + 1);
    mark.verdict = given == typed.end()
                       ? tr("Wrong. Step %1 is missing: it is %2.").arg(number, wanted->meaning(at))
                       : tr("Wrong. Step %1 is %2, not %3.")
                             .arg(number, wanted->meaning(at), given->meaning(at));
    if (wanted->hasSquare()) {
        const Square square = at.oriented(wanted->square);
        const bool isRefused = wanted->verb == StepVerb::Refuse;
        mark.board.focus = {square, isRefused ? Tone::Bad : Tone::Active,
                            wanted->verb != StepVerb::Remove};
        if (isRefused)
            mark.board.addAttacksOn(square, true);
    }
    return mark;
}

HomeworkMark markOfBoards(const ParsedText& parsed, const HomeworkFile& file,
                          const Position& puzzle, const ProgressAndStop& progress) {
    const std::optional<AnswerReport> report = checkAnswer(parsed, Mode::First, {}, progress);
    if (!report)
        throw Failure(tr("Checking was stopped."));
    CheckedAnswer answer{parsed, *report};
    // Whatever the text calls them, the student and the lecturer both have the sheet.
    answer.parsed.numbering = file.coordinates.numbering();
    QString fault = parsed.boards.empty() ? tr("There is no board.") : QString();
    SquareSet shown = puzzle.queens;
    for (int board = 0; board < parsed.boards.size() && fault.isEmpty(); ++board) {
        shown = parsed.boards[board];
        fault = AnswerWording::faultAsCompletion(answer, board, puzzle);
        if (!fault.isEmpty() && parsed.boards.size() > 1)
            fault = tr("Board %1, line %2: %3")
                        .arg(board + 1)
                        .arg(parsed.boards.line(board))
                        .arg(fault);
    }
    HomeworkMark mark{
        .right = fault.isEmpty(),
        .verdict =
            fault.isEmpty() ? tr("Right: this answers the puzzle.") : tr("Wrong. %1").arg(fault),
        .remarks = (Reader::howRead(parsed) + u' ' + Reader::caveats(parsed)).trimmed(),
        .board = BoardScene::ofPuzzle({puzzle.n, shown, puzzle.blocked}, {}, file.coordinates),
        .answer = std::move(answer)};

    mark.board.solved = mark.right;
    for (const Square given : puzzle.queens.squares()) {
        if (shown.contains(given))
            mark.board.pinned.add(given);
        else if (!mark.board.focus)
            mark.board.focus = {given, Tone::Bad, true};
    }
    return mark;
}

HomeworkMark markOfCompletion(const QString& text, const HomeworkFile& file, const Position& puzzle,
                              const ReadOptions& options, const ProgressAndStop& progress) {
    std::vector<ParsedText> readings = Reader::answer(text, options, progress);
    std::optional<HomeworkMark> first;
    for (const ParsedText& reading : readings) {
        // "1" is the number of completions of every generated puzzle, and no answer to it.
        if (reading.count)
            continue;
        HomeworkMark mark = markOfBoards(reading, file, puzzle, progress);
        if (!first)
            first = std::move(mark);
        else if (first->right != mark.right)
            throw Ambiguity(readings);
    }
    if (!first)
        throw Failure(tr("The answer is a number, and not a board. %1").arg(file.howToAnswer()));
    return std::move(*first);
}

} // namespace

HomeworkMark HomeworkMark::of(const QString& text, const HomeworkFile& file, int variant,
                              ReadOptions options, const ProgressAndStop& progress) {
    const HomeworkVariant& asked = file.variant(variant);
    if (file.exercise == Exercise::Continue)
        return markOfSteps(text, file, asked);
    options.n = file.n;
    options.coordinates = file.coordinates;
    HomeworkMark mark = markOfCompletion(text, file, asked.position, options, progress);
    if (mark.right)
        return mark;
    // That is a slip of notation, which a lecturer may wish to forgive.
    options.coordinates = {!file.coordinates.columnsFirst, file.coordinates.firstNumber};
    failureOf([&] {
        if (markOfCompletion(text, file, asked.position, options, progress).right)
            mark.remarks += u' ' + tr("It would be right with rows and columns exchanged.");
    });
    return mark;
}

BoardScene HomeworkMark::sceneOf(const HomeworkFile& file, const HomeworkVariant& variant) {
    const Coordinates& at = file.coordinates;
    if (file.exercise == Exercise::Continue)
        return {.n = file.n, .queens = at.oriented(variant.position.queens), .coordinates = at};
    return BoardScene::ofPuzzle(variant.position, variant.position.queens, at);
}

} // namespace nq
