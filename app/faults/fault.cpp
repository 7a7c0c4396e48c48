#include "app/faults/fault.h"

#include "app/languages/syntax/constructs.h"

namespace nq {

namespace {

/// The faults that show before the result does. Each may be the cause of those after it.
std::vector<Fault> factsOfSearch(const Evidence& evidence) {
    std::vector<Fault> found;
    for (const auto find : {findIdleCode, findSharedList, findLastingChange, findWrongSquare}) {
        if (const std::optional<Fault> fault =
                evidence.recording.events.empty() ? std::nullopt : find(evidence))
            found.push_back(*fault);
    }
    return found;
}

} // namespace

SyntaxNode Evidence::nodeAt(int event) const {
    return at(event).kind == Recording::Event::Kind::Line ? nodes[at(event).site] : SyntaxNode();
}

bool Evidence::isInSearch(int event) const {
    return search && (search->isCalledIn(recording, at(event).frame) ||
                      search->callAround(recording, at(event).frame) != none);
}

int Evidence::causeOf(int event) const {
    const int before = std::max(0, event - 1);
    const int calling = recording.frames[at(before).frame].callingEvent;
    const bool hasReturned = at(before).kind == Recording::Event::Kind::Return && calling != none &&
                             at(before).frame != at(event).frame &&
                             !recording.scopeAt(before).empty();
    return hasReturned ? calling : before;
}

std::vector<int> Evidence::linesBehind(SyntaxNode node) {
    const SyntaxNode loop = loopAround(node);
    std::vector<int> lines{loop.line()};
    QMap<QString, int> latest;
    for (const SyntaxNode change : node.enclosing(syntax::isFunction).all()) {
        const SyntaxNode name = change.child(0);
        if ((!syntax::isAssignment(change) &&
             !change.is({"update_expression", "init_declarator", "variable_declarator"})) ||
            !syntax::isName(name) || !mentions(node, name.text()))
            continue;
        if (loop.contains(change))
            lines.push_back(change.line());
        else if (change.start() < node.start())
            latest[name.text()] = change.line();
    }
    lines.insert(lines.end(), latest.begin(), latest.end());
    return lines;
}

std::vector<Fault> findObservations(const Evidence& evidence) {
    std::vector<Fault> found = factsOfSearch(evidence);
    // Without a verdict, it is not known which squares it was meant to try.
    std::erase_if(found, [](const Fault& each) { return each.kind == Fault::Kind::Skipped; });
    if (evidence.verdict.diagnostic)
        found.push_back(faultOfFailure(evidence));
    for (Fault& fault : found) {
        fault.isCertain = false;
        std::erase(fault.suspects, 0);
        fault.line = fault.suspects.empty() ? 0 : fault.suspects.front();
        std::erase_if(fault.suspects, [&](int line) { return line != fault.line; });
    }
    return found;
}

Fault findFault(const Evidence& evidence) {
    std::vector<Fault> found = factsOfSearch(evidence);
    // A crash is a symptom, so an earlier fact goes before it.
    if (evidence.verdict.diagnostic)
        found.push_back(faultOfFailure(evidence));
    else if (const auto wrong =
                 evidence.recording.events.empty() ? std::nullopt : findWrongResult(evidence))
        found.push_back(*wrong);
    std::stable_partition(found.begin(), found.end(),
                          [](const Fault& each) { return each.isCertain; });
    Fault fault =
        found.empty()
            ? Fault{.event = evidence.lastEvent(),
                    .sentence = {tr("The run ends with a wrong result."),
                                 tr("Step through it, and compare it with what you meant.")}}
            : found.front();
    std::vector<int> lines =
        fault.isCertain ? std::vector<int>() : linesWithTwins(evidence.nodes.root());
    for (const Fault& each : fault.isCertain ? std::vector{fault} : found)
        lines.insert(lines.end(), each.suspects.begin(), each.suspects.end());
    // A run with no search in it has taken a short cut.
    const SyntaxNode last = evidence.lastEvent() > 0 && !evidence.search
                                ? evidence.nodeAt(evidence.lastEvent() - 1)
                                : SyntaxNode();
    if (const SyntaxNode branch = last.enclosing(syntax::isBranch); branch && !fault.isCertain)
        lines.insert(lines.end(), {last.line(), branch.line()});
    fault.suspects.clear();
    for (const int line : lines) {
        if (line > 0 && std::ranges::count(fault.suspects, line) == 0)
            fault.suspects.push_back(line);
    }
    fault.line = fault.isCertain ? fault.suspects.front() : 0;
    fault.sentence.tone = Tone::Bad;
    return fault;
}

} // namespace nq
