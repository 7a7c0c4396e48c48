#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/cli/subcommands.h"
#include "app/programs/answer_wording.h"
#include "app/programs/diagnosis.h"
#include "app/programs/reading.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace nq::cli {
namespace {

constexpr int mostListed = 20;

QString reportJson(const CheckedAnswer& answer) {
    const AnswerReport& report = answer.report;
    QJsonObject json{
        {"n", report.n},
        {"notation", nameOf(report.notation)},
        {"boards", report.boards},
        {"valid", report.valid},
        {"duplicates", report.duplicates},
        {"missing", report.missing ? QJsonValue(qint64{*report.missing}) : QJsonValue()}};
    // So that a count, too, is right exactly when all its boards are valid and none is missing.
    if (const std::optional<Count> count = answer.reading.count) {
        json["boards"] = qint64{*count};
        json["valid"] = qint64{std::min(*count, *report.trueCount)};
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void describe(const CheckedAnswer& answer, Mode mode, Output& out) {
    const AnswerReport& report = answer.report;
    out.line(Reader::howRead(answer.reading));
    if (const QString caveats = Reader::caveats(answer.reading); !caveats.isEmpty())
        out.line(caveats);
    for (const int board :
         std::span(answer.faultyFirst).first(std::min(answer.faulty, mostListed))) {
        out.line(Text::tr("Board %1, line %2: %3")
                     .arg(grouped(board + 1), grouped(answer.reading.boards.line(board)),
                          AnswerWording::fault(answer, board)));
    }
    if (answer.faulty > mostListed)
        out.line(Text::tr("(Further faulty boards are not listed.)"));
    const auto missing = static_cast<int>(report.missingBoards.size());
    for (const Queens& board : std::span(report.missingBoards).first(std::min(missing, mostListed)))
        out.line(AnswerWording::missing(board, answer.reading.numbering));
    if (missing > mostListed)
        out.line(Text::tr("(Further missing boards are not listed.)"));
    out.line(AnswerWording::summary(answer));

    const Diagnosis diagnosis = Diagnosis::of(report);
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
    const Arguments arguments(words, {"mode=", "n=", "as=", "json"});
    if (arguments.operand().isEmpty())
        throw Failure(Text::tr("FILE is missing: name one, or - for the standard input."));
    const Mode mode = arguments.choice<Mode>("mode").value_or(Mode::First);
    ReadOptions options{.notation = arguments.choice<Notation>("as")};
    if (const std::optional<Count> n = arguments.number("n", 1, maxN))
        options.n = static_cast<int>(*n);

    const CheckedAnswer answer = Reader::check(Reader::load(arguments.operand()), options, mode,
                                               ProgressLine(Text::tr("Checking")).supervision());
    out.outliveReader();
    if (arguments.has("json"))
        out.line(reportJson(answer));
    else
        describe(answer, mode, out);
    return answer.report.right ? 0 : 1;
}

} // namespace nq::cli
