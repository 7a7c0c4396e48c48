#pragma once

#include "app/course/marking/mark.h"
#include "app/lecture/slide.h"
#include "solver/progress_and_stop.h"

namespace nq {

/// What goes back to a class once it has been marked. All of it throws Failure.
struct Feedback {
    static constexpr int mostSlides = 5;

    /// Makes the folder, which may not hold anything yet.
    static void prepare(const QString& folder);
    /// Writes a folder for each student who has a mark, with a page and a wrong program's
    /// recording.
    static void write(const QString& folder, const std::vector<ClassRow>& rows,
                      const ProgressAndStop& progress = {});
    /// One recording of each of the commonest kinds of fault, with no student's name.
    static std::vector<Slide> slidesOf(const std::vector<ClassRow>& rows, bool keepsComments,
                                       const std::stop_token& stop = {});
};

} // namespace nq
