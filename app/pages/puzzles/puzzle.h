#pragma once

#include "app/base/channel.h"
#include "app/pages/puzzles/verdict.h"
#include "solver/positions/hint.h"

namespace nq {

/// A board that a person sets up, with its history and a live verdict from the worker.
class Puzzle : public QObject {
    Q_OBJECT

public:
    struct Preset {
        QString name;
        Position position;
    };

    static std::vector<Preset> presets();

    Puzzle();

    const Position& position() const { return now_.position; }
    /// The queens that a puzzle came with.
    const SquareSet& givens() const { return now_.givens; }

    /// Begins with this position, whose queens become the givens. It can be undone like any edit.
    void setUp(const Position& position);
    void generate(std::uint64_t seed);
    void toggleQueen(Square square);
    void toggleBlock(Square square);
    void moveQueen(Square from, Square to);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

    const Verdict& verdict() const { return verdict_; }
    void askForHint();
    const std::optional<Hint>& hint() const { return hint_; }
    /// The verdict in words, or the hint if there is one.
    Sentence sentence() const;

    bool busy() const { return judge_.busy() || helper_.busy(); }
    void stop();

signals:
    void changed();

private:
    struct Board {
        Position position;
        SquareSet givens;

        bool operator==(const Board&) const = default;
    };

    void edit(const Position& position);
    void become(const Board& board);
    void judge();
    Sentence hintSentence() const;

    Board now_{{8, {}, {}}, {}};
    std::vector<Board> past_, future_;
    Verdict verdict_;
    std::optional<Hint> hint_;
    Channel judge_{Channel::Priority::Low};
    Channel helper_;
};

} // namespace nq
