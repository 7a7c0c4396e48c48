#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"
#include "app/programs/examination.h"

#include <QJsonDocument>

namespace nq::cli {
namespace {

QString debugJson(const Examination& found, bool right) {
    const std::optional<Fault>& fault = found.fault;
    const bool hasBoard = !found.boardName().isEmpty();
    return QJsonDocument(
               QJsonObject{
                   {"language", nameOf(found.source.language)},
                   {"verdict", right ? "right" : "wrong"},
                   {"n", found.verdict.n},
                   {"board", hasBoard ? QJsonValue(found.boardName()) : QJsonValue()},
                   {"order", found.exploration.coordinates.columnsFirst ? "columns" : "rows"},
                   {"placements", qint64{found.exploration.placements()}},
                   {"fault", !fault ? QJsonValue()
                                    : QJsonObject{{"kind", nameOf(fault->kind)},
                                                  {"line", fault->line > 0 ? QJsonValue(fault->line)
                                                                           : QJsonValue()},
                                                  {"text", fault->sentence.text + u' ' +
                                                               fault->sentence.reason}}}})
        .toJson(QJsonDocument::Compact);
}

void describeFindings(const Judgement& judgement, const Examination& found, Output& out) {
    for (const SizeVerdict& verdict : judgement.verdicts)
        out.line(withoutControls(verdict.text));
    if (!found.whyNotRecorded.isEmpty())
        out.line(found.whyNotRecorded);
    if (!found.boardName().isEmpty()) {
        out.line(withoutControls(Text::tr("With “%1” as the board, the recording of n = %2 has %3.")
                                     .arg(found.boardName(), QString::number(found.verdict.n),
                                          Wording::placements(found.exploration.placements()))));
    }
    if (found.recording->partial && !found.recording->events.empty())
        out.line(Text::tr("The recording stops before the program does."));
    if (!found.fault)
        return;
    out.line(withoutControls(found.fault->sentence.text + u' ' + found.fault->sentence.reason));
    if (const int line = found.fault->line; line > 0)
        out.line(withoutControls(QStringLiteral("%1 | ").arg(line, 4) +
                                 found.source.text.section(u'\n', line - 1, line - 1).trimmed()));
}

} // namespace

int debug(const QStringList& words, Output& out) {
    const Arguments arguments(words, {"n=", "mode=", "json"});
    const QString path = arguments.operand();
    if (path.isEmpty())
        throw Failure(Text::tr("FILE is missing: name the program to run."));
    const std::optional<Language> language = Source::languageOfFile(path);
    if (!language)
        throw Failure(
            Text::tr("%1 must end in .py, .java, .cpp, .c or .js, which tells its language.")
                .arg(path));
    const std::optional<Count> n = arguments.number("n", 1, maxN);
    const std::optional<Mode> mode = arguments.choice<Mode>("mode");
    const Source source{Source::load(path), *language};
    const Judgement judgement =
        Judgement::of(source, n ? std::optional(static_cast<int>(*n)) : std::nullopt, mode, {});
    if (!judgement.decided())
        throw Failure(judgement.toShow().text);
    const Examination found = Examination::of(judgement, judgement.toShow(), {});
    out.outliveReader();
    if (arguments.has("json"))
        out.line(debugJson(found, judgement.right()));
    else
        describeFindings(judgement, found, out);
    return judgement.right() ? 0 : 1;
}

} // namespace nq::cli
