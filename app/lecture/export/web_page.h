#pragma once

#include "app/lecture/export/pages.h"

namespace nq {

/// One file that plays the pages' frames offline. False if it was stopped.
bool writeWebPage(QIODevice& file, const Pages& pages, const ProgressAndStop& progress);

} // namespace nq
