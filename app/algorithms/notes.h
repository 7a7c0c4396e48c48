#pragma once

#include "app/algorithms/code_options.h"
#include "app/run/board_scene.h"
#include "solver/parallel_indexer.h"

#include <QUrl>

namespace nq {

/// A run that a link in the notes sets up, as in "run:?n=8&mode=all&step=19".
struct NoteLink {
    explicit NoteLink(const QUrl& url);

    Problem problem;
    Count step = 1;
    std::optional<CodeStyle> style;
};

struct Notes {
    /// The HTML of the problem's strategy, with the figures of its run.
    static QString on(const Problem& problem, const Extent& extent);
    /// A picture's source is a link to a run, "values:falling", "values:rising", or "board:" and
    /// each row's column.
    static BoardScene picture(const QUrl& source);
};

} // namespace nq
