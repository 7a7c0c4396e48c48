#pragma once

#include "app/paint/theme.h"

#include <QPainter>
#include <Qt>

#include <functional>

namespace nq {

// Keys: what the marks of a picture mean.

struct KeyEntry {
    QString meaning;
    /// Into a square as high as a line of text.
    std::function<void(QPainter&, const QRectF&)> paintSample;
};

using Key = std::vector<KeyEntry>;

/// Leaves out the meanings that it has already.
void addToKey(Key& key, const Key& more);

/// On one line, or on two if need be.
void paintKey(QPainter& painter, const QRectF& area, const Key& key, const Theme& theme,
              Qt::Alignment alignment = Qt::AlignLeft);

} // namespace nq
