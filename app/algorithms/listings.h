#pragma once

#include "app/run/listing.h"
#include "solver/names.h"
#include "solver/problem.h"

namespace nq {

enum class Language : std::uint8_t { Python, Java, Cpp, C, JavaScript };

template <>
struct Names<Language> {
    static constexpr std::array list{"python", "java", "cpp", "c", "javascript"};
};

QString displayName(Language language);

/// Reads a program from the resource of that name, and fits it to the problem.
/// resources/listings/README.md explains the marks in those files.
Listing listingOf(const QString& name, const Problem& problem, Language language);

} // namespace nq
