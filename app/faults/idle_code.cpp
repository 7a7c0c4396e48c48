// Code that cannot do what it looks as if it does.
#include "app/faults/fault.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/constructs.h"
#include "app/languages/syntax/idioms.h"

namespace nq {

using namespace syntax;

namespace {

/// As in `board[row][col] == 'Q';`.
bool onlyCompares(SyntaxNode statement) {
    return statement.is("expression_statement") && !statement.all(isComparison).empty() &&
           !isLoop(statement.parent()) && !mentionsAny(statement, u"cout cerr") &&
           std::ranges::none_of(statement.all(), [](SyntaxNode node) {
               return isCall(node) || isAssignment(node) ||
                      node.is({"update_expression", "yield", "await"});
           });
}

/// It adds to a parameter that is the call's own copy, and the call then ends without that.
bool addsToCopy(const Evidence& evidence, int event) {
    const SyntaxNode statement = evidence.nodeAt(event);
    const SyntaxNode name = accumulatorOf(statement.child(0));
    const int next = evidence.at(event).next;
    if (!isName(name) || isCall(statement.child(0)) || next == none || loopAround(statement))
        return false;
    const Value* value = evidence.recording.valueAt(
        event, static_cast<int>(evidence.recording.names.indexOf(name.text())));
    const SyntaxNode after = evidence.nodeAt(next);
    return value != nullptr && value->kind == Value::Kind::Number &&
           (!after || (after.is("return_statement") && !mentions(after, name.text()))) &&
           std::ranges::any_of(parametersOf(statement.enclosing(isFunction)), [=](SyntaxNode each) {
               return syntax::nameOf(each) == name.text() && !each.text().contains(u'&');
           });
}

/// Where no compiler insists on a value, the caller then goes by whatever it finds.
std::optional<Fault> findMissingReturn(const Evidence& evidence, int frame) {
    const Recording::Frame& call = evidence.recording.frames[frame];
    const SyntaxNode function = evidence.nodes[evidence.at(call.firstEvent).site];
    if (!factsOf(evidence.language).isNative || call.result != none || call.callingEvent == none ||
        evidence.nodeAt(call.lastEvent - 1).is("return_statement") ||
        function.field("type").text() == "void" || !function.field("type") ||
        !isBranch(evidence.nodeAt(call.callingEvent)))
        return std::nullopt;
    return Fault{
        Fault::Kind::Result,
        call.lastEvent,
        {tr("%1 ends without returning a value.").arg(evidence.recording.callName(frame)),
         tr("Line %1 uses a value from it all the same.").arg(evidence.lineAt(call.callingEvent)),
         Tone::Bad},
        {function.lastLine()}};
}

/// A function whose text calls it again, and which the run never entered.
std::optional<Fault> findIdleSearch(const Evidence& evidence) {
    const Recording& recording = evidence.recording;
    if (evidence.search || evidence.verdict.diagnostic || recording.partial ||
        evidence.verdict.n < 4)
        return std::nullopt;
    for (const SyntaxNode function : evidence.nodes.root().all(isFunction)) {
        const QString name = syntax::nameOf(function);
        const auto isIt = [&](const Recording::Frame& frame) {
            return recording.names[frame.function] == name;
        };
        if (!name.isEmpty() && std::ranges::count(function.all(isCall), name, syntax::nameOf) > 0 &&
            std::ranges::none_of(recording.frames, isIt))
            return Fault{.event = evidence.lastEvent(),
                         .sentence = {tr("“%1” is never called.").arg(name),
                                      tr("Line %1 defines it, but nothing starts it in this run.")
                                          .arg(function.line()),
                                      Tone::Bad},
                         .suspects = {function.line()}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> findIdleCode(const Evidence& evidence) {
    std::vector<bool> isSeen(evidence.recording.sites.size());
    for (int event = 0; event <= evidence.lastEvent(); ++event) {
        const Recording::Event& at = evidence.at(event);
        if (const auto fault = at.kind == Recording::Event::Kind::Return
                                   ? findMissingReturn(evidence, at.frame)
                                   : std::nullopt)
            return fault;
        if (at.kind != Recording::Event::Kind::Line || isSeen[at.site])
            continue;
        isSeen[at.site] = true;
        const int line = evidence.recording.lineOf(at);
        if (onlyCompares(evidence.nodeAt(event)))
            return Fault{Fault::Kind::Incomplete,
                         event,
                         {tr("Line %1 only compares, and so changes nothing.").arg(line),
                          tr("To set a value, write one equals sign."), Tone::Bad},
                         {line},
                         true};
        if (addsToCopy(evidence, event))
            return Fault{Fault::Kind::Result,
                         event,
                         {tr("What line %1 adds is lost when this call returns.").arg(line),
                          tr("Each call has its own copy of a parameter that is a number."),
                          Tone::Bad},
                         {line}};
    }
    return evidence.recording.linesLeftOut == 0 ? findIdleSearch(evidence) : std::nullopt;
}

std::vector<int> linesWithTwins(SyntaxNode root) {
    std::vector<int> lines;
    for (const SyntaxNode whole : root.all()) {
        SyntaxNode::List parts = whole.children();
        const bool isTable = whole.is({"list", "array", "tuple", "initializer_list",
                                       "array_initializer", "dictionary", "object"});
        while (isLogical(whole) && isLogical(parts.front())) {
            const SyntaxNode::List inner = parts.front().children();
            parts.insert(parts.erase(parts.begin()), inner.begin(), inner.end());
        }
        QSet<QString> seen;
        for (const SyntaxNode part :
             isTable || isLogical(whole) || isBlock(whole) ? parts : SyntaxNode::List()) {
            // A table goes by its keys, and rows that are all alike are a blank board.
            const bool hasKey = isTable && isString(part.child(0)) && part.children().size() == 2;
            const QString text = (hasKey ? part.child(0) : part).text().simplified().remove(u' ');
            const bool counts =
                isLogical(whole) ||
                (isTable ? part.children().size() == 2
                         : isCall(part.child(0)) && syntax::nameOf(part.child(0)) ==
                                                        syntax::nameOf(part.enclosing(isFunction)));
            if (counts && seen.contains(text))
                lines.push_back(part.line());
            // Between two calls, the state may be changed.
            seen = counts ? seen << text : QSet<QString>();
        }
    }
    return lines;
}

} // namespace nq
