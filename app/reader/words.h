// All the words that the reader knows. No other word changes what a text says.
#pragma once

#include <QStringView>

#include <cstdint>

namespace nq::reader {

enum class Meaning : std::uint8_t { Unknown, Row, Column, Size, True, False, Null };

Meaning meaningOf(QStringView word);
bool saysNoSolution(QStringView line);

} // namespace nq::reader
