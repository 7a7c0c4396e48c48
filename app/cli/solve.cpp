#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/board_writer.h"
#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/subcommands.h"
#include "app/run/blocking_seek.h"
#include "solver/symmetry.h"

namespace nq::cli {
namespace {

QString gaveUpMessage() {
    return tr("Min-conflicts gave up. Local search cannot prove that there is no solution.");
}

/// Beyond the sizes that a Problem can hold, min-conflicts has only its greedy variant.
int solveLargeBoard(const Arguments& arguments, Output& out) {
    MinConflicts board(arguments.n(MinConflicts::largestN),
                       static_cast<std::uint32_t>(
                           arguments.number("seed", 0, largestSeed).value_or(Problem().seed)));
    const bool plain =
        arguments.choice<Mode>("mode") != Mode::All &&
        arguments.choice<Mistake>("mistake").value_or(Mistake::None) == Mistake::None &&
        arguments.choice<Variant>("variant") != Variant::Textbook && !arguments.has("start") &&
        !arguments.has("unique") && !arguments.has("index");
    if (arguments.choice<Format>("format") != Format::Columns || !plain) {
        throw Failure(tr("Past N = %1, min-conflicts needs --format columns and takes no other "
                         "option but --seed.")
                          .arg(maxN));
    }
    while (!board.solved() && !board.gaveUp())
        board.move();
    if (!isSolution(board.columns()))
        throw Failure(gaveUpMessage());
    for (const int col : board.columns())
        out.text().append(std::to_string(col)) += ' ';
    out.text().pop_back();
    out.line({});
    return 0;
}

/// Hands over the solutions that are wanted, and returns how many it counted on the way.
Count pickSolutions(const Trace& trace, bool unique, std::optional<Count> wanted,
                    const std::function<void(const Queens&)>& write) {
    if (!unique && (wanted || trace.problem.mode == Mode::First)) {
        const Count number = wanted.value_or(1);
        const Extent extent =
            measure(trace, ProgressLine(tr("Searching")).progress(), &Tally::solutions, number);
        if (extent.tally.solutions >= number)
            write(trace.seek(Goal::solution(number))->node.queens);
        return extent.tally.solutions;
    }
    Count counted = 0;
    std::optional<ProgressLine> progressLine;
    const ProgressAndStop progress =
        wanted ? progressLine.emplace(tr("Searching")).progress() : ProgressAndStop();
    trace.forEachSolution(
        [&](const Queens& board) {
            if (unique && !leadsFamily(board))
                return true;
            ++counted;
            if (!wanted || counted == *wanted) {
                progressLine.reset();
                write(board);
                return !wanted;
            }
            return progress.proceed(static_cast<double>(counted) / static_cast<double>(*wanted));
        },
        {});
    return counted;
}

} // namespace

int solve(const QStringList& words, Output& out) {
    const Arguments arguments(words, Arguments::runOptions() << "index="
                                                             << "unique"
                                                             << "format=");
    if (arguments.choice<Strategy>("strategy") == Strategy::MinConflicts &&
        !arguments.operand().isEmpty() && arguments.n(MinConflicts::largestN) > maxN)
        return solveLargeBoard(arguments, out);

    Problem problem = arguments.problem();
    const std::optional<Count> wanted = arguments.number("index", 1, noLimit);
    const bool unique = arguments.has("unique");
    if ((wanted || unique) && !arguments.has("mode") && applies(problem, Feature::AllSolutions))
        problem.mode = Mode::All;
    if (unique && !applies(problem, Feature::Symmetry))
        throw Failure(tr("--unique does not apply. %1")
                          .arg(ProblemWording::whyNot(problem, Feature::Symmetry)));

    BoardWriter writer(arguments.choice<Format>("format").value_or(Format::Grid));
    const Count counted =
        pickSolutions(*ComputedTrace::of(problem), unique && problem.mode == Mode::All, wanted,
                      [&](const Queens& board) {
                          writer.add(board, out.text());
                          out.flushIfDue();
                      });
    if (wanted && counted < *wanted) {
        throw Failure(
            tr("%1 is past the end: this run has %2.")
                .arg(Wording::whichFind(problem, *wanted), Wording::found(problem, counted)));
    }
    writer.finish(out.text());
    if (counted == 0 && problem.strategy == Strategy::MinConflicts)
        tellUser(gaveUpMessage());
    else if (counted == 0 && !arguments.has("format"))
        tellUser(tr("The search found no solution."));
    return 0;
}

} // namespace nq::cli
