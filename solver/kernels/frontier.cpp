#include "solver/kernels/frontier.h"

#include <algorithm>
#include <mutex>
#include <thread>

namespace nq {
namespace {

struct SpareFrontiers {
    const std::size_t most = std::max(1U, std::thread::hardware_concurrency());
    std::mutex mutex;
    std::vector<std::unique_ptr<Frontier>> kept;
};

SpareFrontiers& spareFrontiers() {
    static SpareFrontiers spare;
    return spare;
}

} // namespace

BorrowedFrontier::BorrowedFrontier() {
    SpareFrontiers& spare = spareFrontiers();
    const std::scoped_lock lock(spare.mutex);
    if (spare.kept.empty()) {
        // The room is reserved now, so that giving a frontier back cannot throw.
        spare.kept.reserve(spare.most);
        frontier_ = std::make_unique<Frontier>();
    } else {
        frontier_ = std::move(spare.kept.back());
        spare.kept.pop_back();
    }
}

BorrowedFrontier::~BorrowedFrontier() {
    SpareFrontiers& spare = spareFrontiers();
    const std::scoped_lock lock(spare.mutex);
    if (spare.kept.size() < spare.most)
        spare.kept.push_back(std::move(frontier_));
}

} // namespace nq
