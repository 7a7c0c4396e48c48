// The two subcommands that print a run's totals and none of its steps.
#include "app/algorithms/computed_trace.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/cli/subcommands.h"
#include "app/run/blocking_seek.h"
#include "solver/kernels/count.h"

namespace nq::cli {
namespace {

/// More threads than cores would take memory and gain nothing.
int threadsOf(const Arguments& arguments) {
    const Count wanted = arguments.number("threads", 1, 1024).value_or(noLimit);
    return static_cast<int>(std::min<Count>(wanted, coreCount()));
}

} // namespace

int stats(const QStringList& words, Output& out) {
    const Arguments arguments(words, Arguments::runOptions() << "threads="
                                                             << "json");
    const SharedTrace trace = ComputedTrace::of(arguments.problem());
    const Tally total = measure(*trace, ProgressLine(tr("Measuring")).progress(), &Tally::steps,
                                noLimit, threadsOf(arguments))
                            .tally;
    const std::array<std::pair<QString, Count>, 5> figures{{{"n", trace->problem.n},
                                                            {"steps", total.steps},
                                                            {"tries", total.tries},
                                                            {"placements", total.placements},
                                                            {"solutions", total.solutions}}};
    const bool json = arguments.has("json");
    QStringList entries;
    for (const auto& [key, value] : figures)
        entries << (json ? u'"' + key + "\":" : key.leftJustified(12)) + QString::number(value);
    out.line(json ? u'{' + entries.join(u',') + u'}' : entries.join(u'\n'));
    return 0;
}

int count(const QStringList& words, Output& out) {
    const Arguments arguments(words, {"unique", "threads="});
    if (wholeNumberIn(arguments.operand()) > maxCountN) {
        throw Failure(tr("count goes up to N = %1: beyond that, the number of solutions does "
                         "not fit in 64 bits.")
                          .arg(maxCountN));
    }
    const std::optional<Count> solutions = countSolutions(
        arguments.n(maxCountN), {.unique = arguments.has("unique"),
                                 .threads = threadsOf(arguments),
                                 .progress = ProgressLine(tr("Counting")).progress().onProgress});
    out.line(QString::number(solutions.value()));
    return 0;
}

} // namespace nq::cli
