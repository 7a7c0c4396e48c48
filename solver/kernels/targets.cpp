#include "solver/kernels/targets.h"

#include "solver/kernels/scalar_kernel.h"
#include "solver/kernels/vector_kernel.h"

namespace nq {
namespace {

constexpr KernelTarget scalarTarget{"plain", measureByRecursion, measureAheadByRecursion};

KernelTarget& chosenTarget() {
#ifdef NQ_HAVE_HIGHWAY
    static KernelTarget target = bestVectorTarget();
#else
    static KernelTarget target = scalarTarget;
#endif
    return target;
}

} // namespace

std::vector<KernelTarget> runnableTargets() {
    std::vector<KernelTarget> targets;
#ifdef NQ_HAVE_HIGHWAY
    chosenTarget(); // Listing sways Highway's choice for a moment, so choose first.
    targets = vectorTargets();
#endif
    targets.push_back(scalarTarget);
    return targets;
}

KernelTarget activeTarget() {
    return chosenTarget();
}

void useTarget(KernelTarget target) {
    chosenTarget() = target;
}

} // namespace nq
