#include "tests/support/naive.h"

#include <algorithm>
#include <utility>

namespace nq::test {
namespace {

struct NaiveSearch {
    Problem problem;
    std::size_t limit;
    NaiveStep now;
    std::vector<NaiveStep> trace;
    /// What arc consistency has struck out so far.
    std::set<Square> struck;

    static std::array<int, 3> keys(int row, int col) { return {col, row - col, row + col}; }

    bool tested(int set) const {
        return problem.strategy != Strategy::BruteForce &&
               !(set == 1 && problem.mistake == Mistake::NoDiag) &&
               !(set == 2 && problem.mistake == Mistake::NoAnti);
    }

    bool safe(int row, int col) const {
        for (int set = 0; set < 3; ++set) {
            if (now.sets[set].contains(keys(row, col)[set]))
                return false;
        }
        return !problem.blocked.contains({row, col}) && !struck.contains({row, col});
    }

    int options(int row) const {
        int count = 0;
        for (int col = 0; col < problem.n; ++col)
            count += safe(row, col) ? 1 : 0;
        return count;
    }

    int attacker(int row, int col) const {
        for (const Square queen : now.queens.squares()) {
            for (int set = 0; set < 3; ++set) {
                if (tested(set) && keys(queen.row, queen.col)[set] == keys(row, col)[set])
                    return queen.row;
            }
        }
        return none;
    }

    void put(int row, int col) {
        now.queens.put({row, col});
        for (int set = 0; set < 3; ++set) {
            if (tested(set))
                now.sets[set].insert(keys(row, col)[set]);
        }
    }

    void record(Kind kind, Square square = {}, int by = none) {
        now.kind = kind;
        now.square = square;
        now.attacker = by;
        trace.push_back(now);
    }

    bool hasPartner(Square square, int row) const {
        for (int col = 0; col < problem.n; ++col) {
            if (safe(row, col) && !attacks(square, {row, col}))
                return true;
        }
        return false;
    }

    /// Stops at the first row that is wiped out.
    void strikeUnpartnered(const std::vector<int>& rows) {
        const auto allHaveOptions = [&] {
            return std::ranges::all_of(rows, [this](int row) { return options(row) > 0; });
        };
        for (std::size_t before = SIZE_MAX;
             std::exchange(before, struck.size()) != struck.size();) {
            for (const int other : rows) {
                for (const int row : rows) {
                    if (!allHaveOptions())
                        return;
                    for (int col = 0; col < problem.n && row != other; ++col) {
                        if (safe(row, col) && !hasPartner({row, col}, other))
                            struck.insert({row, col});
                    }
                }
            }
        }
    }

    /// True if the full board has a clash.
    bool recordClash() {
        for (const Square queen : now.queens.squares()) {
            for (int above = 0; above < queen.row; ++above) {
                if (attacks(queen, {above, now.queens[above]})) {
                    record(Kind::Clash, queen, above);
                    return true;
                }
            }
        }
        return false;
    }

    /// True when the run is over.
    bool fill() {
        std::vector<int> rows;
        for (int row = 0; row < problem.n; ++row) {
            if (now.queens[row] == none)
                rows.push_back(row);
        }
        if (rows.empty()) {
            if (problem.strategy == Strategy::BruteForce && recordClash())
                return false;
            ++now.solutions;
            record(Kind::Solution);
            return problem.mode == Mode::First;
        }
        const bool refuses = problem.strategy == Strategy::Backtracking;
        const bool looksAhead = !refuses && problem.strategy != Strategy::BruteForce;
        if (problem.strategy == Strategy::ArcConsistency && now.kind == Kind::Place)
            strikeUnpartnered(rows);
        for (const int row : rows) {
            if (looksAhead && now.kind == Kind::Place && options(row) == 0) {
                record(Kind::Wipeout, {row, none});
                return false;
            }
        }
        if (problem.strategy == Strategy::FewestOptions)
            std::ranges::stable_sort(rows, {}, [this](int row) { return options(row); });

        const int row = rows.front();
        for (int col = 0; col < problem.n && trace.size() < limit; ++col) {
            if (!safe(row, col)) {
                if (refuses) {
                    ++now.tries;
                    record(Kind::Reject, {row, col},
                           problem.blocked.contains({row, col}) ? none : attacker(row, col));
                }
                continue;
            }
            ++now.tries;
            ++now.placements;
            put(row, col);
            record(Kind::Place, {row, col});
            const std::set<Square> struckHere = struck;
            if (fill())
                return true;
            struck = struckHere;
            now.queens.lift(row);
            for (int set = 0; set < 3 && problem.mistake != Mistake::NoUndo; ++set)
                now.sets[set].erase(keys(row, col)[set]);
            record(Kind::Remove, {row, col});
        }
        return trace.size() >= limit;
    }
};

} // namespace

std::vector<NaiveStep> naiveTrace(const Problem& problem, std::size_t limit) {
    NaiveSearch search{problem, limit, {}, {}, {}};
    search.now.queens = Queens(problem.n);
    for (const Square queen : problem.pinned.squares())
        search.put(queen.row, queen.col);
    search.record(Kind::Start);
    if (!search.fill())
        search.record(Kind::Done);
    search.trace.resize(std::min(limit, search.trace.size()));
    return search.trace;
}

bool agrees(const NaiveStep& expected, const Step& step) {
    const int n = expected.queens.size();
    for (int row = 0; row < n; ++row) {
        for (int col = 0; col < n; ++col) {
            for (int set = 0; set < 3; ++set) {
                if (expected.sets[set].contains(NaiveSearch::keys(row, col)[set]) !=
                    step.node.sets.contains(allLines[set], {row, col}))
                    return false;
            }
        }
    }
    return step.kind == expected.kind && step.square == expected.square &&
           step.attacker == expected.attacker && step.node.queens == expected.queens &&
           step.tally.tries == expected.tries && step.tally.placements == expected.placements &&
           step.tally.solutions == expected.solutions;
}

Problem randomProblem(Random& random, int largestN) {
    using enum Strategy;
    constexpr std::array strategies{Backtracking,  Backtracking,   Backtracking, ForwardChecking,
                                    FewestOptions, ArcConsistency, BruteForce};
    const Strategy strategy = strategies[random.below(strategies.size())];
    Problem problem{.n =
                        1 + random.below(strategy == BruteForce ? std::min(largestN, 5) : largestN),
                    .mode = static_cast<Mode>(random.below(2)),
                    .strategy = strategy};
    if (problem.strategy == Strategy::Backtracking && problem.n <= 7 && random.below(2) == 0)
        problem.mistake = static_cast<Mistake>(1 + random.below(3));
    for (int marks = random.below(2) * random.below(2 * problem.n); marks > 0; --marks) {
        const Square square{random.below(problem.n), random.below(problem.n)};
        SquareSet pinned = problem.pinned;
        pinned.add(square);
        if (random.below(3) == 0 && clashes(pinned).empty() && !problem.blocked.contains(square))
            problem.pinned = pinned;
        else if (!problem.pinned.contains(square))
            problem.blocked.add(square);
    }
    return problem;
}

} // namespace nq::test
