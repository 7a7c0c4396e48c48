#include "app/review/square_test_audit.h"

#include "app/languages/syntax/constructs.h"
#include "app/review/run_analysis.h"

#include <set>
#include <span>

namespace nq {

namespace {

/// Large enough that a loop over the queens is told from one over the three lines of a square.
constexpr int auditedN = 7;
constexpr int mostTurnsForSquare = 5;
constexpr int mostTurnsForRow = 2 * auditedN + 2;

/// A comprehension, a lambda or a slice runs as part of its line.
bool hidesLoop(SyntaxNode node) {
    return node.is({"list_comprehension", "set_comprehension", "dictionary_comprehension",
                    "generator_expression", "slice", "lambda_expression", "arrow_function"});
}

/// Searches the list that it is given, or is called on, or makes a set of it.
bool isSearch(SyntaxNode node) {
    static const QStringList names{"all",       "any",      "contains", "count",   "find",
                                   "frozenset", "includes", "index",    "indexOf", "lastIndexOf",
                                   "max",       "min",      "set",      "sum"};
    return (syntax::isCall(node) && names.contains(syntax::nameOf(node))) ||
           (node.is({"new_expression", "object_creation_expression"}) &&
            node.child(0).text().contains("Set"));
}

bool asksForLength(SyntaxNode node) {
    static const QStringList names{"len", "length", "size"};
    return (syntax::isCall(node) || syntax::isMember(node)) && names.contains(syntax::nameOf(node));
}

/// Goes through the lines by which a search decides about squares.
class TestAudit {
public:
    TestAudit(const RunAnalysis& analysis, Task::Audit wanted)
        : recording_(*analysis.recording), nodes_(*analysis.nodes), wanted_(wanted) {}

    /// Audits whole lines, or only these parts of one.
    QString objectionTo(int first, int end, int mostTurns,
                        const SyntaxNode::List& only = {}) const {
        std::map<int, int> turns;
        for (int event = first; event < end; ++event) {
            const Recording::Event& at = recording_.events[event];
            if (at.kind != Recording::Event::Kind::Line)
                continue;
            const SyntaxNode statement = nodes_[at.site];
            const Findings found =
                findingsAt(event, !only.empty() ? only
                                  : syntax::isFunction(statement) || audited_.contains(at.site)
                                      ? SyntaxNode::List()
                                      : headOf(statement));
            if ((turns[at.site] += found.turns) > mostTurns)
                return (found.searched.isEmpty()
                            ? tr("Line %1 loops for each square that is tried, so the "
                                 "test takes longer as n grows.")
                                  .arg(found.turns == 1 ? lineOfLoopAt(at) : recording_.lineOf(at))
                            : tr("Line %1 searches the list “%2” from its start. A set "
                                 "or an array of flags would answer at once.")
                                  .arg(recording_.lineOf(at))
                                  .arg(found.searched));
            if (wanted_ == Task::Audit::Bitmasks && !found.container.isEmpty())
                return tr("Line %1 looks the square up in “%2”. Keep the attacked lines "
                          "as the bits of whole numbers.")
                    .arg(recording_.lineOf(at))
                    .arg(found.container);
        }
        return {};
    }

    /// A search may try its squares in a comprehension, whose condition is then the test. Gives
    /// each such condition with the first event of its line.
    std::vector<std::pair<int, SyntaxNode>> testsInComprehensions() {
        std::vector<std::pair<int, SyntaxNode>> tests;
        std::set<int> seen;
        for (int event = 0; event < std::ssize(recording_.events); ++event) {
            const Recording::Event& at = recording_.events[event];
            if (at.kind != Recording::Event::Kind::Line || !seen.insert(at.site).second)
                continue;
            const QString own = syntax::nameOf(nodes_[at.site].enclosing(syntax::isFunction));
            for (const SyntaxNode part : headOf(nodes_[at.site])) {
                for (const SyntaxNode condition : part.all({"if_clause"})) {
                    const SyntaxNode::List calls = condition.parent().all(syntax::isCall);
                    if (part.all(syntax::isFunction).empty() &&
                        condition.all(syntax::isCall).empty() &&
                        std::ranges::count(calls, own, syntax::nameOf) > 0) {
                        tests.emplace_back(event, condition);
                        audited_.insert(at.site);
                    }
                }
            }
        }
        return tests;
    }

private:
    struct Findings {
        /// Work that does not show counts as n turns of a loop.
        int turns = 1;
        /// The names of a list that it goes through, and of any container that it reads.
        QString searched, container;
    };

    int lineOfLoopAt(const Recording::Event& at) const {
        const SyntaxNode statement = nodes_[at.site];
        return !syntax::isLoop(statement) && loopAround(statement) ? loopAround(statement).line()
                                                                   : recording_.lineOf(at);
    }

    const Value* containerNamed(SyntaxNode name, int event) const {
        for (const Recording::Binding each : recording_.scopeAt(event)) {
            const Value& value = recording_.values[each.value];
            if (value.isContainer() && recording_.names[each.name].section(u'.', -1) == name.text())
                return &value;
        }
        return nullptr;
    }

    Findings findingsAt(int event, const SyntaxNode::List& parts) const {
        Findings found;
        const SyntaxNode statement = nodes_[recording_.events[event].site];
        for (const SyntaxNode part : parts) {
            const auto within = [&](SyntaxNode node, bool (*test)(SyntaxNode)) {
                return node.enclosing(test) && part.contains(node.enclosing(test));
            };
            for (const SyntaxNode node : part.all()) {
                if (hidesLoop(node))
                    found.turns = std::max(
                        found.turns, within(node, hidesLoop) ? auditedN * auditedN : auditedN);
                const Value* value =
                    node.children().empty() ? containerNamed(node, event) : nullptr;
                const SyntaxNode whole =
                    syntax::isMember(node.parent()) && syntax::nameOf(node.parent()) == node.text()
                        ? node.parent()
                        : node;
                const bool isWritten = syntax::isAssignment(statement.child(0)) &&
                                       statement.child(0).child(0).contains(node);
                if (value == nullptr || isWritten || within(node, asksForLength))
                    continue;
                found.container = found.container.isEmpty() ? node.text() : found.container;
                const bool isAskedForMember =
                    whole.parent().is("comparison_operator") && whole != whole.parent().child(0);
                if (value->kind == Value::Kind::List &&
                    (within(node, isSearch) || isAskedForMember) &&
                    !syntax::isSubscript(whole.parent()))
                    found.searched = node.text();
            }
        }
        for (const Recording::Lookup& lookup : recording_.lookupsAt(event)) {
            if (recording_.sites[lookup.site].kind == Site::Kind::Membership &&
                lookup.container != nullptr && lookup.container->kind == Value::Kind::List)
                found.searched = recording_.names[lookup.variable];
        }
        if (!found.searched.isEmpty())
            found.turns *= auditedN;
        return found;
    }

    const Recording& recording_;
    const SiteNodes& nodes_;
    Task::Audit wanted_;
    /// The sites of the lines with such comprehensions, whose loop is the search's own.
    std::set<int> audited_;
};

} // namespace

QString objectionToTest(const Judgement& judgement, Task::Audit wanted,
                        const std::stop_token& stop) {
    constexpr std::size_t mostTries = 1500;
    const RunAnalysis analysis =
        RunAnalysis::of(judgement, {auditedN, SizeVerdict::State::Right}, stop);
    const Recording& recording = *analysis.recording;
    TestAudit audit(analysis, wanted);
    const auto comprehensions = audit.testsInComprehensions();
    for (const auto& [event, condition] : comprehensions) {
        if (const QString objection =
                audit.objectionTo(event, event + 1, mostTurnsForSquare, {condition});
            !objection.isEmpty())
            return objection;
    }
    if (comprehensions.empty() && (!analysis.search || analysis.tries.empty()))
        return tr("Its recording shows no function that tries the squares in a loop and "
                  "calls itself, so its test cannot be judged.");
    std::set<int> framesSeen;
    for (const Try& one :
         std::span(analysis.tries).first(std::min(analysis.tries.size(), mostTries))) {
        // A refusal is the test alone, and what a call does before its first try may test a whole
        // row.
        const int frame = recording.events[one.first].frame;
        QString objection = one.isAccepted
                                ? QString()
                                : audit.objectionTo(one.first, one.decided, mostTurnsForSquare);
        if (objection.isEmpty() && analysis.search && framesSeen.insert(frame).second &&
            analysis.search->isCalledIn(recording, frame))
            objection =
                audit.objectionTo(recording.frames[frame].firstEvent, one.first, mostTurnsForRow);
        if (!objection.isEmpty())
            return objection;
    }
    return {};
}

} // namespace nq
