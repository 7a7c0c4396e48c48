#include "solver/positions/parsing/collector.h"

#include "solver/positions/parsing/refuse.h"

namespace nq::parsing {

Collector::Collector(Notation notation, int n, Purpose purpose)
    : reading_{notation, n}, purpose_(purpose) {}

void Collector::add(int line, const SquareSet& queens, const SquareSet& blocked) {
    if (purpose_ == Purpose::Start) {
        if (!empty())
            refuse(Cause::SeveralBoards, line);
        blocked_ = blocked;
    }
    // Squares in a form that we do not know, such as [Q][ ][ ], would each pass for a board.
    if (reading_.n == 1 && !empty())
        refuse(Cause::RowCount, reading_.boards.line(0), {}, 1, 2);
    reading_.boards.add(queens, line);
}

void Collector::addOther(const Phrase& phrase) {
    switch (phrase.kind) {
    case Phrase::Kind::Heading:
    case Phrase::Kind::Rule: return;
    case Phrase::Kind::EmptyList: add(phrase.line, {}); return;
    case Phrase::Kind::LoneNumber: {
        // It may count the boards above or number the next. Otherwise it may be a broken board.
        const Word& word = phrase.words.front();
        const int boards = reading_.boards.size();
        if (boards > 0 && word.number != boards && word.number != boards + 1)
            refuse(Cause::StrayNumber, phrase.line, word.text, boards);
        return;
    }
    default:
        refuse(Cause::OtherNotation, phrase.line, phrase.words.front().text, 0, 0,
               {reading_.notation});
    }
}

StartReading Collector::start() const {
    if (empty())
        refuse(Cause::NoBoards, 0);
    return {reading_.notation, {reading_.n, reading_.boards[0], blocked_}};
}

} // namespace nq::parsing
