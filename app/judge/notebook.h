#pragma once

#include "app/base/tr.h"

namespace nq {

/// A Jupyter notebook as a program: its code cells, each under a comment that numbers it.
struct Notebook {
    static bool isNamedAsOne(const QString& path) {
        return path.endsWith(".ipynb", Qt::CaseInsensitive);
    }
    /// Throws Failure.
    static QString programIn(const QString& path);
    /// Says where a line of such a program stands in its notebook. Empty for any other program.
    static QString whereIs(int line, const QString& program);
};

} // namespace nq
