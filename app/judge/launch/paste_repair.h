#pragma once

#include "app/judge/source.h"

#include <stop_token>

namespace nq {

/// What copying from a page, a slide or a chat does to a program, and the program without it.
struct PasteRepair {
    /// Nothing if the text shows no such damage. Throws Failure.
    static std::optional<PasteRepair> of(const Source& source, const std::stop_token& stop = {});

    /// The first kind of damage, and where it first is.
    QString finding;
    int line = 0;
    /// With every kind mended.
    QString mended;
};

} // namespace nq
