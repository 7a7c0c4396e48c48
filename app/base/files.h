// Reading and writing whole files. All of it throws Failure.
#pragma once

#include <QByteArrayView>
#include <QCoreApplication>
#include <QStringConverter>

#include <functional>

namespace nq {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(nq::Files)

public:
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
    /// Both of those.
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

} // namespace nq
