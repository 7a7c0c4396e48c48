#pragma once

#include "app/recording/site_nodes.h"

namespace nq {

/// A function of a recording that calls itself, and its loop. The nodes must outlive it.
struct SearchFunction {
    /// The function that calls itself most often comes first.
    static std::vector<SearchFunction> allIn(const Recording& recording, const SiteNodes& nodes);

    bool isCalledIn(const Recording& recording, int frame) const {
        return recording.events[recording.frames[frame].firstEvent].site == function;
    }
    /// The nearest call of it around a frame, the frame itself aside; `none` if there is none.
    int callAround(const Recording& recording, int frame) const;
    /// The loop is about to start, or to turn.
    bool isAtLoop(const Recording& recording, int event) const {
        return loop && (*nodes)[recording.events[event].site] == loop &&
               recording.events[event].kind == Recording::Event::Kind::Line;
    }
    /// Whether its loop counts with that variable.
    bool countsWith(const QString& name) const;
    /// Whether its loop goes down a column, by how it writes a grid or else by its names.
    bool writesGridByColumns() const;
    bool isNamedByColumns() const;

    const SiteNodes* nodes = nullptr;
    /// The site of the function.
    int function = 0;
    /// The statement in which it calls itself.
    SyntaxNode call;
    /// Null if that is in no loop.
    SyntaxNode loop;
};

} // namespace nq
