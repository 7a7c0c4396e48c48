#include "app/algorithms/computed_trace.h"
#include "app/cli/subcommands.h"
#include "app/run/blocking_seek.h"

#include <QStringLiteral>

namespace nq::cli {
namespace {

// Written by hand to keep the keys in reading order, and because there may be billions of lines.
void appendJson(const Step& step, std::string& json) {
    const auto number = [&](const char* key, Count value) {
        json.append(",\"").append(key).append("\":").append(std::to_string(value));
    };
    const auto word = [&](const char* key, const char* value) {
        json.append(",\"").append(key).append("\":\"").append(value).append("\"");
    };
    json.append("{\"step\":").append(std::to_string(step.number()));
    word("kind", nameOf(step.kind));
    if (step.square.row != none)
        number("row", step.square.row);
    if (step.kind == Kind::Move)
        number("from", step.from);
    if (step.square.col != none)
        number("col", step.square.col);
    if (step.kind == Kind::Move || step.kind == Kind::Scatter || step.kind == Kind::Score)
        number("conflicts", step.conflicts);
    if (step.kind == Kind::Reject || step.kind == Kind::Clash)
        number("attacker", step.attacker);
    if (step.refusal != Refusal::Attacked)
        word("reason", nameOf(step.refusal));
    for (int row = 0; row < step.node.queens.size(); ++row)
        json.append(row == 0 ? ",\"queens\":[" : ",").append(std::to_string(step.node.queens[row]));
    json += ']';
    number("tries", step.tally.tries);
    number("solutions", step.tally.solutions);
    json += "}\n";
}

} // namespace

int trace(const QStringList& words, Output& out) {
    const Arguments arguments(words, Arguments::runOptions() << "from="
                                                             << "count="
                                                             << "json");
    const SharedTrace run = ComputedTrace::of(arguments.problem());
    const Count from = arguments.number("from", 1, noLimit).value_or(1);
    Count toGo = arguments.number("count", 0, noLimit).value_or(noLimit);
    const bool json = arguments.has("json");

    const std::unique_ptr<Walker> walker =
        reachStep(*run, from, ProgressLine(tr("Seeking")).progress());
    for (bool more = true; more && toGo-- > 0; more = walker->next()) {
        const Step& step = walker->step();
        if (json) {
            appendJson(step, out.text());
            out.flushIfDue();
        } else {
            const Sentence sentence = run->sentence(step);
            out.line(QStringLiteral("%1  %2  %3.")
                         .arg(step.number(), 4)
                         .arg(sentence.text, sentence.reason));
        }
    }
    return 0;
}

} // namespace nq::cli
