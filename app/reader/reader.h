// The one reader behind paste, open, `check` and `--start`. docs/reference/boards.md has its rules.
#pragma once

#include "app/base/coordinates.h"
#include "app/base/failure.h"
#include "app/reader/board_list.h"
#include "app/reader/notation.h"
#include "solver/progress_and_stop.h"

#include <QStringList>

namespace nq {

/// What the person has chosen. The reader works out the rest.
struct ReadOptions {
    std::optional<Notation> notation;
    std::optional<int> n;
    /// Of a text that reads in several ways, which one, from 1; 0 if they have not said.
    int reading = 0;
    /// The course's coordinates, if known. They settle only what the text itself leaves open.
    std::optional<Coordinates> coordinates;
};

/// One reading of a text: its boards, right or wrong, or else its count.
struct ParsedText {
    Notation notation = Notation::Grid;
    int n = 0;
    BoardList boards;
    Numbering numbering;
    /// Only of a starting position.
    SquareSet blocked;
    std::optional<Count> count;
    /// The text is a lone 0 or 1, which is a board for n = 1 and a count for any other n.
    bool mayBeCount = false;
    /// The numbers that follow the last board. Nothing in a text says whether they count boards.
    QList<Count> laterNumbers;
    /// The boards that repeat others in another notation, and so count once.
    int retold = 0;
    /// The empty drawings among the boards, which are passed over.
    int emptyDrawings = 0;
    /// What sets it apart from the text's other readings, as in "the count is 92".
    QString distinction;
    /// Its lists give each column's row, or its pairs the column first.
    bool isByColumn = false;
    /// Its numbers do not fit the counting of the coordinates, so their own is taken.
    bool countsOtherwise = false;
};

/// The text reads in several ways, and it matters which.
struct Ambiguity : Failure {
    explicit Ambiguity(const std::vector<ParsedText>& all);

    /// What sets each reading apart from the others.
    QStringList readings;
};

struct Reader {
    static constexpr qint64 mostBytes = 256 << 20;

    // These throw Failure.
    static QString load(const QString& path);
    /// Every reading of what a program printed, or only the chosen one. There is at least one.
    static std::vector<ParsedText> answer(const QString& text, const ReadOptions& options = {},
                                          const ProgressAndStop& progress = {});
    /// Exactly one board, whose queens may attack each other. It throws Ambiguity too.
    static ParsedText start(const QString& text, const ReadOptions& options = {},
                            const ProgressAndStop& progress = {});
    static Position positionOf(const ParsedText& start) {
        return {start.n, start.boards[0], start.blocked};
    }

    static QString name(Notation notation, bool isByColumn = false);
    /// "Read as columns counted from 0: 2 boards with n = 4."
    static QString howRead(const ParsedText& parsed);
    /// What was passed over or assumed, and so bears on the verdict; empty if nothing was.
    static QString caveats(const ParsedText& parsed);
};

} // namespace nq
