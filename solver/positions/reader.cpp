// A text is read twice: once to choose the notation and n, and once to collect the boards.
#include "solver/positions/reader.h"

#include "solver/positions/parsing/encoding.h"
#include "solver/positions/parsing/grids.h"
#include "solver/positions/parsing/lists.h"
#include "solver/positions/parsing/param.h"
#include "solver/positions/parsing/refuse.h"

namespace nq {
namespace {

using parsing::Cause;
using parsing::Collector;
using parsing::PhraseScanner;
using parsing::Purpose;

Collector collectBoards(std::string_view bytes, const ReadOptions& options, Purpose purpose,
                        const Supervision& supervision) {
    if (bytes.size() > maxInputBytes)
        parsing::refuse(Cause::InputTooLarge, 0);
    if (options.n)
        parsing::requireSize(*options.n, 0);

    std::string storage;
    const std::string_view text = parsing::plainText(bytes, storage, supervision.stop);
    if (options.notation ? options.notation == Notation::Param : parsing::looksLikeParam(text))
        return parsing::readParam(text, options.n, purpose, supervision);

    PhraseScanner firstPass(text, supervision.stage(0, 0.5));
    const parsing::Plan plan = parsing::choosePlan(parsing::digest(firstPass), options, purpose);

    PhraseScanner secondPass(text, supervision.stage(0.5, 1));
    Collector collector(plan.notation, plan.n, purpose);
    if (!plan.hasBoards)
        return collector;
    switch (plan.notation) {
    case Notation::Columns:
    case Notation::ColumnsFrom1: parsing::readColumns(secondPass, plan, collector); break;
    case Notation::Fen: parsing::readFens(secondPass, plan, collector); break;
    case Notation::Squares: parsing::readSquares(secondPass, plan, collector); break;
    default: parsing::readGrids(secondPass, plan, collector); break;
    }
    return collector;
}

} // namespace

std::variant<Reading, ReadError> readAnswer(std::string_view bytes, const ReadOptions& options,
                                            const Supervision& supervision) {
    try {
        return collectBoards(bytes, options, Purpose::Answer, supervision).takeAnswer();
    } catch (const ReadError& error) {
        return error;
    }
}

std::variant<StartReading, ReadError> readStart(std::string_view bytes, const ReadOptions& options,
                                                const Supervision& supervision) {
    try {
        return collectBoards(bytes, options, Purpose::Start, supervision).start();
    } catch (const ReadError& error) {
        return error;
    }
}

} // namespace nq
