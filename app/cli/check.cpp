#include "app/answers/answer_wording.h"
#include "app/answers/checked_answer.h"
#include "app/answers/output_diagnosis.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/cli/subcommands.h"
#include "app/lecture/homework_mark.h"
#include "app/lecture/homework_table.h"
#include "solver/completions/completions.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace nq::cli {
namespace {

constexpr int mostListed = 20;

QJsonObject reportJson(const CheckedAnswer& answer) {
    const AnswerReport& report = answer.report;
    QJsonObject json{
        {"n", report.n},
        {"notation", nameOf(report.notation)},
        {"boards", report.boards},
        {"valid", report.valid},
        {"duplicates", report.duplicates},
        {"missing", report.missing ? QJsonValue(qint64{*report.missing}) : QJsonValue()}};
    // So that a count, too, is right exactly when all its boards are valid and none is missing.
    if (const std::optional<Count> count = answer.parsed.count) {
        json["boards"] = qint64{*count};
        json["valid"] = qint64{std::min(*count, *report.trueCount)};
    }
    return json;
}

/// Why the boards are no answer to that very puzzle; empty if they are.
QString whyNotItsCompletion(const CheckedAnswer& answer, const Position& puzzle, Mode mode) {
    const ParsedText& parsed = answer.parsed;
    for (int board = 0; board < parsed.boards.size(); ++board) {
        if (const QString fault = AnswerWording::faultAsCompletion(answer, board, puzzle);
            !fault.isEmpty())
            return tr("Board %1, line %2: %3")
                .arg(grouped(board + 1), grouped(parsed.boards.line(board)), fault);
    }
    const Count given = parsed.count.value_or(parsed.boards.size());
    if (mode == Mode::First && !parsed.count)
        return given > 0 || findCompletion(puzzle).outcome != Completion::Outcome::Found
                   ? QString()
                   : tr("The puzzle can be completed, and there is no board.");
    const Count ways = countCompletions(puzzle).count;
    return given == ways
               ? QString()
               : tr("The puzzle has %1, not %2.").arg(Wording::solutions(ways), grouped(given));
}

void describe(const CheckedAnswer& answer, Mode mode, Output& out) {
    const AnswerReport& report = answer.report;
    out.line(Reader::howRead(answer.parsed));
    if (const QString caveats = Reader::caveats(answer.parsed); !caveats.isEmpty())
        out.line(caveats);
    for (const int board :
         std::span(answer.faultyFirst).first(std::min(answer.faulty, mostListed))) {
        out.line(tr("Board %1, line %2: %3")
                     .arg(grouped(board + 1), grouped(answer.parsed.boards.line(board)),
                          AnswerWording::fault(answer, board)));
    }
    if (answer.faulty > mostListed)
        out.line(tr("(Further faulty boards are not listed.)"));
    const auto missing = static_cast<int>(report.missingBoards.size());
    for (const Queens& board : std::span(report.missingBoards).first(std::min(missing, mostListed)))
        out.line(AnswerWording::missing(board, answer.parsed.numbering));
    if (missing > mostListed)
        out.line(tr("(Further missing boards are not listed.)"));
    out.line(AnswerWording::summary(answer));

    const OutputDiagnosis diagnosis = OutputDiagnosis::of(report);
    if (!diagnosis.finding.isEmpty())
        out.line(diagnosis.text());
    if (diagnosis.watchable()) {
        out.line((report.proven
                      ? tr("Watch it happen: nqueens %1 --mode %2 --mistake %3")
                      : tr("Watch the first of these causes: nqueens %1 --mode %2 --mistake %3"))
                     .arg(QString::number(report.n), nameOf(mode), nameOf(diagnosis.mistake)));
    }
}

int checkBoards(const Arguments& arguments, ReadOptions options, Output& out) {
    if (arguments.has("sheet"))
        throw Failure(tr("--sheet needs --homework, with the homework’s file."));
    const Mode mode = arguments.choice<Mode>("mode").value_or(Mode::First);
    if (const std::optional<Count> n = arguments.number("n", 1, maxN))
        options.n = static_cast<int>(*n);
    options.coordinates = arguments.coordinates();

    const QString text = Reader::load(arguments.operand());
    std::optional<Position> puzzle;
    if (arguments.has("start")) {
        // A puzzle that does not tell its size takes that of the answer.
        if (!failureOf([&] {
                 puzzle = arguments.startingPosition(options.n, options.coordinates);
             }).isEmpty())
            puzzle =
                arguments.startingPosition(Reader::answer(text, options)[0].n, options.coordinates);
        options.n = puzzle->n;
    }
    const CheckedAnswer answer = CheckedAnswer::of(text, options, puzzle ? Mode::First : mode,
                                                   ProgressLine(tr("Checking")).progress());
    const QString whyNot = puzzle ? whyNotItsCompletion(answer, *puzzle, mode) : QString();
    out.outliveReader();
    QJsonObject json = reportJson(answer);
    if (puzzle)
        json["completes"] = whyNot.isEmpty();
    if (arguments.has("json"))
        out.line(QJsonDocument(json).toJson(QJsonDocument::Compact));
    else if (puzzle)
        out.line(Reader::howRead(answer.parsed) + u'\n' +
                 (whyNot.isEmpty() ? tr("Right: this answers the puzzle.")
                                   : tr("Wrong. %1").arg(whyNot)));
    else
        describe(answer, mode, out);
    return (puzzle ? whyNot.isEmpty() : answer.report.right) ? 0 : 1;
}

HomeworkFile homeworkOf(const Arguments& arguments) {
    for (const char* option : {"mode", "n", "start"}) {
        if (arguments.has(option))
            throw Failure(tr("--%1 does not go with --homework, whose file says what was asked.")
                              .arg(option));
    }
    if (arguments.text("homework") == u"-" && arguments.operand() == u"-")
        throw Failure(tr("The answer and the homework cannot both be the standard input."));
    HomeworkFile file = HomeworkFile::load(arguments.text("homework"));
    if (arguments.coordinates(file.coordinates).value_or(file.coordinates) != file.coordinates)
        throw Failure(
            tr("This homework was set with %1. Leave out --columns-first and --count-from.")
                .arg(file.coordinates.description()));
    if (!arguments.has("sheet") && !arguments.has("table") && file.variants.size() > 1)
        throw Failure(tr("--sheet is missing: give the variant’s number, from 1 to %1.")
                          .arg(file.variants.size()));
    return file;
}

int checkHomework(const Arguments& arguments, const ReadOptions& options, Output& out) {
    const HomeworkFile file = homeworkOf(arguments);
    const auto sheet =
        static_cast<int>(arguments.number("sheet", 1, std::ssize(file.variants)).value_or(1));
    const HomeworkMark mark =
        HomeworkMark::of(Reader::load(arguments.operand()), file, sheet, options);
    out.outliveReader();
    QJsonObject json = mark.answer ? reportJson(*mark.answer) : QJsonObject{{"n", file.n}};
    json["exercise"] = nameOf(file.exercise);
    json["sheet"] = sheet;
    json["right"] = mark.right;
    if (mark.answer)
        json["completes"] = mark.right;
    else
        json["wrongStep"] = mark.right ? QJsonValue() : QJsonValue(mark.rightSteps + 1);
    if (arguments.has("json"))
        out.line(QJsonDocument(json).toJson(QJsonDocument::Compact));
    else
        out.line((mark.remarks + u'\n' + mark.verdict).trimmed());
    return mark.right ? 0 : 1;
}

int checkTable(const Arguments& arguments, Output& out) {
    if (!arguments.has("homework"))
        throw Failure(tr("--table needs --homework, with the homework’s file."));
    for (const char* option : {"sheet", "as", "reading", "json"}) {
        if (arguments.has(option))
            throw Failure(tr("--%1 is for one answer, and does not go with --table.").arg(option));
    }
    const HomeworkTable table = HomeworkTable::of(arguments.operand(), homeworkOf(arguments));
    out.outliveReader();
    for (const QString& line : table.csvLines())
        out.line(line);
    int exitCode = 0;
    for (const HomeworkTable::Row& row : table.rows)
        exitCode = std::max(exitCode, !row.right ? badUsage : *row.right ? 0 : 1);
    return exitCode;
}

} // namespace

int check(const QStringList& words, Output& out) {
    const Arguments arguments(words, Arguments::coordinateOptions() +
                                         QStringList{"mode=", "n=", "as=", "reading=", "start=",
                                                     "homework=", "sheet=", "table", "json"});
    if (arguments.operand().isEmpty())
        throw Failure(tr("FILE is missing: name one, or - for the standard input."));
    if (arguments.has("table"))
        return checkTable(arguments, out);
    const ReadOptions options{.notation = arguments.choice<Notation>("as"),
                              .reading =
                                  static_cast<int>(arguments.number("reading", 1, 9).value_or(0))};
    try {
        return arguments.has("homework") ? checkHomework(arguments, options, out)
                                         : checkBoards(arguments, options, out);
    } catch (const Ambiguity& ambiguity) {
        throw Failure(tr("%1 Choose one with --reading and its number.").arg(ambiguity.message()));
    }
}

} // namespace nq::cli
