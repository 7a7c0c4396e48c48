#pragma once

#include "app/pages/commands.h"

namespace nq {

/// Keeps each key that two commands want with the one that the screen is about.
void shareKeys(Commands& commands);

} // namespace nq
