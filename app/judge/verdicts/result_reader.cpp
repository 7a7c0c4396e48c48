#include "app/judge/verdicts/result_reader.h"

#include "app/base/failure.h"
#include "app/base/json.h"
#include "app/judge/verdicts/result_text.h"

#include <QRegularExpression>

namespace nq {

bool ResultReader::answersByReturning(const ProgramRun& run) const {
    if (launch.task.result != Task::Result::Any)
        return launch.task.result == Task::Result::Returned;
    const bool printsNothing = run.outcome.output.trimmed().isEmpty();
    return launch.isLeetCodes() || run.returned.isArray() ||
           ((run.returned.isDouble() || run.returned.isString()) && printsNothing);
}

QByteArray ResultReader::textOf(const ProgramRun& run) const {
    // What an endless program has printed is no result, and may be megabytes.
    if (run.outcome.passedLimit())
        return run.outcome.output.left(4000);
    if (!answersByReturning(run))
        return withoutPrompts(run.outcome.output, outline().prompts);
    // These are how a function says that there is no solution.
    if (!launch.isLeetCodes() && (run.returned.isNull() || run.returned == false))
        return "[]";
    return run.returned.isString() ? run.returned.toString().toUtf8() : jsonText(run.returned);
}

ResultReader::Result ResultReader::read(const QByteArray& text, const ReadOptions& options,
                                        Mode mode) const {
    static const QRegularExpression ofLine(R"(^Line (\d+))");
    ReadOptions asked = options;
    if (launch.task.countFrom)
        asked.coordinates = Coordinates{launch.task.columnsFirst, *launch.task.countFrom};
    Result result;
    result.doubt = failureOf([&] {
        result.answer = CheckedAnswer::of(QString::fromUtf8(text), asked, mode, {stop, {}});
    });
    // The reader's line numbers are not those of the program.
    result.doubt.replace(ofLine, tr("On line %1 of its answer").arg("\\1"));
    return result;
}

ResultReader::Result ResultReader::read(const ProgramRun& run) const {
    const bool isCounted = (launch.wanted == Wanted::Number && !style.notation) ||
                           (launch.task.isSet && style.givesCounts);
    return isCounted ? readCount(run) : run.n < 4 ? readSmallBoard(run) : readBoards(run);
}

bool ResultReader::saysWhatItSaysOfThree(const ProgramRun& run) const {
    // A message with a number of its own, such as "Only n = 8", declines and does not answer.
    const bool mayDecline = std::ranges::any_of(
        numbersIn(textOf(run)), [&](Count number) { return number != run.n && number != 0; });
    return style.textOfThree && run.n != 3 && !mayDecline &&
           withoutDigits(textOf(run)) == withoutDigits(*style.textOfThree) &&
           !read(*style.textOfThree, {.n = 3}, Mode::First).hasBoards();
}

ResultReader::Result ResultReader::readCount(const ProgramRun& run) const {
    const Result labelled = read(textOf(run), {Notation::Total, run.n}, Mode::All);
    if (labelled.isRight())
        return labelled;
    const QList<Count> numbers = numbersIn(textOf(run));
    if (style.placeOfCount && numbers.size() > std::max<qsizetype>(1, *style.placeOfCount))
        return read(QByteArray::number(numbers[*style.placeOfCount]), {Notation::Total, run.n},
                    Mode::All);
    if (!labelled.answer && numbers.isEmpty() && (run.n == 2 || run.n == 3))
        return read("[]", {.n = run.n}, Mode::All);
    return labelled;
}

ResultReader::Result ResultReader::readBoards(const ProgramRun& run) const {
    const Result result = read(textOf(run), {.n = run.n}, launch.mode());
    const bool showsNone =
        textOf(run).trimmed().isEmpty() || (style.notation && saysWhatItSaysOfThree(run));
    return !result.hasBoards() && showsNone ? read("[]", {.n = run.n}, launch.mode()) : result;
}

/// A board this small looks like any stray number, so it is read as the larger ones are written.
ResultReader::Result ResultReader::readSmallBoard(const ProgramRun& run) const {
    const Result result = readBoards(run);
    const auto asIfItWere = [&](const char* text) {
        return read(text, {.n = run.n}, launch.mode());
    };
    if (!style.notation && style.isUnreadable && !textOf(run).trimmed().isEmpty() &&
        !result.isRight())
        return {{}, tr("Its larger results cannot be read, so this one may be misread too.")};
    if (!style.notation)
        return result;
    const bool isDrawn = style.notation == Notation::Grid || style.notation == Notation::LeetCode ||
                         style.notation == Notation::Matrix;
    if (run.n > 1) {
        // With no solution to show, a program may print its empty board, or a -1 for each row.
        const bool showsQueens = result.hasBoards() && !result.answer->parsed.boards[0].empty() &&
                                 (isDrawn || !textOf(run).contains("-1"));
        const bool showsSeveral =
            result.hasBoards() && result.answer->report.boards > 1 &&
            !result.answer->parsed.boards[result.answer->report.boards - 1].empty();
        const bool isUnread = !result.answer && drawsQueen(textOf(run));
        return showsQueens || showsSeveral || isUnread ? result : asIfItWere("[]");
    }
    if (textOf(run).trimmed().isEmpty() || textOf(run).simplified() == "[]" ||
        saysWhatItSaysOfThree(run))
        return asIfItWere(result.hasBoards() && result.isRight() ? "Q" : "[]");
    if (!result.hasBoards() && style.textOfThree &&
        withoutDigits(textOf(run)) == withoutDigits(*style.textOfThree))
        return {{}, tr("It seems to refuse a board of this size.")};
    if (style.notation == Notation::Matrix && numbersIn(textOf(run)) == QList<Count>{0})
        return asIfItWere(".");
    return isDrawn && result.hasBoards() ? result : asIfItWere("Q");
}

} // namespace nq
