// What both vector kernels do with vectors of masks and with their frontier. Compiled once for each
// instruction set, so it has Highway's kind of include guard.
#if defined(NQ_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_LANES_INL
#undef NQ_LANES_INL
#else
#define NQ_LANES_INL
#endif

#include "solver/kernels/frontier.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Mask, maxLanes>;
using Masks = hn::Vec<Tag>;
inline constexpr Tag tag;

// packingOf(masks) says how to move the lanes that are not zero side by side, and storePacked does
// that to any vector.
#if HWY_MAX_BYTES > 32 || HWY_TARGET == HWY_SVE_256 || HWY_TARGET == HWY_SVE2_128

// AVX-512 and the scalable instruction sets pack lanes with one instruction.
using Packing = hn::Mask<Tag>;

HWY_INLINE Packing packingOf(Masks masks) {
    return hn::Ne(masks, hn::Zero(tag));
}

HWY_INLINE void storePacked(Masks words, Packing packing, Mask* to) {
    hn::StoreU(hn::Compress(words, packing), tag, to);
}

#else

inline constexpr int lanes = hn::MaxLanes(tag);

/// For each set of dead lanes, the other lanes in order. Highway's `Compress` has such a table
/// too, but GCC copies that one to the stack at every call.
alignas(64) inline constexpr auto survivors = [] {
    std::array<std::array<std::int32_t, lanes>, bit(lanes)> table{};
    for (Mask dead = 0; dead < table.size(); ++dead) {
        Mask alive = firstBits(lanes) & ~dead;
        for (int i = 0; alive != 0; ++i)
            table[dead][i] = takeLowest(alive);
    }
    return table;
}();

using Packing = decltype(hn::SetTableIndices(tag, survivors[0].data()));

HWY_INLINE Packing packingOf(Masks masks) {
    std::array<std::uint8_t, 8> deadBits{};
    hn::StoreMaskBits(tag, hn::Eq(masks, hn::Zero(tag)), deadBits.data());
    return hn::SetTableIndices(tag, survivors[deadBits[0]].data());
}

HWY_INLINE void storePacked(Masks words, Packing packing, Mask* to) {
    hn::StoreU(hn::TableLookupLanes(words, packing), tag, to);
}

#endif

HWY_INLINE std::size_t countAlive(Masks masks) {
    return hn::Lanes(tag) - hn::CountTrue(tag, hn::Eq(masks, hn::Zero(tag)));
}

HWY_INLINE Masks lowestBit(Masks masks) {
    return hn::And(masks, hn::Sub(hn::Zero(tag), masks));
}

HWY_INLINE Masks keep(Masks masks, Mask bits) {
    return hn::And(masks, hn::Set(tag, bits));
}

/// Empties the frontier by calling `placeBatch(depth)`, unless that returns false.
///
/// It works at the deepest depth that has a whole batch, which bounds the memory. When there is
/// none, it works at the top depth that has any nodes, since no more will come to it.
template <class PlaceBatch>
HWY_INLINE bool drain(const Frontier& frontier, int depths, PlaceBatch&& placeBatch) {
    for (int top = 0; top < depths; ++top) {
        for (int depth = top; frontier[depth].size != 0;) {
            if (!placeBatch(depth))
                return false;
            ++depth;
            while (depth > top && frontier[depth].size < batchSize)
                --depth;
        }
    }
    return true;
}

} // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
