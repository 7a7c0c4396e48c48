#pragma once

#include <cstdint>

namespace nq {

/// SplitMix64 with its own range reduction. The standard distributions differ between
/// platforms, and a seed must give the same run everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    /// A number from 0 to bound - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// This generator as it will be after so many draws.
    constexpr Random after(std::uint64_t draws) const { return Random(state_ + draws * stride); }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    constexpr std::uint64_t next() {
        std::uint64_t z = state_ += stride;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

} // namespace nq
