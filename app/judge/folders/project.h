#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace nq {

/// What surrounds a Source that is one file of a folder. Paths are from that folder.
struct Project {
    /// Empty if it makes no sense, or a path leads out of the folder.
    static Project fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// The source is a single file, with no project.
    bool isEmpty() const { return recorded.isEmpty(); }
    bool startsElsewhere() const { return start != recorded; }

    bool operator==(const Project&) const = default;

    /// The source's own path. It alone gets probes, so every line number is of this file.
    QString recorded;
    /// The file with the main, or with the function that is called.
    QString start;
    /// Every file but the recorded one.
    QMap<QString, QByteArray> others;
    /// The start, and then the source files that it leads to.
    QStringList sources;
    /// The files that a compiler must be given beside the start.
    QStringList units;
    /// Part of the recorded file's work is done where no probe sees it.
    bool callsOthers = false;
};

} // namespace nq
