#pragma once

#include "app/judge/built_program.h"
#include "app/judge/verdicts/failure_classifier.h"

namespace nq {

/// The items of a list in the form in which they are compared.
QByteArrayList comparableItems(const QJsonValue& list, bool sortsEach);

SizeVerdict asVerdictOnTest(SizeVerdict verdict, int test, const Launch& launch);
/// The verdict is Undecided unless the test expects a result.
SizeVerdict verdictOnCall(const ProgramRun& run, const Launch& launch,
                          const FailureClassifier& failures);

} // namespace nq
