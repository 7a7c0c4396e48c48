#pragma once

#include "app/pages/commands.h"
#include "app/widgets/banner.h"
#include "solver/problem.h"

namespace nq {

/// Shows only while the run does not start from the empty board.
class StartBanner : public Banner {
    Q_OBJECT

public:
    explicit StartBanner(const Commands& commands);

    void display(const Problem& problem);
};

} // namespace nq
