// Completions, and the hints and puzzles that rest on them.
#include "solver/completions/completions.h"
#include "solver/completions/hint.h"
#include "solver/completions/puzzle_generator.h"
#include "solver/random.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace nq;

namespace {

std::vector<Position> randomPositions() {
    Random random(1850);
    std::vector<Position> positions(1500);
    for (Position& position : positions) {
        const int n = position.n = 1 + random.below(8);
        for (int queens = random.below(4); queens > 0; --queens)
            position.queens.add({random.below(n), random.below(n)});
        for (int blocks = random.below(2) * random.below(n * n); blocks > 0; --blocks)
            position.blocked.add({random.below(n), random.below(n)});
    }
    return positions;
}

Position without(Position position, Square queen) {
    position.queens.remove(queen);
    return position;
}

bool solvable(const Position& position) {
    return !test::bruteForce(position).empty();
}

bool isTrue(const Hint& hint, Position position) {
    const bool emptySolvable = solvable({position.n, {}, position.blocked});
    const bool onQueen = hint.square.row != none && position.queens.contains(hint.square);
    const auto isCulprit = [&](Square queen) { return solvable(without(position, queen)); };
    switch (hint.kind) {
    case Hint::Kind::Solved: return solvable(position) && position.queens.size() == position.n;
    case Hint::Kind::Place: position.queens.add(hint.square); return !onQueen && solvable(position);
    case Hint::Kind::Remove: return !solvable(position) && isCulprit(hint.square);
    case Hint::Kind::RemoveSeveral:
        return onQueen && emptySolvable &&
               std::ranges::none_of(position.queens.squares(), isCulprit);
    case Hint::Kind::BlockedOut: return !emptySolvable && solvable({position.n});
    case Hint::Kind::NoSolution: return !solvable({position.n});
    }
    return false;
}

/// Only the squares of one colour are free. No solution fits, but no search sees that soon.
Position hardPosition() {
    Position position{maxN};
    for (int row = 0; row < maxN; ++row)
        position.blocked.setRow(row, Mask{0x55555555} << row % 2);
    return position;
}

} // namespace

class CompletionsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce() {
        for (const Position& position : randomPositions()) {
            const std::vector<Queens> expected = test::bruteForce(position);
            const CompletionCount counted = countCompletions(position);
            QVERIFY(counted.exact);
            QVERIFY2(counted.count == std::ssize(expected), qPrintable(test::picture(position)));

            const Completion found = findCompletion(position);
            using enum Completion::Outcome;
            QCOMPARE(found.outcome, expected.empty() ? Impossible : Found);
            QVERIFY(expected.empty() || std::ranges::count(expected, found.queens) == 1);
        }
    }

    void solvesNaucksPuzzle() {
        Position nauck{8};
        nauck.queens.add({4, 1});
        nauck.queens.add({3, 3});
        QCOMPARE(countCompletions(nauck).count, 2);
    }

    void completesSparseLargeBoards() {
        Random random(32);
        for (int trial = 0; trial < 200; ++trial) {
            Position position{maxN};
            const Square queen{random.below(maxN), random.below(maxN)};
            position.queens.add(queen);
            const Queens found = findCompletion(position).queens;
            QVERIFY(found.size() == maxN && found.has(queen) && test::isSolution(found));
        }
    }

    void givesALowerBoundWhenStopped() {
        std::stop_source source;
        Count reported = 0;
        const CompletionCount counted =
            countCompletions({maxN}, source.get_token(), [&](Count soFar, double fraction) {
                QVERIFY(soFar >= reported && fraction >= 0 && fraction < 1);
                reported = soFar;
                if (soFar > 0)
                    source.request_stop();
            });
        QVERIFY(!counted.exact);
        QCOMPARE(counted.count, reported);
    }

    void neverGuessesWhenStopped() {
        std::stop_source source;
        const ProgressAndStop stopAtOnce{source.get_token(),
                                         [&](double) { source.request_stop(); }};
        QCOMPARE(findCompletion(hardPosition(), stopAtOnce).outcome, Completion::Outcome::Stopped);
        QVERIFY(!findHint(hardPosition(), source.get_token()));
        QVERIFY(!generatePuzzle(8, 1, source.get_token()));
    }

    void givesTrueHints() {
        std::set<Hint::Kind> seen;
        for (const Position& position : randomPositions()) {
            const Hint hint = findHint(position).value();
            QVERIFY2(isTrue(hint, position), qPrintable(test::picture(position)));
            seen.insert(hint.kind);
        }
        QCOMPARE(std::ssize(seen), 6);
    }

    void generatesPuzzlesWithOneCompletion() {
        for (int n = smallestPuzzle; n <= maxN; ++n) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const Position puzzle = generatePuzzle(n, seed).value();
                QCOMPARE(generatePuzzle(n, seed), puzzle);
                QCOMPARE(countCompletions(puzzle).count, 1);
                QVERIFY(n - puzzle.queens.size() >= 3);
                for (const Square queen : puzzle.queens.squares())
                    QVERIFY(countCompletions(without(puzzle, queen)).count > 1);
            }
        }
        QVERIFY(generatePuzzle(12, 1) != generatePuzzle(12, 2));
        QVERIFY(!generatePuzzle(smallestPuzzle - 1, 0));
    }
};

NQ_TEST(CompletionsTest)
#include "completions_test.moc"
