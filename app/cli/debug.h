// The parts of `nqueens debug` and `nqueens task`.
#pragma once

#include "app/cli/terminal.h"
#include "app/course/marking/marker.h"
#include "app/review/findings.h"

namespace nq::cli {

enum class ClassFormat : std::uint8_t { Plain, Json, Csv };

/// Prints a line for each submission, in their order, and returns the highest exit code.
/// With a folder for `feedback`, it then writes that.
int debugClass(const std::vector<HandIn>& handIns, Marker marker, ClassFormat format,
               const QString& feedback, Output& out);
QString debugJson(const QString& path, const Judgement& judgement, const RunAnalysis& found,
                  const Findings& asked = {}, const QString& student = {});
/// A built-in task, or else a file. Throws Failure.
Task taskCalled(const QString& name);
int exitCodeOf(const Judgement& judgement);

} // namespace nq::cli
