// Recursion loses its time to mispredicted branches, so these searches have none for a single node:
// each places a queen in a whole batch of nodes, and packs together those that live on.
#include "solver/kernels/vector_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/kernels/vector_kernel.cpp"
#include <hwy/foreach_target.h>
// These must follow, since that header includes this file again for each instruction set.
#include "solver/kernels/backtracking-inl.h"
#include "solver/kernels/lookahead-inl.h"

#include <hwy/targets.h>

namespace nq::HWY_NAMESPACE {
namespace {

KernelTarget thisTarget() {
    return {hwy::TargetName(HWY_TARGET), measureInBatches, measureAheadInBatches};
}

} // namespace
} // namespace nq::HWY_NAMESPACE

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
