#pragma once

#include "app/base/sentence.h"

#include <functional>

namespace nq {

/// Something to ask before a run goes on. It is answered with a square.
struct Question {
    enum class Type : std::uint8_t { NextQueen, Attacker, Resume };

    Type type = Type::NextQueen;
    /// NextQueen: the answer. Attacker: the square asked about. Resume: the queen that moves on.
    Square square;
    /// The step that shows the answer.
    Count answerStep = 0;
    /// The question, over how to answer it.
    Sentence prompt;
    /// Empty for a right answer.
    std::function<QString(Square guess)> objectionTo;
};

} // namespace nq
