#pragma once

#include "app/run/moment.h"
#include "solver/board.h"

#include <functional>

namespace nq {

/// Something to ask before a run goes on.
struct Question {
    enum class Type : std::uint8_t { NextQueen, Attacker, Resume, NextLine, Contents };

    /// Why a square is not the answer; empty if it is.
    struct Objection {
        QString text;
        /// The queen that the text names.
        std::optional<Square> attacker;
    };

    struct Choice {
        QString text;
        /// Empty for the right one.
        QString objection;
    };

    /// Its moment, for a screen that has no buttons.
    Moment withItsChoices() const {
        Moment shown = moment;
        for (const Choice& choice : choices)
            shown.sentence.reason += (&choice == choices.data() ? ":   " : "   ·   ") + choice.text;
        return shown;
    }

    /// Its moment, with the answer shown and told.
    Moment withItsAnswer() const {
        Moment shown = moment;
        shown.sentence = {moment.sentence.text, tr("The answer: %1").arg(answer), Tone::Good};
        if (type == Type::Attacker)
            shown.board.addAttacksOn(square, true);
        else if (objectionTo)
            shown.board.pointedOut = square;
        return shown;
    }

    Type type = Type::NextQueen;
    /// NextQueen: the answer. Attacker: the square asked about. Resume: the queen that moves on.
    Square square;
    /// The step that shows the answer.
    Count answerStep = 0;
    /// What the views show meanwhile. Its sentence is the question, over how to answer it.
    Moment moment;
    QString answer;
    /// It is answered either with a square, or with one of the choices.
    std::function<Objection(Square guess)> objectionTo;
    std::vector<Choice> choices;
};

} // namespace nq
