#include "app/pages/puzzles/puzzle.h"

#include "app/algorithms/computed_trace.h"
#include "app/base/background.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "solver/completions/completions.h"
#include "solver/completions/puzzle_generator.h"
#include "solver/kernels/count.h"

namespace nq {
namespace {

/// Counting and numbering can outlast the universe; whether a completion exists has no time limit.
constexpr std::chrono::seconds timeToCount(10);

QString wayOut(const Position& position, const Position& given) {
    if (position.n == 2 || position.n == 3)
        return tr("No arrangement of %1 queens exists: choose another size").arg(position.n);
    if (position == given)
        return tr("The puzzle's own queens and blocked squares leave no solution");
    return position.queens == given.queens ? tr("Unblock a square")
                                           : tr("Take a queen back, or ask for a hint");
}

PuzzleVerdict numberSolution(const Position& position, const std::stop_token& stop) {
    const std::optional<Step> found =
        ComputedTrace::of({.n = position.n, .mode = Mode::All})
            ->seek(Goal::board(byRow(position.n, position.queens)), stop);
    return {.state = PuzzleVerdict::State::Solved,
            .solutionNumber = found ? std::optional(found->tally.solutions) : std::nullopt};
}

Position boardWith(int n, std::initializer_list<Square> queens) {
    Position position{n, {}, {}};
    for (const Square square : queens)
        position.queens.add(square);
    return position;
}

Position withoutDiagonals(int n) {
    Position position{n, {}, {}};
    for (int row = 0; row < n; ++row)
        position.blocked.setRow(row, bit(row) | bit(n - 1 - row));
    return position;
}

} // namespace

PuzzleVerdict PuzzleVerdict::reach(const Position& position, Job& job,
                                   const std::function<void(PuzzleVerdict)>& show) {
    const ProgressAndStop searching = job.progress([=](double done) {
        show({State::Searching, 0, done});
    });
    if (findCompletion(position, searching).outcome != Completion::Outcome::Found)
        return {State::Impossible};

    const TimeLimit limit(timeToCount, job.stop());
    if (position.queens.size() == position.n) {
        job.send([=] { show({State::Numbering}); });
        return numberSolution(position, limit.token());
    }
    job.send([=] { show({State::Counting, 1}); });
    if (position.queens.empty() && position.blocked.empty() && position.n <= 17) {
        const std::optional<Count> all = countSolutions(position.n, {.stop = limit.token()});
        return {all ? State::Counted : State::AtLeast, all.value_or(1)};
    }
    const auto [ways, exact] =
        countCompletions(position, limit.token(), [&](Count soFar, double done) {
            job.progress([=] { show({State::Counting, std::max<Count>(1, soFar), done}); });
        });
    return {exact ? State::Counted : State::AtLeast, std::max<Count>(1, ways)};
}

PuzzleVerdict PuzzleVerdict::stopped() const {
    switch (state) {
    case State::Searching: return {State::Stopped};
    case State::Counting: return {State::AtLeast, completions};
    case State::Numbering: return {State::Solved};
    default: return *this;
    }
}

Sentence PuzzleVerdict::sentence(const Position& position, const Position& given) const {
    const QString toGo = nq::tr("%n queen(s) to go", nullptr, position.n - position.queens.size());
    const QString solved = tr("Solved! Well done.");
    const QString number = grouped(completions);
    switch (state) {
    case State::Searching: return {tr("Looking for a way to finish…"), toGo};
    case State::Stopped:
        return {tr("Stopped: it is not known whether this can be finished."), toGo};
    case State::Impossible:
        return {tr("This cannot be completed."), wayOut(position, given), Tone::Bad};
    case State::Counting:
    case State::AtLeast:
        return {
            nq::tr("This can be completed in at least %1 way(s).", nullptr, pluralOf(completions))
                .arg(number),
            toGo, Tone::Active};
    case State::Counted:
        return {nq::tr("This can be completed in %1 way(s).", nullptr, pluralOf(completions))
                    .arg(number),
                toGo, Tone::Active};
    case State::Numbering: return {solved, tr("Working out which solution it is…"), Tone::Good};
    case State::Solved:
        return {
            solved,
            solutionNumber
                ? tr("It is solution %1 in the order of the search").arg(grouped(*solutionNumber))
                : tr("It comes so late in the search that we cannot say which solution it is"),
            Tone::Good};
    }
    return {};
}

std::vector<Puzzle::Preset> Puzzle::presets() {
    return {{tr("Warm-up: one queen given, 5 × 5"), boardWith(5, {{0, 1}})},
            {tr("Six queens, no help"), boardWith(6, {})},
            {tr("Nauck's puzzle of 1850"), boardWith(8, {{4, 1}, {3, 3}})},
            {tr("A queen in the corner"), boardWith(8, {{7, 0}})},
            {tr("Keep off the long diagonals"), withoutDiagonals(8)}};
}

void Puzzle::setUp(const Position& position) {
    become({position, Wording::whyUnusable(position).isEmpty() ? position : Position{position.n}});
}

void Puzzle::generate(std::uint64_t seed) {
    helper_.restart([n = std::max(smallestPuzzle, position().n),
                     seed](Job& job) { return generatePuzzle(n, seed, job.stop()); },
                    [this](const std::optional<Position>& puzzle) { setUp(puzzle.value()); });
    emit changed();
}

void Puzzle::toggleQueen(Square square) {
    Position next = position();
    if (next.blocked.contains(square))
        return;
    next.queens.toggle(square);
    edit(next);
}

void Puzzle::toggleBlock(Square square) {
    Position next = position();
    next.queens.remove(square);
    next.blocked.toggle(square);
    edit(next);
}

void Puzzle::moveQueen(Square from, Square to) {
    Position next = position();
    if (!next.queens.contains(from) || next.queens.contains(to) || next.blocked.contains(to))
        return;
    next.queens.remove(from);
    next.queens.add(to);
    edit(next);
}

void Puzzle::edit(const Position& position) {
    for (int row = 0; row < position.n; ++row) {
        if ((given().queens.row(row) & ~position.queens.row(row)) != 0)
            return emit refused(tr("That queen belongs to the puzzle, so it cannot be moved."));
        if ((given().blocked.row(row) & ~position.blocked.row(row)) != 0)
            return emit refused(tr("That square is blocked by the puzzle."));
    }
    become({position, given()});
}

void Puzzle::become(const Board& board) {
    if (board != now_)
        history_.assign(now_, board);
    forgetVerdict();
}

void Puzzle::undo() {
    history_.undo();
    forgetVerdict();
}

void Puzzle::redo() {
    history_.redo();
    forgetVerdict();
}

void Puzzle::forgetVerdict() {
    helper_.cancel();
    judge_.cancel();
    hint_.reset();
    judged_ = false;
    if (position().queens.size() == position().n)
        askForVerdict();
    else
        emit changed();
}

void Puzzle::askForVerdict() {
    hint_.reset();
    judged_ = true;
    verdict_ = {};
    const auto show = [this](const PuzzleVerdict& verdict) {
        verdict_ = verdict;
        emit changed();
    };
    judge_.restart([position = position(),
                    show](Job& job) { return PuzzleVerdict::reach(position, job, show); },
                   show);
    emit changed();
}

void Puzzle::askForHint() {
    helper_.restart(
        [board = now_](Job& job) { return findHint(board.position, board.given, job.stop()); },
        [this](const std::optional<Hint>& hint) {
            if (hint.value().kind != Hint::Kind::Solved)
                hint_ = hint;
            emit changed();
        });
    emit changed();
}

void Puzzle::stop() {
    judge_.cancel();
    helper_.cancel();
    verdict_ = verdict_.stopped();
    emit changed();
}

Sentence Puzzle::sentence() const {
    if (hint_)
        return hintSentence();
    if (const std::vector<Clash> pairs = clashes(position().queens); !pairs.empty()) {
        const auto [first, second] = pairs.front();
        return {pairs.size() == 1 ? tr("Two queens attack each other.")
                                  : nq::tr("%n pair(s) of queens attack each other.", nullptr,
                                           static_cast<int>(pairs.size())),
                Wording::whyAttacked(coordinates_.oriented(second), coordinates_.oriented(first),
                                     coordinates_),
                toneOf(first, second)};
    }
    if (judged_)
        return verdict_.sentence(position(), given());
    const QString toGo = nq::tr("Place %n more queen(s), none attacking another.", nullptr,
                                position().n - position().queens.size());
    QStringList givens;
    for (const Square queen : given().queens.squares())
        givens << coordinates_.name(coordinates_.oriented(queen));
    if (position().queens != given().queens)
        return {toGo, tr("So far no two attack each other")};
    return {toGo, givens.isEmpty() || givens.size() > 2
                      ? tr("Choose a square")
                      : tr("Given: %1").arg(givens.join(tr(" and ")))};
}

void Puzzle::setCoordinates(const Coordinates& coordinates) {
    coordinates_ = coordinates;
    emit changed();
}

Sentence Puzzle::hintSentence() const {
    const QString square = coordinates_.name(coordinates_.oriented(hint_->square));
    switch (hint_->kind) {
    case Hint::Kind::Place:
        return {tr("Hint: put a queen on %1.").arg(square), tr("That leads to a solution"),
                Tone::Active};
    case Hint::Kind::Remove:
        return {tr("Hint: the queen on %1 has to go.").arg(square),
                tr("Without it the board can be completed"), Tone::Active};
    case Hint::Kind::RemoveSeveral:
        return {tr("Hint: take back the queen on %1.").arg(square),
                tr("At least one more queen will have to go too"), Tone::Active};
    case Hint::Kind::BlockedOut:
        return {tr("Hint: unblock a square."), tr("The blocked squares alone leave no solution"),
                Tone::Active};

    default:
        return {tr("No hint can help."),
                given() == Position{position().n}
                    ? tr("A board of this size has no solution")
                    : tr("The puzzle's own queens and blocked squares leave no solution"),
                Tone::Bad};
    }
}

} // namespace nq
