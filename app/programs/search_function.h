#pragma once

#include "app/programs/recording.h"

#include <optional>

namespace nq {

/// The function of a recording that calls itself, and where its loop is. The text only locates
/// these lines; what they do is read from the recording.
struct SearchFunction {
    /// Nothing if no function calls itself.
    static std::optional<SearchFunction> find(const Recording& recording, const QStringList& code);

    /// The nearest call of it around a frame, the frame itself aside; `none` if there is none.
    int callAround(const Recording& recording, int frame) const;

    /// A place in the recording's names.
    int function = 0;
    int callLine = 0;
    /// 0 if the call is in no loop.
    int loopLine = 0;
    QString loopText;
    /// The part of that line that names what it counts with, and the code from there to the call.
    QString loopHead, loopBody;
    /// Its body writes `grid[counter][…]`, which tells the order where the queens alone do not.
    bool loopsOverFirstIndex = false;
};

/// Whether a line of code has the word, or the last part of a name such as "self.cols".
bool mentions(const QString& line, const QString& name);

} // namespace nq
