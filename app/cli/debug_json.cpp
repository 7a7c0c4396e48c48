#include "app/cli/debug.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace nq::cli {
namespace {

QJsonValue jsonOf(Mark::State state) {
    return state == Mark::State::Undecided ? QJsonValue()
           : state == Mark::State::Right   ? "right"
                                           : "wrong";
}

QJsonValue jsonOf(const Fault& fault) {
    QJsonArray suspects;
    for (const int line : fault.suspects)
        suspects << line;
    return QJsonObject{{"suspects", suspects},
                       {"kind", nameOf(fault.kind)},
                       {"line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue()},
                       {"certain", fault.line > 0 && fault.isCertain},
                       {"text", fault.sentence.text + u' ' + fault.sentence.reason}};
}

} // namespace

QString debugJson(const QString& path, const Judgement& judgement, const RunAnalysis& found,
                  const Findings& asked, const QString& student) {
    const Launch& launch = judgement.launch;
    const Recording& recording = *found.recording;
    QJsonArray sizes;
    const auto sizeOf = [&](const SizeVerdict& verdict) {
        return launch.hasTests() ? QJsonValue() : verdict.n;
    };
    for (const SizeVerdict& verdict : judgement.verdicts)
        sizes << QJsonObject{
            {"n", sizeOf(verdict)}, {"verdict", jsonOf(verdict.state)}, {"why", verdict.text()}};
    QJsonArray tests;
    for (const SizeVerdict& verdict :
         launch.hasTests() ? judgement.verdicts : std::vector<SizeVerdict>())
        tests << QJsonObject{{"call", launch.task.callOf(verdict.test)},
                             {"verdict", jsonOf(verdict.state)},
                             {"why", verdict.why}};
    QJsonArray observations;
    for (const Fault& observation : found.observations)
        observations << jsonOf(observation);
    QJsonObject all{
        {"file", path},
        {"language", nameOf(found.source.language)},
        {"launch",
         QJsonObject{{"entry", launch.entry ? QJsonValue(launch.entry->id()) : QJsonValue()},
                     {"input", launch.input},
                     {"mode", nameOf(launch.mode())},
                     {"call", launch.hasTests() ? launch.task.callOf(judgement.toShow().test)
                                                : QJsonValue()}}},
        {"verdict", jsonOf(judgement.state())},
        {"task", QJsonObject{{"name", launch.task.name.isEmpty() ? QJsonValue() : launch.task.name},
                             {"guessed", launch.isGuess}}},
        {"summary", judgement.summary()},
        {"sizes", sizes},
        {"tests", tests},
        {"n", sizeOf(judgement.toShow())},
        {"result", launch.hasTests() ? judgement.toShow().result : QJsonValue()},
        {"observations", observations},
        {"recording", recording.events.empty()
                          ? QJsonValue()
                          : QJsonObject{{"lines", recording.lines},
                                        {"calls", qint64{std::ssize(recording.frames)}},
                                        {"whole", !recording.partial}}},
        {"board", found.boardName().isEmpty() ? QJsonValue() : found.boardName()},
        {"order", found.recordedSearch.coordinates.columnsFirst ? "columns" : "rows"},
        {"placements", qint64{found.recordedSearch.placements()}},
        {"fault", found.fault ? jsonOf(*found.fault) : QJsonValue()}};
    for (const auto& [key, text] :
         {std::pair("hint", asked.hint), {"repair", asked.repair}, {"student", student}}) {
        if (!text.isEmpty())
            all[key] = text;
    }
    if (const Project& project = found.source.project; !project.isEmpty())
        all["folder"] = QJsonObject{{"start", project.start}, {"recorded", project.recorded}};
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

} // namespace nq::cli
