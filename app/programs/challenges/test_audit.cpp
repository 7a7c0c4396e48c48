#include "app/programs/challenges/test_audit.h"

#include "app/programs/run_analysis.h"
#include "app/syntax/constructs.h"

namespace nq {

namespace {

/// Large enough that a loop over the queens is told from one over the three lines of a square.
constexpr int auditedN = 7;
constexpr int mostConstantTurns = 5;

/// A comprehension or a lambda runs as part of its line, and so does a search of a list.
bool hidesLoop(SyntaxNode statement) {
    static const QStringList searches{"index", "indexOf", "includes", "sum", "any", "all"};
    return std::ranges::any_of(headOf(statement), [](SyntaxNode part) {
        return std::ranges::any_of(part.all(), [](SyntaxNode node) {
            return node.is("for_in_clause") || syntax::isFunction(node) ||
                   (syntax::isCall(node) && searches.contains(syntax::nameOf(node)));
        });
    });
}

bool worksOnBits(SyntaxNode node) {
    return (syntax::isBinary(node) || syntax::isAssignment(node)) &&
           syntax::operatorOf(node).is({"&", "&="});
}

QString objectionTo(const Try& one, const RunAnalysis& analysis, Challenge::Test wanted) {
    const Recording& recording = *analysis.recording;
    std::map<int, int> timesRun;
    for (int event = one.first; event < one.decided; ++event) {
        const Recording::Event& at = recording.events[event];
        if (at.kind != Recording::Event::Kind::Line)
            continue;
        const SyntaxNode statement = (*analysis.nodes)[at.site];
        if (hidesLoop(statement) ||
            (syntax::isLoop(statement) && ++timesRun[at.site] > mostConstantTurns) ||
            recording.frames[at.frame].depth >
                recording.frames[recording.events[one.first].frame].depth + mostConstantTurns)
            return Challenge::tr("Line %1 loops for each square that is tried, so the test takes "
                                 "longer as n grows.")
                .arg(at.line);
        for (const Recording::Lookup& lookup : recording.lookupsAt(event)) {
            const Site::Kind kind = recording.sites[lookup.site].kind;
            const QString& name = recording.names[lookup.variable];
            if (kind == Site::Kind::Membership && lookup.container &&
                lookup.container->kind == Value::Kind::List)
                return Challenge::tr("Line %1 searches the list “%2” from its start. A set or an "
                                     "array of flags would answer at once.")
                    .arg(at.line)
                    .arg(name);
            if (kind != Site::Kind::Write && wanted == Challenge::Test::Bitmasks && !one.isAccepted)
                return Challenge::tr("Line %1 looks the square up in “%2”. Keep the attacked lines "
                                     "as the bits of whole numbers.")
                    .arg(at.line)
                    .arg(name);
        }
    }
    return {};
}

} // namespace

QString objectionToTest(const Judgement& judgement, Challenge::Test wanted,
                        const std::stop_token& stop) {
    constexpr std::size_t mostTries = 1500;
    const RunAnalysis analysis =
        RunAnalysis::of(judgement, {auditedN, SizeVerdict::State::Right}, stop);
    if (!analysis.search || analysis.tries.empty())
        return Challenge::tr("Its recording shows no function that tries the squares in a loop and "
                             "calls itself, so its test cannot be judged.");
    for (const Try& one :
         std::span(analysis.tries).first(std::min(analysis.tries.size(), mostTries))) {
        if (QString objection = objectionTo(one, analysis, wanted); !objection.isEmpty())
            return objection;
    }
    if (wanted == Challenge::Test::Bitmasks && analysis.nodes->root().all(worksOnBits).empty())
        return Challenge::tr("No line tests a mask with &.");
    return {};
}

} // namespace nq
