// A crash or a run without end, and what led to it.
#include "app/faults/fault.h"
#include "app/languages/syntax/constructs.h"

#include <QRegularExpression>

namespace nq {

namespace {

/// The line that gave a variable the value that it has at an event: one of its call's own, or else
/// the one that made the call. `none` if there is none.
int setterOf(const Evidence& evidence, int name, int event) {
    const Recording& recording = evidence.recording;
    const Recording::Frame& frame = recording.frames[evidence.at(event).frame];
    const Value* now = recording.valueAt(event, name);
    int setter = frame.callingEvent;
    for (int at = frame.firstEvent; at != none && at < event; at = evidence.at(at).next)
        setter = recording.valueAt(at, name) != now ? at : setter;
    return setter;
}

/// Says which index of the last line was out of range, if one was, and where that came from.
void followStrayIndex(const Evidence& evidence, Fault& fault) {
    const Recording& recording = evidence.recording;
    for (const Recording::Lookup& lookup : recording.lookupsAt(fault.event)) {
        if (lookup.item != nullptr || lookup.container == nullptr ||
            lookup.container->kind != Value::Kind::List ||
            recording.sites[lookup.site].kind == Site::Kind::Membership)
            continue;
        fault.sentence.reason += tr(". There is no %1.").arg(recording.written(lookup));
        const SyntaxNode node = evidence.nodes[lookup.site];
        const std::vector<int> behind = Evidence::linesBehind(node);
        fault.suspects.insert(fault.suspects.end(), behind.begin(), behind.end());
        for (const auto [name, value] : recording.scopeAt(fault.event)) {
            const Value& index = recording.values[value];
            const bool isStray = index.kind == Value::Kind::Number &&
                                 index.number == lookup.indices.back()->number &&
                                 mentions(syntax::indexOf(node), recording.names[name]);
            if (const int setter = isStray ? setterOf(evidence, name, fault.event) : none;
                setter != none) {
                fault.sentence.reason +=
                    u' ' + tr("Line %1 gave “%2” the value %3.")
                               .arg(QString::number(evidence.lineAt(setter)), recording.names[name],
                                    recording.written(index));
                // The search's own loop only offers what there should be room for.
                const bool isChoice =
                    evidence.search && evidence.search->isAtLoop(recording, setter);
                fault.suspects.insert(fault.suspects.begin() + (isChoice ? 1 : 0),
                                      evidence.lineAt(setter));
                break;
            }
        }
        return;
    }
}

/// The innermost loop that turns all through the second half of a recording; null if there is none.
SyntaxNode stuckLoop(const Evidence& evidence) {
    constexpr int fewestTurns = 50;
    const Recording& recording = evidence.recording;
    const int middle = evidence.lastEvent() / 2;
    int frame = recording.events.back().frame;
    while (recording.frames[frame].firstEvent > middle && recording.frames[frame].caller != none)
        frame = recording.frames[frame].caller;
    SyntaxNode loop = evidence.nodes[evidence.at(recording.frames[frame].lastEvent).site];
    loop = syntax::isLoop(loop) ? loop : loopAround(loop);
    std::map<int, int> turns;
    for (int event = middle; event <= evidence.lastEvent(); ++event) {
        const SyntaxNode statement =
            evidence.at(event).frame == frame ? evidence.nodeAt(event) : SyntaxNode();
        while (loop && statement && !loop.contains(statement))
            loop = loopAround(loop);
        ++turns[statement.line()];
    }
    return turns[loop.line()] >= fewestTurns ? loop : SyntaxNode();
}

} // namespace

Fault faultOfFailure(const Evidence& evidence) {
    // These are wrong whatever the values.
    static const QRegularExpression ofItsLine("^(NameError|ReferenceError)");
    const Diagnostic& diagnostic = *evidence.verdict.diagnostic;
    const Recording& recording = evidence.recording;
    const bool hasRun = !recording.events.empty();
    Fault fault{evidence.verdict.endless ? Fault::Kind::Endless : Fault::Kind::Error,
                evidence.lastEvent(),
                {{}, diagnostic.text, Tone::Bad}};
    const Recording::Frame innermost =
        hasRun ? recording.frames[recording.events.back().frame] : Recording::Frame();
    int line = diagnostic.line > 0 || !hasRun ? diagnostic.line
                                              : evidence.lineAt(recording.standingAt(fault.event));
    if (innermost.depth >= Recording::mostDepth) {
        line = evidence.lineAt(innermost.callingEvent);
        fault.kind = Fault::Kind::Endless;
        fault.sentence.text =
            tr("The calls of line %1 go more than %2 deep.").arg(line).arg(Recording::mostDepth);
    } else if (const SyntaxNode loop = evidence.verdict.endless && hasRun && recording.partial
                                           ? stuckLoop(evidence)
                                           : SyntaxNode()) {
        line = loop.line();
        fault.sentence.text = tr("The loop on line %1 does not come to an end.").arg(line);
    } else {
        fault.sentence.text = evidence.verdict.endless
                                  ? tr("The program was ended before it had finished.")
                              : line > 0 ? tr("The program fails on line %1.").arg(line)
                                         : tr("The program fails.");
    }
    fault.suspects = {line};
    fault.isCertain =
        line > 0 && (diagnostic.isCompileError || diagnostic.text.contains(ofItsLine));
    if (fault.kind == Fault::Kind::Error && hasRun &&
        recording.lineOf(recording.events.back()) == line)
        followStrayIndex(evidence, fault);
    return fault;
}

} // namespace nq
