#include "app/review/playback/saved_program.h"

#include "app/base/compression.h"
#include "app/base/failure.h"
#include "app/base/json.h"
#include "app/languages/syntax/syntax_tree.h"
#include "app/recording/stream_reader.h"
#include "solver/threads.h"

#include <QCryptographicHash>

namespace nq {

namespace {

constexpr std::array namesOfStates{"right", "wrong", "none"};

QJsonObject jsonOfFault(const Fault& fault) {
    const auto listOf = [](const std::optional<Square>& square) {
        return square ? QJsonArray{QJsonValue(QJsonArray{square->row, square->col})} : QJsonArray();
    };
    QJsonArray suspects;
    for (const int line : fault.suspects)
        suspects << line;
    return {{"kind", nameOf(fault.kind)},
            {"suspects", suspects},
            {"passed", fault.passed},
            {"line", fault.line},
            {"event", fault.event},
            {"text", fault.sentence.text},
            {"reason", fault.sentence.reason},
            {"square", listOf(fault.square)},
            {"variable", fault.variable},
            {"attacker", listOf(fault.attacker)},
            {"read", jsonOf(fault.read)},
            {"certain", fault.isCertain}};
}

Fault faultIn(const JsonField& field, int n) {
    const auto squareIn = [=](const JsonField& list) {
        const SquareSet squares = list.squares(n);
        return squares.empty() ? std::nullopt : std::optional(squares.squares().front());
    };
    Fault fault{.kind = field["kind"].choice<Fault::Kind>(),
                .event = field["event"].smallNumber(none, INT_MAX),
                .sentence = {field["text"].text(), field["reason"].text(), Tone::Bad},
                .isCertain = field["certain"].flag(),
                .line = field["line"].smallNumber(0, INT_MAX),
                .variable = field["variable"].smallNumber(none, INT_MAX),
                .square = squareIn(field["square"]),
                .attacker = squareIn(field["attacker"]),
                .read = field["read"].squares(n)};
    if (field["suspects"].exists()) {
        for (const JsonField& line : field["suspects"].items())
            fault.suspects.push_back(line.smallNumber(1, INT_MAX));
        fault.passed = field["passed"].smallNumber(0, Task::mostTests);
    }
    return fault;
}

/// Ties the recording to the very text that it is of.
QString digestOf(const JsonField& program) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(program["text"].text().toUtf8());
    hash.addData(program["output"].text().toUtf8());
    for (const JsonField& piece : program["stream"].items())
        hash.addData(piece.text().toUtf8());
    return hash.result().toHex();
}

QByteArray bytesIn(const JsonField& field) {
    return QByteArray::fromBase64(field.text().toLatin1());
}

} // namespace

QString SavedProgram::whyNot(const RunAnalysis& analysis) {
    if (analysis.recording->events.empty())
        return tr("This run has no recording.");
    return analysis.recording->transcript
               ? QString()
               : tr("This recording is too long to be saved. Choose a smaller n.");
}

SavedProgram::SavedProgram(const RunAnalysis& analysis, const Task& task, const QString& summary) {
    constexpr qsizetype mostOfResult = 20'000;
    const Transcript transcript = analysis.recording->transcript.value_or(Transcript());
    const SizeVerdict& verdict = analysis.verdict;
    QJsonArray stream;
    for (const QByteArray& piece : transcript.pieces)
        stream.append(QString(piece.toBase64()));
    QJsonArray observations;
    for (const Fault& observation : analysis.observations)
        observations.append(jsonOfFault(observation));
    json_ = {{"language", nameOf(analysis.source.language)},
             {"text", analysis.source.text},
             {"launch", task.toStored()},
             {"n", verdict.n},
             {"mode", nameOf(analysis.mode)},
             {"verdict", namesOfStates[qToUnderlying(verdict.state)]},
             {"summary", summary},
             {"result", verdict.result.right(mostOfResult)},
             {"search", analysis.search ? analysis.search->function : 0},
             {"board", analysis.hasBoard()
                           ? analysis.recording->names[analysis.recordedSearch.encoding->name]
                           : QString()},
             {"observations", observations},
             {"stream", stream},
             {"output", QString(transcript.output.toBase64())},
             {"outputStart", transcript.outputStart},
             {"ended", transcript.hasEnded}};
    if (verdict.test > 0) {
        // The task of the run may have been guessed, and then the draft's does not name it.
        json_["test"] = QJsonObject{{"task", analysis.task.toStored()},
                                    {"number", verdict.test},
                                    {"given", QString(jsonText(verdict.given).left(mostOfResult))}};
    }
    if (analysis.fault)
        json_["fault"] = jsonOfFault(*analysis.fault);
    json_["digest"] = digestOf({json_, {}});
}

SavedProgram::SavedProgram(const JsonField& field) : json_(field.value().toObject()) {
    findingsIn(field);
    task();
    const std::vector<JsonField> pieces = field["stream"].items();
    field["stream"].require(std::ssize(pieces) <= Transcript::mostPieces &&
                                std::ranges::all_of(pieces,
                                                    [](const JsonField& piece) {
                                                        return piece.text().size() <
                                                               3 * Transcript::pieceSize / 2;
                                                    }),
                            tr("a list of at most %1 short pieces").arg(Transcript::mostPieces));
    field["outputStart"].number(0, INT_MAX);
    if (field["digest"].text() != digestOf(field))
        throw Failure(tr("Its recording is damaged: “%1” is not as it was saved, or the program's "
                         "text has been changed.")
                          .arg(field.path()));
}

RunAnalysis SavedProgram::findingsIn(const JsonField& field) {
    RunAnalysis analysis{{field["text"].text(), field["language"].choice<Language>()},
                         {.n = field["n"].smallNumber(0, maxN),
                          .why = field["summary"].text(),
                          .result = field["result"].text()},
                         field["mode"].choice<Mode>()};
    field["language"].require(analysis.source.language != Language::Pseudocode,
                              tr("a language that runs"));
    field["text"].require(analysis.source.text.size() <= Source::largestFile,
                          tr("a program of at most 1 MB"));
    const auto state = std::ranges::find(namesOfStates, field["verdict"].text());
    field["verdict"].require(state != namesOfStates.end(), tr("right, wrong or none"));
    analysis.verdict.state = static_cast<SizeVerdict::State>(state - namesOfStates.begin());
    if (const JsonField test = field["test"]; test.exists()) {
        analysis.task = Task::fromStored(test["task"].value().toObject());
        analysis.verdict.test = test["number"].smallNumber(1, Task::mostTests);
        analysis.verdict.given = jsonValue(test["given"].text().toUtf8());
    }
    if (field["fault"].exists())
        analysis.fault = faultIn(field["fault"], analysis.verdict.n);
    for (const JsonField& observation : field["observations"].items())
        analysis.observations.push_back(faultIn(observation, analysis.verdict.n));
    return analysis;
}

Source SavedProgram::source() const {
    return findingsIn({json_, {}}).source;
}

SavedProgram SavedProgram::withoutComments() const {
    QByteArray code = source().text.toUtf8();
    const SyntaxTree tree(code, source().language);
    // The recording refers to the text by its bytes, so none may move.
    for (const SyntaxNode node :
         tree.root().all({"comment", "line_comment", "block_comment", "string_content"})) {
        if (!node.is("string_content") || node.parent().parent().is("expression_statement"))
            std::replace_if(
                code.begin() + node.start(), code.begin() + node.end(),
                [](char byte) { return byte != '\n'; }, ' ');
    }
    SavedProgram copy = *this;
    copy.json_["text"] = QString::fromUtf8(code);
    copy.json_["digest"] = digestOf({copy.json_, {}});
    return copy;
}

std::shared_ptr<const ProgramTrace> SavedProgram::replay(const std::stop_token& stop) const {
    const JsonField field(json_, {});
    RunAnalysis analysis = findingsIn(field);
    StreamReader reader({analysis.source.text.toUtf8()}, analysis.source.language);
    bool hasRoom = true;
    for (const JsonField& piece : field["stream"].items()) {
        const QByteArray stream = inflated(bytesIn(piece));
        if (stream.isEmpty() || stream.size() > Transcript::pieceSize)
            throw Failure(tr("The recording is damaged: a piece of it cannot be unpacked."));
        hasRoom = hasRoom && !mustStop(stop) && reader.add(stream);
    }
    analysis.recording = std::make_shared<Recording>(
        reader.finish(bytesIn(field["output"]), hasRoom && field["ended"].flag(),
                      field["outputStart"].number(0, INT_MAX)));
    const auto liesOutside = [&](const Fault& finding) {
        return finding.event >= std::ssize(analysis.recording->events) ||
               finding.variable >= std::ssize(analysis.recording->names) ||
               finding.line > analysis.source.text.count(u'\n') + 1;
    };
    if (!stop.stop_requested() && (liesOutside(analysis.fault.value_or(Fault())) ||
                                   std::ranges::any_of(analysis.observations, liesOutside)))
        throw Failure(tr("The recording is damaged: its fault is said to lie past its last step."));
    const QString board = field["board"].text();
    analysis.verdict.isNQueensResult = !board.isEmpty() && analysis.verdict.n > 0;
    analysis.nodes = std::make_shared<SiteNodes>(analysis.source, *analysis.recording);
    const std::vector<SearchFunction> searches =
        SearchFunction::allIn(*analysis.recording, *analysis.nodes);
    const auto search =
        std::ranges::find(searches, json_["search"].toInt(), &SearchFunction::function);
    analysis.followSearch(search == searches.end() ? std::nullopt : std::optional(*search), board);
    return ProgramTrace::of(std::move(analysis));
}

} // namespace nq
