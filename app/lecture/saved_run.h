// The .nqueens file. docs/saved-runs.md describes the format.
#pragma once

#include "app/algorithms/listings.h"
#include "app/run/target.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace nq {

/// A step worth coming back to. It keeps its own problem, so that one file can hold a whole
/// lecture, and changing n loses nothing.
struct Bookmark {
    Problem problem;
    Count step = 1;
    QString caption;

    /// The caption as it is shown: on one line, and cut where no screen has room for more.
    QString title() const;

    bool operator==(const Bookmark&) const = default;
};

struct SavedRun {
    Q_DECLARE_TR_FUNCTIONS(nq::SavedRun)

public:
    static constexpr int version = 1;
    static constexpr qint64 largestFile = 16 << 20;

    Problem problem;
    Count step = 1;
    Dialect dialect;
    Breakpoints breakpoints;
    std::vector<Bookmark> bookmarks;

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
