#pragma once

#include <stop_token>
#include <string>
#include <string_view>

namespace nq::parsing {

/// Turns UTF-8, UTF-16 or Windows-1252 into UTF-8 in which ♛, typographic quotes and the like are
/// ASCII, and byte-order marks and terminal colours are gone. The result is a view of `bytes` where
/// they need no change, and otherwise of `storage`.
std::string_view plainText(std::string_view bytes, std::string& storage,
                           const std::stop_token& stop);

} // namespace nq::parsing
