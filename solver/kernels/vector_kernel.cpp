// Recursion loses its time to mispredicted branches, so this search has none for a single node:
// it places a queen in a whole batch of nodes, and packs together those that live on.
#include "solver/kernels/vector_kernel.h"

#include "solver/kernels/frontier.h"

#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/kernels/vector_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/targets.h>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Mask, maxLanes>;
using Masks = hn::Vec<Tag>;
constexpr Tag tag;

// pack(untried, nodes, at, words...) stores the nodes that have untried squares side by side,
// starting at `at`, and returns where they end.
#if HWY_MAX_BYTES > 32 || HWY_TARGET == HWY_SVE_256 || HWY_TARGET == HWY_SVE2_128

// AVX-512 and the scalable instruction sets pack lanes with one instruction.
template <class... Words>
HWY_INLINE std::size_t pack(Masks untried, PendingNodes& nodes, std::size_t at, Words... words) {
    const auto alive = hn::Ne(untried, hn::Zero(tag));
    int word = 0;
    (hn::StoreU(hn::Compress(words, alive), tag, &nodes.words[word++][at]), ...);
    return at + hn::CountTrue(tag, alive);
}

#else

constexpr int lanes = hn::MaxLanes(tag);

/// For each set of dead lanes, the other lanes in order. Highway's `Compress` has such a table
/// too, but GCC copies that one to the stack at every call.
alignas(64) constexpr auto survivors = [] {
    std::array<std::array<std::int32_t, lanes>, bit(lanes)> table{};
    for (Mask dead = 0; dead < table.size(); ++dead) {
        Mask alive = firstBits(lanes) & ~dead;
        for (int i = 0; alive != 0; ++i)
            table[dead][i] = takeLowest(alive);
    }
    return table;
}();

template <class... Words>
HWY_INLINE std::size_t pack(Masks untried, PendingNodes& nodes, std::size_t at, Words... words) {
    const auto dead = hn::Eq(untried, hn::Zero(tag));
    std::array<std::uint8_t, 8> deadBits{};
    hn::StoreMaskBits(tag, dead, deadBits.data());
    const auto order = hn::SetTableIndices(tag, survivors[deadBits[0]].data());
    int word = 0;
    (hn::StoreU(hn::TableLookupLanes(words, order), tag, &nodes.words[word++][at]), ...);
    return at + lanes - hn::CountTrue(tag, dead);
}

#endif

HWY_INLINE Masks lowestBit(Masks masks) {
    return hn::And(masks, hn::Sub(hn::Zero(tag), masks));
}

HWY_INLINE Masks keep(Masks masks, Mask bits) {
    return hn::And(masks, hn::Set(tag, bits));
}

/// One pass over a row's nodes. The ends are copies, which can stay in registers.
struct Pass {
    PendingNodes& parents;
    PendingNodes& children;
    std::size_t parentsEnd;
    std::size_t childrenEnd;
    NextRow next;
};

/// A node is four words: its row's untried squares, and the squares of that row that its queens
/// attack along columns, falling diagonals and rising diagonals.
struct WideNodes {
    /// The first two words of a node that neither stays nor has a child.
    static constexpr std::array<Mask, 2> barren{0, ~Mask{0}};

    /// Places a queen on the lowest untried square of each node in the vector at `i`.
    static HWY_INLINE void place(Pass& pass, std::size_t i) {
        const Masks untried = hn::Load(tag, &pass.parents.words[0][i]);
        Masks columns = hn::Load(tag, &pass.parents.words[1][i]);
        Masks falling = hn::Load(tag, &pass.parents.words[2][i]);
        Masks rising = hn::Load(tag, &pass.parents.words[3][i]);

        const Masks queen = lowestBit(untried);
        const Masks rest = hn::Xor(untried, queen);
        pass.parentsEnd = pack(rest, pass.parents, pass.parentsEnd, rest, columns, falling, rising);

        columns = hn::Or(columns, queen);
        falling = hn::ShiftLeftSame(hn::Or(falling, queen), pass.next.gap);
        rising = hn::ShiftRightSame(hn::Or(rising, queen), pass.next.gap);
        const Masks free =
            hn::AndNot(hn::Or3(columns, falling, rising), hn::Set(tag, pass.next.open));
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
        Masks squares = hn::Load(tag, &pass.parents.words[0][i]);
        Masks diagonals = hn::Load(tag, &pass.parents.words[1][i]);

        const Masks queen = lowestBit(squares);
        const Masks rest = hn::Xor(squares, queen);
        pass.parentsEnd = pack(keep(rest, low), pass.parents, pass.parentsEnd, rest, diagonals);

        const int gap = pass.next.gap;
        const Masks highQueen = hn::ShiftLeft<half>(queen);
        diagonals = hn::Or3(diagonals, highQueen, queen);
        const Masks columns = keep(hn::Or(squares, highQueen), high);
        const Masks falling = keep(hn::ShiftLeftSame(diagonals, gap), high << gap);
        const Masks rising = keep(hn::ShiftRightSame(diagonals, gap), low >> gap);
        const Masks taken = hn::Or(hn::ShiftRight<half>(hn::Or(columns, falling)), rising);
        const Masks free = hn::AndNot(taken, hn::Set(tag, pass.next.open));
        pass.childrenEnd = pack(free, pass.children, pass.childrenEnd, hn::Or(columns, free),
                                hn::Or(falling, rising));
    }
};

/// Places one queen in each of the newest parents, a batch at most, and returns how many.
template <class Nodes>
Count placeBatch(PendingNodes& parents, PendingNodes& children, NextRow next) {
    const std::size_t end = parents.size;
    const std::size_t begin = end > batchSize ? hwy::RoundUpTo(end - batchSize, maxLanes) : 0;

    // The last vector may reach past the end.
    for (std::size_t word = 0; word < Nodes::barren.size(); ++word)
        hn::StoreU(hn::Set(tag, Nodes::barren[word]), tag, &parents.words[word][end]);

    Pass pass{parents, children, begin, children.size, next};
    for (std::size_t i = begin; i < end; i += hn::Lanes(tag))
        Nodes::place(pass, i);
    parents.size = pass.parentsEnd;
    children.size = pass.childrenEnd;
    return static_cast<Count>(end - begin);
}

/// Works in the deepest row that has a whole batch, which bounds the memory. When there is none,
/// works in the top row that has any nodes, since no more will come to it.
template <class Nodes>
std::optional<SubtreeCounts> search(Frontier& frontier, const OpenRows& rows, Count budget) {
    SubtreeCounts counts;
    for (int top = 0; top < rows.count; ++top) {
        for (int depth = top; frontier[depth].size != 0;) {
            const bool last = depth + 1 == rows.count;
            const NextRow next =
                last ? NextRow{}
                     : NextRow{rows.row[depth + 1] - rows.row[depth], rows.free[depth + 1]};
            const Count placed = placeBatch<Nodes>(frontier[depth], frontier[depth + 1], next);
            counts.placements += placed;
            counts.solutions += last ? placed : 0;
            if (counts.placements > budget)
                return std::nullopt;

            ++depth;
            while (depth > top && frontier[depth].size < batchSize)
                --depth;
        }
    }
    return counts;
}

std::optional<SubtreeCounts> measureInBatches(const OpenRows& rows, Count budget) {
    // Too large for a small stack, and too slow to allocate for every subtree.
    thread_local const auto memory = std::make_unique<Frontier>();
    Frontier& frontier = *memory;

    Mask usedColumns = 0;
    for (int depth = 0; depth < rows.count; ++depth) {
        usedColumns |= rows.free[depth];
        frontier[depth + 1].size = 0;
    }
    PendingNodes& root = frontier[0];
    for (auto& word : root.words)
        word[0] = 0;
    root.words[0][0] = rows.free[0];
    root.size = rows.free[0] != 0 ? 1 : 0;

    return usedColumns <= NarrowNodes::low ? search<NarrowNodes>(frontier, rows, budget)
                                           : search<WideNodes>(frontier, rows, budget);
}

KernelTarget thisTarget() {
    return {hwy::TargetName(HWY_TARGET), measureInBatches};
}

} // namespace
} // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq {

HWY_EXPORT(thisTarget);

KernelTarget bestVectorTarget() {
    return HWY_DYNAMIC_DISPATCH(thisTarget)();
}

std::vector<KernelTarget> vectorTargets() {
    std::vector<KernelTarget> targets;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        targets.push_back(bestVectorTarget());
    }
    hwy::SetSupportedTargetsForTest(0);
    return targets;
}

} // namespace nq
#endif
