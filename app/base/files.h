// Reading and writing whole files. All of it throws Failure.
#pragma once

#include "app/base/tr.h"

#include <QByteArrayView>
#include <QStringConverter>

#include <functional>

namespace nq {

struct Files {
    struct Text {
        QByteArray utf8;
        /// False if some bytes were no characters. U+FFFD then stands for each.
        bool intact = true;
    };

    struct Decoded {
        QString text;
        QStringConverter::Encoding encoding = QStringConverter::Utf8;
        bool intact = true;
    };

    /// False in a browser, whose chooser gives only copies of files, and which saves by
    /// downloading.
    static constexpr bool reachDisk = NQ_REACHES_DISK == 1;

    /// A path as the person knows it. A browser's folders are the app's own, and are left out.
    static QString shown(const QString& path);

    /// Adds bytes to the file that is being written.
    using Append = std::function<void(QByteArrayView)>;

    /// "-" is the standard input. More than `limit` bytes are refused.
    static QByteArray read(const QString& path, qint64 limit);
    /// A file is UTF-8, or what its byte-order mark says.
    static Decoded decode(QByteArrayView bytes);
    /// Reads a file and decodes it.
    static Text readText(const QString& path, qint64 limit);
    /// One of the texts that are compiled into the program.
    static QString resource(const QString& name);
    /// For the window: reading a pipe or a device may never end, and cannot be stopped.
    static void refuseStream(const QString& path);

    /// Replaces the file in one go. If `fill` throws or returns false, or a write fails, the file
    /// stays as it was. Returns what `fill` did.
    static bool write(const QString& path, const std::function<bool(const Append&)>& fill);
    static void write(const QString& path, const QByteArray& bytes);
};

/// A file as it was at one time, to tell whether another window or program has changed it since.
struct FileVersion {
    /// No file of ours is larger, so no more than this is read of any.
    static constexpr qint64 largestFile = 16 << 20;

    /// Take it before reading the file: a change in between then raises a question, and is not
    /// lost.
    static FileVersion of(const QString& path);
    static FileVersion holding(const QString& path, const QByteArray& bytes);

    /// Whether writing to the path would destroy something other than this version.
    bool superseded() const;
    bool operator==(const FileVersion&) const = default;

    /// Absolute; empty for no file.
    QString path;
    /// Empty if there was nothing to read.
    QByteArray digest;
};

} // namespace nq
