#pragma once

#include "app/lecture/export/pages.h"

namespace nq {

/// One frame a page, looping. False if it was stopped or the device failed.
bool writeGif(QIODevice& file, const Pages& pages, const ProgressAndStop& progress);

} // namespace nq
