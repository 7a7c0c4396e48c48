#include "app/programs/fault.h"

#include "solver/kernels/count.h"

namespace nq {

namespace {

std::optional<Fault> findWrongResult(const Evidence& evidence) {
    const auto& [verdict, mode, recording, code, search, exploration] = evidence;
    const Count found =
        std::ranges::count(exploration.moves, Kind::Solution, &Exploration::Move::kind);
    const Count fullBoards =
        std::ranges::count(exploration.calls, verdict.n, &Exploration::Call::depth);
    if (verdict.complaint || recording.partial || found == 0 || fullBoards > found ||
        verdict.n > 12 || (mode == Mode::All && found != countSolutions(verdict.n, {})))
        return std::nullopt;
    // The last line that prints, or the one that returns what is printed or handed over.
    const int event = recording.prints.empty() ? static_cast<int>(recording.events.size()) - 1
                                               : std::max(0, recording.prints.back().first);
    int line = recording.events[event].line;
    const bool isReturned = recording.events[event].kind == Recording::Event::Kind::Return;
    for (int at = event;
         isReturned && at >= 0 && recording.events[at].frame == recording.events[event].frame &&
         !mentions(code[line - 1], "return");
         --at)
        line = recording.events[at].line;
    if (isReturned && !mentions(code[line - 1], "return"))
        line = 0;
    return Fault{
        Fault::Kind::Result,
        line,
        event,
        {Fault::tr("The search is right, but its result is not."),
         line == 0
             ? Fault::tr("It reaches %n solution(s), but nothing returns or prints them.", nullptr,
                         static_cast<int>(found))
             : Fault::tr(
                   "It reaches %n solution(s). Follow them to line %1, which gives the result.",
                   nullptr, static_cast<int>(found))
                   .arg(line),
         Tone::Bad}};
}

Fault complaintOf(const Evidence& evidence) {
    const Complaint& complaint = *evidence.verdict.complaint;
    const std::vector<Recording::Event>& events = evidence.recording.events;
    const int last = static_cast<int>(events.size()) - 1;
    const Recording::Frame innermost =
        events.empty() ? Recording::Frame() : evidence.recording.frames[events.back().frame];
    const bool tooDeep = innermost.depth >= Limits::recordedDepth;
    const int line = tooDeep                                ? events[innermost.callingEvent].line
                     : complaint.line > 0 || events.empty() ? complaint.line
                                                            : events.back().line;
    const bool endless = evidence.verdict.endless || tooDeep;
    const QString text = tooDeep
                             ? Fault::tr("The calls of line %1 go deeper without end.").arg(line)
                         : endless  ? Fault::tr("The program does not come to an end.")
                         : line > 0 ? Fault::tr("The program fails on line %1.").arg(line)
                                    : Fault::tr("The program fails.");
    return {endless ? Fault::Kind::Endless : Fault::Kind::Error,
            line,
            last,
            {text, complaint.text, Tone::Bad}};
}

} // namespace

Fault findFault(const Evidence& evidence) {
    for (const auto find : {findSharedList, findSearchFault, findWrongResult}) {
        if (const std::optional<Fault> fault =
                evidence.recording.events.empty() ? std::nullopt : find(evidence))
            return *fault;
    }
    if (evidence.verdict.complaint)
        return complaintOf(evidence);
    return {.event = static_cast<int>(evidence.recording.events.size()) - 1,
            .sentence = {Fault::tr("The result is wrong, but no line can be shown to cause that."),
                         Fault::tr("Step through the run, and compare it with what you meant."),
                         Tone::Bad}};
}

} // namespace nq
