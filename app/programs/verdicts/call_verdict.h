#pragma once

#include "app/programs/built_program.h"
#include "app/programs/verdicts/failure_classifier.h"

namespace nq {

/// Of a test of the launch, before it has been run.
SizeVerdict blankVerdictOn(int test, const Launch& launch);
/// There is none unless the test expects a result.
SizeVerdict verdictOnCall(const ProgramRun& run, const Launch& launch,
                          const FailureClassifier& failures);

} // namespace nq
