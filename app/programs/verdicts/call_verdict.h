#pragma once

#include "app/programs/built_program.h"
#include "app/programs/verdicts/failure_classifier.h"

namespace nq {

/// There is none unless the launch expects a result.
SizeVerdict verdictOnCall(const ProgramRun& run, const Launch& launch,
                          const FailureClassifier& failures);

} // namespace nq
