// What is said of each step of a person's program.
#include "app/base/json.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/languages/syntax/constructs.h"
#include "app/review/playback/program_trace.h"

namespace nq {

std::vector<int> ProgramTrace::changedBy(int event) const {
    std::vector<int> changed;
    for (const auto [name, value] : recording_.scopeAt(recording_.after(event))) {
        const Value* before = recording_.valueAt(recording_.standingAt(event), name);
        if (before == nullptr || before->content != recording_.values[value].content)
            changed.push_back(name);
    }
    return changed;
}

Sentence ProgramTrace::tellLine(int event) const {
    const Recording::Event& at = recording_.events[event];
    QStringList names;
    QStringList values;
    for (const int name : changedBy(event)) {
        names << recording_.names[name];
        values << names.last() + " = " +
                      recording_.written(*recording_.valueAt(recording_.after(event), name), 24);
    }
    const QString changes =
        values.isEmpty() ? tr("No variable changes") : QStringList(values.mid(0, 3)).join(",  ");
    if (at.kind == Recording::Event::Kind::Return) {
        const int caller = recording_.frames[at.frame].caller;
        const QString result = resultOf(at.frame);
        const QString text = result.isEmpty()
                                 ? tr("%1 has returned.").arg(nameOfCall(at.frame))
                                 : tr("%1 returned %2.").arg(nameOfCall(at.frame), result);
        if (caller == none)
            return {event + 1 == std::ssize(recording_.events) ? tr("The program has ended.")
                                                               : text,
                    tr("No call is under way")};
        return {tr("Back in %1: %2").arg(nameOfCall(caller), text),
                tr("It waited on line %1")
                    .arg(recording_.lineOf(recording_.events[recording_.standingAt(event)]))};
    }
    const int line = recording_.lineOf(at);
    if (event + 1 == std::ssize(recording_.events))
        return {tr("The recording ends at line %1.").arg(line),
                recording_.partial ? tr("The program went on from here")
                                   : tr("Nothing ran after it")};
    if (const Recording::Event& next = recording_.events[event + 1];
        next.kind == Recording::Event::Kind::Call)
        return {tr("Line %1 calls %2.").arg(line).arg(nameOfCall(next.frame)),
                tr("It waits until that returns")};
    if (names.isEmpty())
        return {tr("Line %1 runs.").arg(line), changes};
    return {names.size() > 3
                ? nq::tr("Line %1 sets %n variable(s).", nullptr, static_cast<int>(names.size()))
                      .arg(line)
                : tr("Line %1 sets %2.").arg(line).arg(QLocale().createSeparatedList(names)),
            changes, Tone::Active};
}

Sentence ProgramTrace::tellResult(Count number) const {
    const StoredResults& results = recursion_->results;
    const StoredResults::Item& item = results.items[number - 1];
    const Recording::Event& at = recording_.events[item.event];
    const int line = recording_.lineOf(at);
    const QString value = item.value.isUndefined() ? tr("a result") : spacedText(item.value, 40);
    const QString text = std::array{
        tr("Line %1 stores %2.").arg(line).arg(value), tr("Line %1 counts a solution.").arg(line),
        tr("Line %1 yields %2.").arg(line).arg(value),
        tr("%1 returned %2.")
            .arg(nameOfCall(at.frame), resultOf(at.frame))}[qToUnderlying(results.way)];
    const QString which = item.isWrong        ? tr("That is result %1 of %2, and it is wrong")
                          : results.areJudged ? tr("That is result %1 of %2, and it is right")
                                              : tr("That is result %1 of %2");
    return {text, which.arg(grouped(number), grouped(std::ssize(results.items))),
            item.isWrong        ? Tone::Bad
            : results.areJudged ? Tone::Good
                                : Tone::Marked};
}

Sentence ProgramTrace::sentence(const Step& step) const {
    const int event = eventOfStep_[step.number() - 1];
    if (const Fault* finding = findingAt(step.number())) {
        Sentence sentence = finding->sentence;
        if (step.number() != faultStep && !finding->isFailure())
            sentence.tone = Tone::Marked;
        return sentence;
    }
    if (event == none && analysis_.verdict.n == 0)
        return {analysis_.verdict.state == SizeVerdict::State::Right
                    ? tr("The result is right.")
                    : tr("The call is about to begin."),
                recording_.events.empty() ? QString()
                                          : tr("Play the recording from here, or step through it"),
                analysis_.verdict.state == SizeVerdict::State::Right ? Tone::Good : Tone::Plain};
    if (event == none && analysis_.verdict.state == SizeVerdict::State::Right)
        return {tr("The result is right for n = %1.").arg(problem.n),
                recording_.events.empty() ? QString()
                                          : tr("Play the recording from here, or step through it"),
                Tone::Good};
    if (event == none && analysis_.verdict.state == SizeVerdict::State::Undecided)
        return {tr("There is no verdict."), tr("This does not count against the program")};
    if (event == none)
        return {tr("The program is about to run for n = %1.").arg(problem.n),
                tr("Play it, or step through it")};
    return step.kind == Kind::Start ? tellLine(event)
           : recursion_             ? tellResult(step.tally.solutions)
                                    : RecordedTrace::sentence(step);
}

QString ProgramTrace::valuesInLine(int event) const {
    constexpr qsizetype mostShown = 4;
    QStringList parts;
    std::vector<Recording::Lookup> lookups = recording_.lookupsAt(event);
    const auto addLookupsIn = [&](const Site& clause) {
        const auto isInIt = [&](const Recording::Lookup& each) {
            return clause.contains(recording_.sites[each.site]);
        };
        const qsizetype before = parts.size();
        // In a comprehension, a site is observed once in each turn.
        std::set<int> sites;
        std::erase_if(lookups, [&](const Recording::Lookup& each) {
            if (!isInIt(each) || !sites.insert(each.site).second)
                return false;
            if (each.container != nullptr && !parts.contains(recording_.written(each)))
                parts << recording_.written(each);
            return true;
        });
        return parts.size() > before;
    };
    for (const auto [site, holds] : recording_.observationsAt(event)) {
        if (recording_.sites[site].kind != Site::Kind::Clause)
            continue;
        // If the clause compares with a constant, the value that was read explains it.
        const SyntaxNode clause = syntax::withoutParentheses((*analysis_.nodes)[site]);
        const bool isPlain = !syntax::isComparison(clause) || syntax::isInteger(clause.child(1)) ||
                             syntax::isString(clause.child(1)) ||
                             syntax::operatorOf(clause).is({"in", "not in"});
        if (addLookupsIn(recording_.sites[site]) && isPlain)
            continue;
        const QString text = (*analysis_.nodes)[site].text().simplified();
        parts << (text.size() > 24 ? text.left(23) + u'…' : text) + " → " +
                     (holds != 0 ? tr("true") : tr("false"));
    }
    for (const Recording::Lookup& lookup : lookups) {
        const Value* written =
            recording_.itemOf(recording_.valueAt(recording_.after(event), lookup.variable), lookup);
        if (recording_.sites[lookup.site].kind != Site::Kind::Write)
            parts << recording_.written(lookup);
        else if (written != nullptr)
            parts << recording_.written(lookup).section(" →", 0, 0) + " ← " +
                         recording_.written(*written, 16);
    }
    // The last clauses are those that decided the condition.
    return (parts.size() > mostShown ? QStringList{"…"} + parts.last(mostShown - 1) : parts)
        .join(",  ");
}

} // namespace nq
