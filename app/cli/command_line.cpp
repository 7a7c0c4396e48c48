#include "app/cli/command_line.h"

#include "app/cli/display_guard.h"
#include "app/cli/subcommands.h"
#include "app/playback/time_limit.h"
#include "app/study/reach.h"

#include <QGuiApplication>

namespace nq {
namespace {

using cli::Text;

QString help() {
    return Text::tr(R"(Watch backtracking solve the N-Queens puzzle.

  nqueens [N | FILE] [RUN] [--step K] [--play]
      Opens the window, on a board size from 1 to 32 or a saved run.
  nqueens trace N [RUN] [--from K] [--count M] [--json]
      Tells the steps of a run, or prints one JSON object for each.
  nqueens stats N [RUN] [--threads T] [--json]
      Counts a run's steps, tries, placements and solutions.
  nqueens solve N [RUN] [--index K] [--unique] [--format grid|leetcode|columns|fen]
      Prints solutions. Min-conflicts with --format columns goes to N = 1000000.
  nqueens count N [--unique] [--threads T]
      Prints the number of solutions, as fast as it can.
  nqueens check FILE|- [--mode all] [--n N] [--as NOTATION] [--json]
      Checks the boards, or the count, that your own program printed.
  nqueens export N|FILE [RUN] [--from K] [--count M] [--view board|tree|growth]
                 [--bookmarks] [--per-page P] [--no-sentence] [--dark] -o OUT
      Writes a picture, slides or an animation: OUT.png, .svg, .pdf or .gif.
  nqueens --help | --version

RUN chooses the search:
  --mode first|all     stop at the first solution (the default), or find all
  --strategy NAME      backtracking (the default), forward-checking,
                       fewest-options or min-conflicts
  --seed S             the seed of min-conflicts
  --mistake NAME       a bug made on purpose: no-diag, no-anti or no-undo
  --start FILE         pinned queens and blocked squares; N may then be left out

NOTATION is leetcode, grid, matrix, columns, columns-from-1, pairs, pairs-from-1,
fen, squares, param or count.
Exit codes: 0 done, 1 check found a wrong answer, 2 bad usage, input or output.)");
}

Launch launchOf(const QStringList& words) {
    const Arguments arguments(words, Arguments::runOptions() << "step="
                                                             << "play");
    const FileVersion file =
        arguments.namesFile() ? FileVersion::of(arguments.operand()) : FileVersion();
    Launch launch{arguments.savedRun(), file, arguments.has("play")};
    if (!launch.run && !arguments.choosesRun() && !arguments.has("step"))
        return launch;

    SavedRun run = launch.run.value_or(SavedRun());
    const Problem problem = arguments.problemFrom(run.problem);
    if (problem != run.problem)
        run.step = 1;
    run.problem = problem;
    if (const std::optional<Count> step = arguments.number("step", 1, largestStep)) {
        // If this cannot tell in time, the window searches on, with progress and a Stop button.
        Index index(problem);
        const TimeLimit limit(std::chrono::seconds(5));
        reachStep(index, step, {limit.token(), {}});
        run.step = *step;
    }
    launch.run = run;
    return launch;
}

std::variant<int, Launch> dispatch(const QStringList& words) {
    static const QHash<QString, int (*)(const QStringList&, Output&)> subcommands{
        {"trace", cli::trace}, {"stats", cli::stats}, {"solve", cli::solve},
        {"count", cli::count}, {"check", cli::check}, {"export", cli::exportRun}};
    const QString name = words.value(0);
    const bool wantsHelp = words.contains("--help") || words.contains("-h") || name == "help";
    if (!wantsHelp && !words.contains("--version") && !subcommands.contains(name))
        return launchOf(words);

    // Programs read this output, so it is the same in every locale.
    QLocale::setDefault(QLocale::English);
    Output out;
    int code = 0;
    if (wantsHelp)
        out.line(help());
    else if (words.contains("--version"))
        out.line("nqueens " NQ_VERSION);
    else
        code = subcommands[name](words.mid(1), out);
    out.flush();
    return code;
}

} // namespace

std::variant<int, Launch> runCommandLine(int argc, char** argv) {
    neverDieUnexplained();
    std::unique_ptr<QCoreApplication> application;
    if (argc > 1 && qstrcmp(argv[1], "export") == 0) {
        // Fonts need a GUI application, and this platform gives one without a display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const DisplayGuard quiet;
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    std::variant<int, Launch> outcome = 0;
    const QString failure = failureOf([&] {
        try {
            outcome = dispatch(QCoreApplication::arguments().mid(1));
        } catch (const PipeClosed&) {
            // Whoever reads the output has all that they want.
        }
    });
    if (failure.isEmpty())
        return outcome;
    tellUser(failure);
    return badUsage;
}

} // namespace nq
