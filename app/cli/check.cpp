#include "app/cli/subcommands.h"
#include "app/playback/wording.h"
#include "app/study/answer_wording.h"
#include "app/study/reading.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace nq::cli {
namespace {

constexpr int mostListed = 20;

QString reportJson(const AnswerReport& report) {
    return QJsonDocument(
               QJsonObject{{"n", report.n},
                           {"notation", nameOf(report.notation)},
                           {"boards", report.boards},
                           {"valid", report.valid},
                           {"duplicates", report.duplicates},
                           {"missing",
                            report.missing ? QJsonValue(qint64{*report.missing}) : QJsonValue()}})
        .toJson(QJsonDocument::Compact);
}

void describe(const CheckedAnswer& answer, Mode mode, Output& out) {
    const AnswerReport& report = answer.report;
    out.line(Reader::howRead(report.notation, report.n, report.boards));
    for (const int board :
         std::span(answer.faultyFirst).first(std::min(answer.faulty, mostListed))) {
        out.line(Text::tr("Board %1, line %2: %3")
                     .arg(grouped(board + 1), grouped(answer.reading.boards.line(board)),
                          AnswerWording::fault(answer, board)));
    }
    if (answer.faulty > mostListed)
        out.line(Text::tr("(Further faulty boards are not listed.)"));
    BoardWriter writer(Format::Columns);
    for (const Queens& board : report.missingBoards) {
        if (writer.written() == mostListed) {
            out.line(Text::tr("(Further missing boards are not listed.)"));
            break;
        }
        out.text() += Text::tr("Missing, as columns from 0: ").toStdString();
        writer.add(board, out.text());
    }
    out.line(AnswerWording::summary(report));
    if (report.likelyBug != LikelyBug::None)
        out.line(AnswerWording::explain(report.likelyBug));
    if (const Mistake mistake = mistakeLike(report.likelyBug); mistake != Mistake::None) {
        out.line(Text::tr("Watch it happen: nqueens %1 --mode %2 --mistake %3")
                     .arg(QString::number(report.n), nameOf(mode), nameOf(mistake)));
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
        out.line(reportJson(answer.report));
    else
        describe(answer, mode, out);
    return answer.report.right ? 0 : 1;
}

} // namespace nq::cli
