#pragma once

#include "app/confinement/scratch_folder.h"
#include "app/course/marking/hand_in.h"
#include "app/course/marking/mark.h"
#include "app/judge/source.h"
#include "app/judge/tasks/task.h"

#include <stop_token>

namespace nq {

/// Judges a class's submissions, each a file or a folder of source files, one on each core.
struct Marker {
    /// The review is null if the program was never started. It holds the built program and its
    /// recording, so it is dropped once it has been reported.
    using Arriving = std::function<void(qsizetype place, const Mark&, const Review*)>;

    /// `arriving` gets each as it ends, on any thread but one at a time. Whatever goes wrong with
    /// a submission is its mark. Those under way at a stop get none.
    void markAll(const std::vector<HandIn>& handIns, const std::stop_token& stop,
                 const Arriving& arriving) const;
    Task task;
    bool confined = true;
    /// Otherwise only wrong programs are recorded.
    bool recordsAll = false;
    /// If there is one, each wrong program's recording is kept there, and not in memory.
    std::shared_ptr<const ScratchFolder> recordings;

private:
    Review examine(const HandIn& handIn, Mark& mark, const std::stop_token& stop) const;
};

/// The task that a model answer fulfils. What `asked` leaves open is taken from the model: its
/// function, what it searches for, its sizes, and the results of the calls. Throws Failure, if the
/// model does not pass that task too.
Task taskOfModel(const Source& model, const Task& asked, bool confined,
                 const std::stop_token& stop);

} // namespace nq
