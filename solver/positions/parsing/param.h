// CSPLib's parameter files: "letting n = 8", with lists of queens and of blocked squares.
#pragma once

#include "solver/positions/parsing/collector.h"

namespace nq::parsing {

bool looksLikeParam(std::string_view text);
Collector readParam(std::string_view text, std::optional<int> givenN, Purpose purpose,
                    const Supervision& supervision);

} // namespace nq::parsing
