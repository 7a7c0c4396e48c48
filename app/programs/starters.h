#pragma once

#include "app/algorithms/code_options.h"
#include "app/programs/launch/launch.h"

namespace nq {

/// A program to begin from.
struct Starter {
    Q_DECLARE_TR_FUNCTIONS(nq::Starter)
public:
    /// In three groups: the empty skeleton, our listings, and other problems for backtracking.
    static std::vector<std::vector<Starter>> in(Language language);

    QString name;
    QString text;
    LaunchChoices launch;
};

} // namespace nq
