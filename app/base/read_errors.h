#pragma once

#include "solver/positions/read_error.h"

#include <QCoreApplication>
#include <QString>

namespace nq {

/// The reader's notations and errors, in words.
struct ReadErrors {
    Q_DECLARE_TR_FUNCTIONS(nq::ReadErrors)

public:
    static QString name(Notation notation);
    static QString explain(const ReadError& error);

private:
    static QString causeOf(const ReadError& error);
};

} // namespace nq
