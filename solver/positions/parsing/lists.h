// The notations that say where the queens stand without drawing every square.
#pragma once

#include "solver/positions/parsing/collector.h"

namespace nq::parsing {

void readColumns(PhraseScanner& scanner, const Plan& plan, Collector& collector);
void readFens(PhraseScanner& scanner, const Plan& plan, Collector& collector);
void readSquares(PhraseScanner& scanner, const Plan& plan, Collector& collector);

} // namespace nq::parsing
