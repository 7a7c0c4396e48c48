#include "app/answers/answer_wording.h"
#include "app/answers/checked_answer.h"
#include "app/answers/output_diagnosis.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/cli/subcommands.h"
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
        const QString which = Text::tr("Board %1, line %2:")
                                  .arg(grouped(board + 1), grouped(parsed.boards.line(board)));
        if (const QString fault = AnswerWording::fault(answer, board); !fault.isEmpty())
            return which + u' ' + fault;
        const SquareSet queens = parsed.boards[board];
        for (const Square given : puzzle.queens.squares()) {
            if (!queens.contains(given))
                return Text::tr("%1 It lacks the given queen on %2.")
                    .arg(which, Wording::name(given, parsed.numbering, puzzle.n));
        }
        for (const Square blocked : puzzle.blocked.squares()) {
            if (queens.contains(blocked))
                return Text::tr("%1 It has a queen on %2, which is blocked.")
                    .arg(which, Wording::name(blocked, parsed.numbering, puzzle.n));
        }
    }
    const Count given = parsed.count.value_or(parsed.boards.size());
    if (mode == Mode::First && !parsed.count)
        return given > 0 || findCompletion(puzzle).outcome != Completion::Outcome::Found
                   ? QString()
                   : Text::tr("The puzzle can be completed, and there is no board.");
    const Count ways = countCompletions(puzzle).count;
    return given == ways ? QString()
                         : Text::tr("The puzzle has %1, not %2.")
                               .arg(Wording::solutions(ways), grouped(given));
}

CheckedAnswer checked(const QString& text, const ReadOptions& options, Mode mode) {
    try {
        return CheckedAnswer::of(text, options, mode,
                                 ProgressLine(Text::tr("Checking")).progress());
    } catch (const Ambiguity& ambiguity) {
        throw Failure(
            Text::tr("%1 Choose one with --reading and its number.").arg(ambiguity.message()));
    }
}

void describe(const CheckedAnswer& answer, Mode mode, Output& out) {
    const AnswerReport& report = answer.report;
    out.line(Reader::howRead(answer.parsed));
    if (const QString caveats = Reader::caveats(answer.parsed); !caveats.isEmpty())
        out.line(caveats);
    for (const int board :
         std::span(answer.faultyFirst).first(std::min(answer.faulty, mostListed))) {
        out.line(Text::tr("Board %1, line %2: %3")
                     .arg(grouped(board + 1), grouped(answer.parsed.boards.line(board)),
                          AnswerWording::fault(answer, board)));
    }
    if (answer.faulty > mostListed)
        out.line(Text::tr("(Further faulty boards are not listed.)"));
    const auto missing = static_cast<int>(report.missingBoards.size());
    for (const Queens& board : std::span(report.missingBoards).first(std::min(missing, mostListed)))
        out.line(AnswerWording::missing(board, answer.parsed.numbering));
    if (missing > mostListed)
        out.line(Text::tr("(Further missing boards are not listed.)"));
    out.line(AnswerWording::summary(answer));

    const OutputDiagnosis diagnosis = OutputDiagnosis::of(report);
    if (!diagnosis.finding.isEmpty())
        out.line(diagnosis.text());
    if (diagnosis.watchable()) {
        out.line(
            (report.proven
                 ? Text::tr("Watch it happen: nqueens %1 --mode %2 --mistake %3")
                 : Text::tr("Watch the first of these causes: nqueens %1 --mode %2 --mistake %3"))
                .arg(QString::number(report.n), nameOf(mode), nameOf(diagnosis.mistake)));
    }
}

} // namespace

int check(const QStringList& words, Output& out) {
    const Arguments arguments(words, {"mode=", "n=", "as=", "reading=", "start=", "json"});
    if (arguments.operand().isEmpty())
        throw Failure(Text::tr("FILE is missing: name one, or - for the standard input."));
    const Mode mode = arguments.choice<Mode>("mode").value_or(Mode::First);
    ReadOptions options{.notation = arguments.choice<Notation>("as")};
    if (const std::optional<Count> n = arguments.number("n", 1, maxN))
        options.n = static_cast<int>(*n);
    options.reading = static_cast<int>(arguments.number("reading", 1, 9).value_or(0));

    const QString text = Reader::load(arguments.operand());
    std::optional<Position> puzzle;
    if (arguments.has("start")) {
        // A puzzle that does not tell its size takes that of the answer.
        if (!failureOf([&] { puzzle = arguments.startingPosition(options.n); }).isEmpty())
            puzzle = arguments.startingPosition(Reader::answer(text, options)[0].n);
        options.n = puzzle->n;
    }
    const CheckedAnswer answer = checked(text, options, puzzle ? Mode::First : mode);
    const QString whyNot = puzzle ? whyNotItsCompletion(answer, *puzzle, mode) : QString();
    out.outliveReader();
    QJsonObject json = reportJson(answer);
    if (puzzle)
        json["completes"] = whyNot.isEmpty();
    if (arguments.has("json"))
        out.line(QJsonDocument(json).toJson(QJsonDocument::Compact));
    else if (puzzle)
        out.line(Reader::howRead(answer.parsed) + u'\n' +
                 (whyNot.isEmpty() ? Text::tr("Right: this answers the puzzle.")
                                   : Text::tr("Wrong. %1").arg(whyNot)));
    else
        describe(answer, mode, out);
    return (puzzle ? whyNot.isEmpty() : answer.report.right) ? 0 : 1;
}

} // namespace nq::cli
