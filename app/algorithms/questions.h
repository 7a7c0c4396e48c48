#pragma once

#include "app/run/question.h"
#include "solver/rules.h"

#include <QCoreApplication>

namespace nq {

/// What Predict asks about a search tree.
struct Questions {
    Q_DECLARE_TR_FUNCTIONS(nq::Questions)

public:
    /// What is worth asking before the step that follows this one.
    static std::optional<Question> after(const Rules& rules, const Coordinates& at,
                                         const Step& step);
};

} // namespace nq
