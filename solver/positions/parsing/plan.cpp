#include "solver/positions/parsing/plan.h"

#include "solver/positions/parsing/refuse.h"

namespace nq::parsing {
namespace {

using Sample = Digest::Sample;

bool isColumnList(Notation notation) {
    return notation == Notation::Columns || notation == Notation::ColumnsFrom1;
}

/// Rows such as 0100 and ---- are boards only in a text that has no others.
std::optional<Sample> chooseSample(const Digest& digest, const ReadOptions& options) {
    if (digest.first || digest.emptyLists > 0)
        return digest.first;
    const std::optional<Sample>& bits = digest.longestLoneBits;
    if (bits && (bits->rowLength > 1 || options.n.value_or(digest.statedN.value_or(1)) == 1))
        return bits;
    const bool onlyRules = !digest.saysNone && !digest.hasStrayNumber && digest.shortestRule;
    return onlyRules && digest.shortestRule->rowLength > 1 ? digest.shortestRule : std::nullopt;
}

Notation chooseCounting(const Digest& digest, const Sample& sample, Purpose purpose) {
    const int n = sample.words;
    requireSize(n, sample.line);
    const int lineOfZero = digest.lineOfNumber[0];
    const int lineOfN = digest.lineOfNumber[n];
    // A number past n is off the board by either reading, and is the better thing to name.
    if (lineOfZero != 0 && digest.highestNumber == n)
        refuse(Cause::MixedCounting, std::max(lineOfZero, lineOfN), {}, n);
    if (lineOfN != 0)
        return Notation::ColumnsFrom1;
    // With neither, every board is wrong in the same way by both readings. But a start moves.
    if (lineOfZero == 0 && digest.highestNumber > 0 && purpose == Purpose::Start)
        refuse(Cause::Ambiguous, sample.line, {}, 0, 0,
               {Notation::Columns, Notation::ColumnsFrom1});
    return Notation::Columns;
}

/// Lists of 0s and 1s are rows, unless they make no square and a program might mean columns.
Notation chooseForBits(const Digest& digest, const Sample& sample) {
    constexpr int depthOfMatrixRows = 3;
    const int n = sample.rowLength;
    const bool allZero = ((digest.glyphs | sample.glyphs) & glyph::one) == 0;
    if (n != sample.words || sample.depth >= depthOfMatrixRows)
        return Notation::Matrix;
    if (n == 1)
        return allZero ? Notation::Columns : Notation::Matrix;
    if (digest.numberLists % n != 0)
        return allZero || n == 2 ? Notation::Columns : Notation::Matrix;
    if (allZero && digest.longestBlock != n)
        refuse(Cause::Ambiguous, sample.line, {}, 0, 0, {Notation::Matrix, Notation::Columns});
    return Notation::Matrix;
}

Notation chooseNotation(const Digest& digest, const Sample& sample, Purpose purpose) {
    switch (sample.kind) {
    case Phrase::Kind::Fens: return Notation::Fen;
    case Phrase::Kind::Squares: return Notation::Squares;
    case Phrase::Kind::Numbers:
    case Phrase::Kind::LoneNumber:
        if (!digest.onlyBits)
            return chooseCounting(digest, sample, purpose);
        return within(digest.glyphs, glyph::bits) ? chooseForBits(digest, sample) : Notation::Grid;
    default: return sample.depth > 0 ? Notation::LeetCode : Notation::Grid;
    }
}

/// For a text whose boards do not show their size.
int givenSize(const Digest& digest, const ReadOptions& options) {
    if (!options.n && !digest.statedN)
        refuse(Cause::SizeNeeded, 0, {}, 0, std::max(1, digest.reach));
    const int n = options.n ? *options.n : *digest.statedN;
    requireSize(n, 0);
    return n;
}

int sizeForSquares(const Digest& digest, const ReadOptions& options, Purpose purpose) {
    requireSize(digest.reach, digest.reachLine);
    // A few pinned queens in the corner do not make a tiny board.
    const int smallest = purpose == Purpose::Start ? 4 : 1;
    const bool full = digest.mostSquares >= digest.reach && digest.reach >= smallest;
    return full && !options.n && !digest.statedN ? digest.reach : givenSize(digest, options);
}

Plan planWithoutSample(const Digest& digest, const ReadOptions& options, Purpose purpose) {
    const bool hasLists = digest.emptyLists > 0;
    const bool saysNone = digest.saysNone && !digest.hasStrayNumber && options.n != 1;
    const bool hasBoards = digest.emptyLists > (digest.outerEmptyList ? 1 : 0);
    const bool isEmptyAnswer = hasLists || saysNone || (digest.blank && options.n);
    if (!hasBoards && (!isEmptyAnswer || purpose == Purpose::Start))
        refuse(Cause::NoBoards, 0);
    return {options.notation.value_or(hasLists ? Notation::LeetCode : Notation::Grid),
            givenSize(digest, options), hasBoards};
}

/// Marks such as x take whichever part the other characters leave to them.
void assignGlyphs(Plan& plan, Purpose purpose) {
    const bool hasQueens = (plan.drawnWith & glyph::occupied) != 0;
    const bool hasVacant = (plan.drawnWith & glyph::vacant) != 0;
    plan.queens = glyph::occupied;
    if (hasVacant && (hasQueens || purpose == Purpose::Start))
        plan.blocked = glyph::marks;
    else if (hasVacant)
        plan.queens |= glyph::marks;
}

} // namespace

Plan choosePlan(const Digest& digest, const ReadOptions& options, Purpose purpose) {
    const std::optional<Sample> sample = chooseSample(digest, options);
    if (!sample)
        return planWithoutSample(digest, options, purpose);

    Plan plan;
    plan.notation = options.notation ? *options.notation : chooseNotation(digest, *sample, purpose);
    if (sample->kind == Phrase::Kind::Squares) {
        plan.n = sizeForSquares(digest, options, purpose);
    } else {
        const bool isList = sample->kind == Phrase::Kind::Numbers &&
                            (isColumnList(plan.notation) || !digest.onlyBits);
        plan.n = isList ? sample->words : sample->rowLength;
        requireSize(plan.n, sample->line, options.n);
    }
    plan.onlyLoneNumbers = sample->kind == Phrase::Kind::LoneNumber;
    plan.drawnWith = digest.glyphs | sample->glyphs;
    assignGlyphs(plan, purpose);
    return plan;
}

} // namespace nq::parsing
