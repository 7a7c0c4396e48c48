// The vector kernel for looking ahead. A node has a word for each empty row: first the untried
// squares of the row that it fills, then the free squares of the others. Where nodes choose their
// rows, the rows' numbers follow in the same order.
#if defined(NQ_LOOKAHEAD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_LOOKAHEAD_INL
#undef NQ_LOOKAHEAD_INL
#else
#define NQ_LOOKAHEAD_INL
#endif

#include "solver/kernels/lanes-inl.h"
#include "solver/kernels/measure.h"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

HWY_INLINE Masks attackedByEach(Masks queens, Masks gaps) {
    return hn::Or3(queens, hn::Shl(queens, gaps), hn::Shr(queens, gaps));
}

HWY_INLINE Masks gapsBetween(Masks rows, Masks otherRows) {
    return hn::Sub(hn::Max(rows, otherRows), hn::Min(rows, otherRows));
}

template <Lookahead lookahead>
class LookaheadBatches {
public:
    static std::optional<SubtreeCounts> measure(const OpenRows& rows, Count budget) {
        LookaheadBatches batches(rows, budget);
        return drain(batches.frontier_, rows.count, batches) ? std::optional(batches.counts_)
                                                             : std::nullopt;
    }

    /// Places one queen in each of the newest nodes of a depth. False once over budget.
    bool operator()(int depth) {
        PendingNodes& parents = frontier_[depth];
        PendingNodes& children = frontier_[depth + 1];
        const std::size_t begin = parents.batchStart();
        const std::size_t end = std::exchange(parents.size, begin);
        const std::size_t childrenBefore = children.size;
        // The last vector may reach past the end.
        hn::StoreU(hn::Zero(tag), tag, &parents.words[0][end]);

        const int left = rows_.count - depth - 1;
        Masks checks = hn::Zero(tag);
        for (std::size_t i = begin; i < end; i += hn::Lanes(tag)) {
            Masks alive = place(parents, i, depth, left);
            if (left == 0)
                continue;
            if constexpr (lookahead == Lookahead::ArcConsistency)
                alive = strikeUnpartnered(alive, depth + 1, left);
            checks =
                hn::Add(checks, hn::IfThenZeroElse(hn::Eq(alive, hn::Zero(tag)), chooseRow(left)));
            adopt(children, alive, left);
        }

        const auto placed = static_cast<Count>(end - begin);
        counts_.placements += placed;
        (left == 0 ? counts_.solutions : counts_.wipeouts) +=
            placed - static_cast<Count>(children.size - childrenBefore);
        counts_.checks += hn::GetLane(hn::SumOfLanes(tag, checks));
        return counts_.placements <= budget_;
    }

private:
    static constexpr bool choosesRows = lookahead == Lookahead::FewestOptions;
    static constexpr int rowBits = 5;
    using Lanes = std::array<Mask, maxLanes>;

    LookaheadBatches(const OpenRows& rows, Count budget) : rows_(rows), budget_(budget) {
        for (int depth = 0; depth <= rows.count; ++depth)
            frontier_[depth].reset((choosesRows ? 2 : 1) * (rows.count - depth));
        const int first = choosesRows ? rows.withFewestOptions() : 0;
        PendingNodes& root = frontier_[0];
        for (int i = 0; i < rows.count; ++i) {
            const int word = i == first ? 0 : i == 0 ? first : i;
            root.words[word][0] = rows.free[i];
            if constexpr (choosesRows)
                root.words[rows.count + word][0] = rows.row[i];
        }
        root.size = 1;
        counts_.checks = rows.checksToFill(first);
    }

    /// Puts a queen on the lowest untried square of each node in the vector at `i`, and keeps the
    /// nodes that have more. The children go to `free_` and `row_`; a lane returned is zero if
    /// its child is wiped out.
    HWY_INLINE Masks place(PendingNodes& parents, std::size_t i, int depth, int left) {
        Words* const free = parents.words.data();
        const std::size_t at = parents.size;
        const Masks untried = hn::Load(tag, &free[0][i]);
        const Masks queen = lowestBit(untried);
        const Masks rest = hn::Xor(untried, queen);
        const Packing staying = packingOf(rest);
        storePacked(rest, staying, &free[0][at]);

        const Masks queenRow = takeRow(free + left + 1, i, at, staying);
        Masks alive = queen;
        for (int k = 0; k < left; ++k) {
            Masks gap = hn::Zero(tag);
            if constexpr (choosesRows) {
                const Masks row = takeRow(free + left + 2 + k, i, at, staying);
                hn::Store(row, tag, row_[k].data());
                gap = gapsBetween(row, queenRow);
            } else {
                gap = hn::Set(tag, static_cast<Mask>(rows_.row[depth + 1 + k] - rows_.row[depth]));
            }
            const Masks before = hn::Load(tag, &free[k + 1][i]);
            storePacked(before, staying, &free[k + 1][at]);
            const Masks after = hn::AndNot(attackedByEach(queen, gap), before);
            hn::Store(after, tag, free_[k].data());
            alive = hn::Min(alive, after);
        }
        parents.size = at + countAlive(rest);
        return alive;
    }

    /// Loads a row's number, and keeps it for the nodes that stay.
    static HWY_INLINE Masks takeRow(Words* rows, std::size_t i, std::size_t at, Packing staying) {
        if constexpr (!choosesRows)
            return hn::Zero(tag);
        // Lanes past the end hold anything, and must not shift by more than a word.
        const Masks row = keep(hn::Load(tag, &(*rows)[i]), firstBits(rowBits));
        storePacked(row, staying, &(*rows)[at]);
        return row;
    }

    /// As the scalar function of this name, until no living lane changes.
    HWY_INLINE Masks strikeUnpartnered(Masks alive, int depth, int left) {
        const Masks zero = hn::Zero(tag);
        for (Masks struck = alive; countAlive(hn::Min(struck, alive)) > 0;) {
            struck = zero;
            for (int other = 0; other < left; ++other) {
                // A row's three squares, with the first standing in for any that it lacks.
                const Masks free = hn::Load(tag, free_[other].data());
                const Masks one = lowestBit(free);
                const Masks two = lowestBit(hn::Xor(free, one));
                const Masks three = hn::Xor(free, hn::Or(one, two));
                const Masks first = hn::IfThenElseZero(hn::Eq(three, lowestBit(three)), one);
                const Masks second = hn::Max(two, one);
                const Masks third = hn::Max(three, one);
                if (countAlive(hn::Min(first, alive)) == 0)
                    continue;
                for (int k = 0; k < left; ++k) {
                    if (k == other)
                        continue;
                    const Masks gap =
                        hn::Set(tag, static_cast<Mask>(std::abs(rows_.row[depth + k] -
                                                                rows_.row[depth + other])));
                    const Masks before = hn::Load(tag, free_[k].data());
                    const Masks lost =
                        hn::And(hn::And(before, attackedByEach(first, gap)),
                                hn::And(attackedByEach(second, gap), attackedByEach(third, gap)));
                    hn::Store(hn::Xor(before, lost), tag, free_[k].data());
                    struck = hn::Or(struck, lost);
                    alive = hn::Min(alive, hn::Xor(before, lost));
                }
            }
        }
        return alive;
    }

    /// Brings each child's next row to the front, and returns the checks that filling it takes.
    HWY_INLINE Masks chooseRow(int left) {
        Masks next = hn::Load(tag, free_[0].data());
        Masks tries = hn::PopulationCount(next);
        Masks squares = tries;
        // Options above the row's number, so that the least key is the row to fill.
        Masks nextKey = hn::Or(hn::ShiftLeft<rowBits>(tries), hn::Load(tag, row_[0].data()));
        for (int k = 1; k < left; ++k) {
            const Masks free = hn::Load(tag, free_[k].data());
            const Masks options = hn::PopulationCount(free);
            squares = hn::Add(squares, options);
            if constexpr (choosesRows) {
                const Masks key =
                    hn::Or(hn::ShiftLeft<rowBits>(options), hn::Load(tag, row_[k].data()));
                hn::Store(hn::Max(key, nextKey), tag, row_[k].data());
                nextKey = hn::Min(key, nextKey);
                const auto better = hn::Eq(key, nextKey);
                hn::Store(hn::IfThenElse(better, next, free), tag, free_[k].data());
                next = hn::IfThenElse(better, free, next);
            }
        }
        if constexpr (choosesRows) {
            hn::Store(next, tag, free_[0].data());
            hn::Store(nextKey, tag, row_[0].data());
            tries = hn::ShiftRight<rowBits>(nextKey);
        }
        return hn::Mul(tries, hn::Add(hn::Sub(squares, tries), hn::Set(tag, 1)));
    }

    HWY_INLINE void adopt(PendingNodes& children, Masks alive, int left) {
        Words* const words = children.words.data();
        const std::size_t at = children.size;
        const Packing living = packingOf(alive);
        for (int k = 0; k < left; ++k) {
            storePacked(hn::Load(tag, free_[k].data()), living, &words[k][at]);
            if constexpr (choosesRows)
                storePacked(hn::Load(tag, row_[k].data()), living, &words[left + k][at]);
        }
        children.size = at + countAlive(alive);
    }

    /// One vector of children, before those that live are packed. Scalable vectors cannot be
    /// members.
    alignas(sizeof(Lanes)) std::array<Lanes, maxN> free_{};
    alignas(sizeof(Lanes)) std::array<Lanes, maxN> row_{};
    BorrowedFrontier borrowed_;
    Frontier& frontier_ = *borrowed_;
    const OpenRows& rows_;
    Count budget_;
    SubtreeCounts counts_;
};

inline std::optional<SubtreeCounts> measureAheadInBatches(const OpenRows& rows, Count budget,
                                                          Lookahead lookahead) {
    using enum Lookahead;
    return lookahead == ForwardChecking ? LookaheadBatches<ForwardChecking>::measure(rows, budget)
           : lookahead == FewestOptions ? LookaheadBatches<FewestOptions>::measure(rows, budget)
                                        : LookaheadBatches<ArcConsistency>::measure(rows, budget);
}

} // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
