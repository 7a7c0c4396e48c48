// The measuring kernel that works on many nodes at once. Built only with Highway.
#pragma once

#include "solver/kernels/targets.h"

namespace nq {

KernelTarget bestVectorTarget();
/// Every build of the kernel that this machine can run, the best first.
std::vector<KernelTarget> vectorTargets();

} // namespace nq
