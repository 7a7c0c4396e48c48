// The .nqueens file. docs/reference/file-formats.md describes the format.
#pragma once

#include "app/base/files.h"
#include "app/lecture/slide.h"

#include <QJsonObject>

namespace nq {

struct SavedRun {
    static constexpr int version = 3;
    static constexpr qint64 largestFile = FileVersion::largestFile;

    Place place = Place::usual(PageKind::Watch);
    std::vector<Slide> slides;
    /// The index of the slide that the place belongs to, or `none`.
    int slide = none;
    /// It opens at the start of that slide, whatever the place is.
    bool startsAtSlide = false;

    /// `notes` are further keys, which opening ignores.
    QByteArray toJson(const QJsonObject& notes = {}) const;
    // These throw Failure.
    static SavedRun fromJson(const QByteArray& utf8);
    static SavedRun load(const QString& path);
    /// Returns what it wrote.
    QByteArray save(const QString& path, const QJsonObject& notes = {}) const;

    bool operator==(const SavedRun&) const = default;
};

} // namespace nq
