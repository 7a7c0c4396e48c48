#pragma once

#include "app/lecture/export/pages.h"

namespace nq {

/// With fonts that any browser has.
QString svgOf(const QSize& size, const std::function<void(QPainter&)>& paint);

/// One file that plays the pages' frames offline. False if it was stopped.
bool writeWebPage(QIODevice& file, const Pages& pages, const ProgressAndStop& progress);

} // namespace nq
