// --columns-first and --count-from, which several subcommands take.
#pragma once

#include "app/base/coordinates.h"
#include "app/cli/arguments.h"

namespace nq::cli {

/// To add to a subcommand's own options.
QStringList coordinateOptions();
/// `base`, with whatever the options change; nothing if neither is given. Throws Failure.
std::optional<Coordinates> coordinatesIn(const Arguments& arguments, Coordinates base = {});

} // namespace nq::cli
