#pragma once

#include "app/pages/page.h"

namespace nq {

/// For the race or the growth chart: the switch between the two, and the problem that they share.
QWidget* compareHeader(PageKind own, CommandScope& commands, WindowState& state, PageStack& pages);

} // namespace nq
