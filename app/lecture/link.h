// What follows the # of an address. docs/reference/file-formats.md describes it.
#pragma once

#include "app/lecture/saved_run.h"

namespace nq {

/// A link says what a saved run does: a place, and perhaps a lecture's slides.
struct Link {
    /// In characters. Deflate grows a text at most 1,032 times, so this limits what it unpacks to.
    static constexpr qsizetype longest = 30'000;
    /// In bytes, of its slides when they are unpacked.
    static constexpr qsizetype largestLecture = 2 << 20;

    /// From a whole address, or only its end. What it does not say of the code is as in `usual`.
    /// Throws Failure.
    static SavedRun parse(const QString& address, const CodeOptions& usual = {});
    /// With its #. It may be over the limit. If it starts at a slide, it holds no place.
    static QString fragmentOf(const SavedRun& run);
    /// Whether it could be opened, after the address of this site.
    static bool fits(const SavedRun& run, const QString& site);
};

} // namespace nq
