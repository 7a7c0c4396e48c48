#pragma once

#include "app/judge/source.h"
#include "app/judge/tasks/task.h"

#include <stop_token>

namespace nq {

/// The task that a model answer fulfils. What `asked` leaves open is taken from the model: its
/// function, what it searches for, its sizes, and the results of the calls. Throws Failure, if the
/// model does not pass that task too.
Task taskOfModel(const Source& model, const Task& asked, bool confined,
                 const std::stop_token& stop);

} // namespace nq
