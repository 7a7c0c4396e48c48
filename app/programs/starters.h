#pragma once

#include "app/algorithms/code_options.h"

namespace nq {

/// A program to begin from.
struct Starter {
    Q_DECLARE_TR_FUNCTIONS(nq::Starter)
public:
    /// In three groups: the empty skeleton, our listings, and listings with a bug to find.
    static std::vector<std::vector<Starter>> in(Language language);

    QString name;
    QString text;
};

} // namespace nq
