#pragma once

#include "app/base/channel.h"
#include "app/base/coordinates.h"
#include "app/base/sentence.h"
#include "app/lecture/lecture.h"
#include "app/reader/notation.h"
#include "solver/completions/hint.h"

namespace nq {

/// Whether a position can be completed, and in how many ways. It is never a guess.
struct PuzzleVerdict {
    enum class State : std::uint8_t {
        Searching,
        Stopped,
        Impossible,
        Counting,
        AtLeast,
        Counted,
        Numbering,
        Solved
    };

    /// Hands what is known so far to `show`, on the job's channel.
    static PuzzleVerdict reach(const Position& position, Job& job,
                               const std::function<void(PuzzleVerdict)>& show);

    /// The verdict that remains if the work is stopped now.
    PuzzleVerdict stopped() const;
    Sentence sentence(const Position& position, const Position& given) const;

    State state = State::Searching;
    /// The completions found so far.
    Count completions = 0;
    double fractionDone = 0;
    /// A solved board's place in the order of the search, if that is within reach.
    std::optional<Count> solutionNumber;
};

/// A board that a person sets up, with its history and, once asked for, a verdict from the worker.
class Puzzle : public QObject {
    Q_OBJECT

public:
    struct Preset {
        QString name;
        Position position;
    };

    static std::vector<Preset> presets();

    const Position& position() const { return now_.position; }
    /// The queens and blocked squares that a puzzle came with. They cannot be changed.
    const Position& given() const { return now_.given; }

    // These two can be undone like any edit.
    /// Begins with this position as given, unless its queens attack each other.
    void setUp(const Position& position);
    /// Goes on from a position that holds what is given.
    void resume(const Position& position, const Position& given) { become({position, given}); }
    void generate(std::uint64_t seed);
    void toggleQueen(Square square);
    void toggleBlock(Square square);
    void moveQueen(Square from, Square to);

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    const PuzzleVerdict& verdict() const { return verdict_; }
    /// Finding out is the lesson, so only a finished board is judged unasked.
    void askForVerdict();
    bool judged() const { return judged_; }
    void askForHint();
    const std::optional<Hint>& hint() const { return hint_; }
    /// The verdict in words, or the hint if there is one.
    Sentence sentence() const;
    /// Coordinates change how squares are named, and not where they are.
    void setCoordinates(const Coordinates& coordinates);
    const Coordinates& coordinates() const { return coordinates_; }

    /// A hint or a new puzzle is on its way, and may change the board.
    bool isHelping() const { return helper_.busy(); }
    bool busy() const { return judge_.busy() || helper_.busy(); }
    void stop();

signals:
    void changed();
    void refused(const QString& why);

private:
    struct Board {
        Position position;
        Position given;

        bool operator==(const Board&) const = default;
    };

    void edit(const Position& position);
    void become(const Board& board);
    void forgetVerdict();
    Sentence hintSentence() const;

    Board now_{{8}, {8}};
    UndoStack history_{1000};
    PuzzleVerdict verdict_;
    Coordinates coordinates_;
    bool judged_ = false;
    std::optional<Hint> hint_;
    Channel judge_{Channel::Priority::Low};
    Channel helper_;
};

} // namespace nq
