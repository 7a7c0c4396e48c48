#include "app/cli/arguments.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/base/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <Qt>

namespace nq {
namespace {

Count wholeNumber(const QString& text, const QString& what, Count least, Count most) {
    if (const std::optional<Count> value = wholeNumberIn(text);
        value && *value >= least && *value <= most)
        return *value;
    if (most == std::numeric_limits<Count>::max())
        throw Failure(tr("%1 must be a whole number of at least %2, not “%3”.")
                          .arg(what, grouped(least), text));
    throw Failure(tr("%1 must be a whole number from %2 to %3, not “%4”.")
                      .arg(what, grouped(least), grouped(most), text));
}

} // namespace

Arguments::Arguments(const QStringList& words, const QStringList& options, Operands allowed) {
    for (const QString& option : options) {
        const QString name = option.section(u'=', 0, 0);
        parser_.addOption({name == "output" ? QStringList{"o", name} : QStringList{name},
                           {},
                           option.endsWith(u'=') ? "value" : ""});
    }
    if (!parser_.parse(QStringList{"nqueens"} + words)) {
        // To the parser, -8 is an option named 8.
        if (wholeNumberIn(parser_.unknownOptionNames().value(0)))
            throw Failure(tr("N, the size of the board, cannot be negative."));
        throw Failure(tr("%1 See nqueens --help.").arg(parser_.errorText()));
    }
    if (const QStringList given = operands(); allowed == Operands::One && given.size() > 1)
        throw Failure(
            tr("Unexpected “%1” after “%2”. See nqueens --help.").arg(given[1], given[0]));
}

Position Arguments::startingPosition(std::optional<int> n,
                                     std::optional<Coordinates> coordinates) const {
    const QString path = text("start");
    if (path.endsWith(".nqueens", Qt::CaseInsensitive)) {
        const SavedRun run = SavedRun::load(path);
        std::vector<Position> puzzles;
        for (const Slide& slide : run.slides) {
            if (slide.isOn(PageKind::Puzzles))
                puzzles.push_back(slide.place->position());
        }
        if (puzzles.empty() && run.place.page == PageKind::Puzzles)
            puzzles = {run.place.position()};
        if (puzzles.size() != 1)
            throw Failure(tr("Cannot start from %1. It must hold one puzzle, and has %2.")
                              .arg(path, QString::number(puzzles.size())));
        if (n && n != puzzles.front().n)
            throw Failure(tr("Cannot start from %1. Its puzzle has n = %2.")
                              .arg(path, QString::number(puzzles.front().n)));
        return puzzles.front();
    }
    const QString text = Reader::load(path);
    Position position;
    if (const QString cause = failureOf([&] {
            position =
                Reader::positionOf(Reader::start(text, {.n = n, .coordinates = coordinates}));
        });
        !cause.isEmpty())
        throw Failure(tr("Cannot start from %1. %2").arg(path, cause));
    return position;
}

std::optional<Coordinates> Arguments::coordinates(Coordinates base) const {
    if (!has("columns-first") && !has("count-from"))
        return std::nullopt;
    return Coordinates{base.columnsFirst || has("columns-first"),
                       static_cast<int>(number("count-from", 0, 1).value_or(base.firstNumber))};
}

QStringList Arguments::runOptions() {
    return {"mode=", "strategy=", "seed=", "variant=", "mistake=", "start="};
}

std::optional<Count> Arguments::number(const QString& option, Count least, Count most) const {
    return has(option) ? std::optional(wholeNumber(text(option), "--" + option, least, most))
                       : std::nullopt;
}

int Arguments::n(int largest) const {
    if (parser_.positionalArguments().isEmpty())
        throw Failure(tr("N, the size of the board, is missing. See nqueens --help."));
    return static_cast<int>(wholeNumber(operand(), "N", 1, largest));
}

bool Arguments::choosesRun() const {
    return !parser_.positionalArguments().isEmpty() ||
           std::ranges::any_of(runOptions(),
                               [this](const QString& option) { return has(option.chopped(1)); });
}

Problem Arguments::problem() const {
    const bool leftToStart = has("start") && parser_.positionalArguments().isEmpty();
    return withRunOptions({}, leftToStart ? std::nullopt : std::optional(n()));
}

Problem Arguments::problemFrom(Problem base) const {
    const bool givesN = !parser_.positionalArguments().isEmpty() && !namesFile();
    return withRunOptions(base, givesN ? std::optional(n()) : std::nullopt);
}

bool Arguments::namesFile() const {
    static const QRegularExpression numeric(R"(^[-+]?[\d.,]*$)");
    static const QRegularExpression pathLike(R"([./\\])");
    const QString word = operand();
    return !numeric.match(word).hasMatch() && (word.contains(pathLike) || QFileInfo(word).isFile());
}

std::optional<SavedRun> Arguments::savedRun() const {
    return namesFile() ? std::optional(SavedRun::load(operand())) : std::nullopt;
}

void Arguments::refuseChoice(const QString& option, const QStringList& choices) const {
    throw Failure(
        tr("--%1 must be one of %2; not “%3”.").arg(option, choices.join(", "), text(option)));
}

Problem Arguments::withRunOptions(Problem problem, std::optional<int> n) const {
    // A saved run of another strategy holds a variant that nobody chose.
    if (!applies(problem, Feature::Seed))
        problem.variant = Problem().variant;
    problem.n = n.value_or(problem.n);
    problem.mode = choice<Mode>("mode").value_or(problem.mode);
    problem.strategy = choice<Strategy>("strategy").value_or(problem.strategy);
    problem.mistake = choice<Mistake>("mistake").value_or(problem.mistake);
    problem.variant = choice<Variant>("variant").value_or(problem.variant);
    problem.seed =
        static_cast<std::uint32_t>(number("seed", 0, largestSeed).value_or(problem.seed));
    if (has("start"))
        problem = problem.startingFrom(startingPosition(n));
    if (has("seed") && !applies(problem, Feature::Seed))
        throw Failure(
            tr("--seed does not apply. %1").arg(ProblemWording::whyNot(problem, Feature::Seed)));
    if (has("variant") && !applies(problem, Feature::Seed))
        throw Failure(tr("--variant does not apply. Only min-conflicts has variants."));
    if (const QString why = ProblemWording::whyInfeasible(problem); !why.isEmpty())
        throw Failure(why);
    return problem;
}

} // namespace nq
