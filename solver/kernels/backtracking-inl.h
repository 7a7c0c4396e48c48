// The vector kernel for plain backtracking, whose nodes are the three sets and one row.
#if defined(NQ_BACKTRACKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_BACKTRACKING_INL
#undef NQ_BACKTRACKING_INL
#else
#define NQ_BACKTRACKING_INL
#endif

#include "solver/kernels/lanes-inl.h"
#include "solver/kernels/measure.h"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// The row in which a pass looks for free squares.
struct NextRow {
    /// How far it lies below the row of the new queens.
    int gap = 0;
    Mask open = 0;
    /// Every column, or none if the search forgets that diagonal.
    Mask falling = 0;
    Mask rising = 0;
};

/// One pass over a depth's nodes. These are copies, which can stay in registers.
struct Pass {
    Words* parents;
    Words* children;
    std::size_t parentsEnd;
    std::size_t childrenEnd;
    NextRow next;
};

/// Stores the nodes that have untried squares side by side from `at`, and returns where they end.
template <class... Word>
HWY_INLINE std::size_t pack(Masks untried, Words* nodes, std::size_t at, Word... words) {
    const Packing packing = packingOf(untried);
    (storePacked(words, packing, &(*nodes++)[at]), ...);
    return at + countAlive(untried);
}

/// A node is four words: its row's untried squares, and the squares of that row that its queens
/// attack along columns, falling diagonals and rising diagonals.
struct WideNodes {
    /// The first two words of a node that neither stays nor has a child.
    static constexpr std::array<Mask, 2> barren{0, ~Mask{0}};

    /// Places a queen on the lowest untried square of each node in the vector at `i`.
    static HWY_INLINE void place(Pass& pass, std::size_t i) {
        const Masks untried = hn::Load(tag, &pass.parents[0][i]);
        Masks columns = hn::Load(tag, &pass.parents[1][i]);
        Masks falling = hn::Load(tag, &pass.parents[2][i]);
        Masks rising = hn::Load(tag, &pass.parents[3][i]);

        const Masks queen = lowestBit(untried);
        const Masks rest = hn::Xor(untried, queen);
        pass.parentsEnd = pack(rest, pass.parents, pass.parentsEnd, rest, columns, falling, rising);

        const NextRow next = pass.next;
        columns = hn::Or(columns, queen);
        falling =
            hn::ShiftLeftSame(hn::OrAnd(falling, queen, hn::Set(tag, next.falling)), next.gap);
        rising = hn::ShiftRightSame(hn::OrAnd(rising, queen, hn::Set(tag, next.rising)), next.gap);
        const Masks free = hn::AndNot(hn::Or3(columns, falling, rising), hn::Set(tag, next.open));
        pass.childrenEnd =
            pack(free, pass.children, pass.childrenEnd, free, columns, falling, rising);
    }
};

/// The same for up to 16 columns, in two words: columns above untried squares, and falling above
/// rising diagonals. Stores set the kernel's pace, and this halves them.
struct NarrowNodes {
    static constexpr int half = 16;
    static constexpr Mask low = firstBits(half);
    static constexpr Mask high = ~low;
    static constexpr std::array<Mask, 2> barren{high, 0};

    static HWY_INLINE void place(Pass& pass, std::size_t i) {
        Masks squares = hn::Load(tag, &pass.parents[0][i]);
        Masks diagonals = hn::Load(tag, &pass.parents[1][i]);

        const Masks queen = lowestBit(squares);
        const Masks rest = hn::Xor(squares, queen);
        pass.parentsEnd = pack(keep(rest, low), pass.parents, pass.parentsEnd, rest, diagonals);

        const NextRow next = pass.next;
        const Masks highQueen = hn::ShiftLeft<half>(queen);
        diagonals = hn::Or3(diagonals, highQueen, queen);
        const Masks columns = keep(hn::Or(squares, highQueen), high);
        const Masks falling =
            keep(hn::ShiftLeftSame(diagonals, next.gap), (high << next.gap) & next.falling);
        const Masks rising =
            keep(hn::ShiftRightSame(diagonals, next.gap), (low >> next.gap) & next.rising);
        const Masks taken = hn::Or(hn::ShiftRight<half>(hn::Or(columns, falling)), rising);
        const Masks free = hn::AndNot(taken, hn::Set(tag, next.open));
        pass.childrenEnd = pack(free, pass.children, pass.childrenEnd, hn::Or(columns, free),
                                hn::Or(falling, rising));
    }
};

/// `Forgets` is whether a diagonal may go untested. Without it, those masks cost nothing.
template <class Nodes, bool Forgets>
struct BacktrackingBatches {
    Frontier& frontier;
    const OpenRows& rows;
    Count budget;
    Diagonals tested;
    SubtreeCounts counts;

    /// Places one queen in each of the newest nodes of a depth. False once over budget.
    HWY_INLINE bool operator()(int depth) {
        PendingNodes& parents = frontier[depth];
        PendingNodes& children = frontier[depth + 1];
        const std::size_t begin = parents.batchStart();
        const std::size_t end = parents.size;
        // The last vector may reach past the end.
        for (std::size_t word = 0; word < Nodes::barren.size(); ++word)
            hn::StoreU(hn::Set(tag, Nodes::barren[word]), tag, &parents.words[word][end]);

        const bool last = depth + 1 == rows.count;
        const NextRow next{
            last ? 0 : rows.row[depth + 1] - rows.row[depth], last ? 0 : rows.free[depth + 1],
            Forgets && !tested.falling ? 0 : ~Mask{0}, Forgets && !tested.rising ? 0 : ~Mask{0}};
        Pass pass{parents.words.data(), children.words.data(), begin, children.size, next};
        for (std::size_t i = begin; i < end; i += hn::Lanes(tag))
            Nodes::place(pass, i);
        parents.size = pass.parentsEnd;
        children.size = pass.childrenEnd;

        const auto placed = static_cast<Count>(end - begin);
        counts.placements += placed;
        counts.solutions += last ? placed : 0;
        return counts.placements <= budget;
    }
};

template <class Nodes, bool Forgets>
std::optional<SubtreeCounts> backtrack(const OpenRows& rows, Count budget, Diagonals tested) {
    constexpr std::size_t wordsPerNode = 4;
    const BorrowedFrontier borrowed;
    Frontier& frontier = *borrowed;
    for (int depth = 0; depth <= rows.count; ++depth)
        frontier[depth].reset(wordsPerNode);
    for (std::size_t word = 0; word < wordsPerNode; ++word)
        frontier[0].words[word][0] = word == 0 ? rows.free[0] : 0;
    frontier[0].size = rows.free[0] != 0 ? 1 : 0;

    BacktrackingBatches<Nodes, Forgets> batches{frontier, rows, budget, tested, {}};
    return drain(frontier, rows.count, batches) ? std::optional(batches.counts) : std::nullopt;
}

inline std::optional<SubtreeCounts> measureInBatches(const OpenRows& rows, Count budget,
                                                     Diagonals tested) {
    Mask usedColumns = 0;
    for (int depth = 0; depth < rows.count; ++depth)
        usedColumns |= rows.free[depth];
    const bool narrow = usedColumns <= NarrowNodes::low;
    if (tested.falling && tested.rising)
        return narrow ? backtrack<NarrowNodes, false>(rows, budget, tested)
                      : backtrack<WideNodes, false>(rows, budget, tested);
    return narrow ? backtrack<NarrowNodes, true>(rows, budget, tested)
                  : backtrack<WideNodes, true>(rows, budget, tested);
}

} // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
