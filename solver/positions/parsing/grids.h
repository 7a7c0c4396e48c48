#pragma once

#include "solver/positions/parsing/collector.h"

namespace nq::parsing {

/// Reads the notations that draw every square: LeetCode's, grids and matrices.
void readGrids(PhraseScanner& scanner, const Plan& plan, Collector& collector);

} // namespace nq::parsing
