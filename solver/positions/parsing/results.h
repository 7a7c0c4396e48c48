// Which of the boards that a text tells are its results.
#pragma once

#include "solver/positions/parsing/telling.h"

namespace nq::parsing {

/// Takes the telling that was chosen, or else the fullest. The others must tell its boards again.
Telling reconcile(std::vector<Telling> tellings, const Request& request);

/// Leaves out the board that a program begins with, or the steps that lead to its one solution.
void leaveOutPreliminaries(Telling& telling, const Sheet& sheet);

} // namespace nq::parsing
