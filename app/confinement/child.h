#pragma once

#include "app/confinement/scratch_folder.h"

#include <QMap>

#include <chrono>
#include <functional>
#include <optional>

namespace nq {

/// A process that nobody has vouched for. It runs with no shell, and ends together with all that it
/// has started.
struct Child {
    static constexpr qint64 mostMemory = qint64{2} << 30;
    static constexpr qint64 mostOutput = 4 << 20;
    static constexpr qint64 mostOnDisk = 512 << 20;
    static constexpr int mostThreads = 256;

    enum class End : std::uint8_t {
        Exited,
        Crashed,
        Stopped,
        // Each of the rest names a limit that the process passed.
        Working,
        Waiting,
        Output,
        Memory,
        Disk,
        Threads
    };

    struct Outcome {
        bool passedLimit() const { return end >= End::Working; }

        End end = End::Exited;
        /// After a crash, the signal.
        int exitCode = 0;
        QByteArray output, errors;
        /// The files that it, or its interpreter, asked for in vain.
        QStringList refusedFiles, missingFiles;
        bool refusedSignal = false;
        /// False only if it is known not to have asked for more input than it got.
        bool readPastInput = true;
    };

    /// What the caller makes of the output so far.
    struct Reply {
        bool stop = false;
        /// A new time limit, which counts from now.
        std::optional<std::chrono::milliseconds> time;
    };
    using Watcher = std::function<Reply(const QByteArray& output)>;

    /// Asks the watcher many times a second. Throws Failure if the process cannot start, or if the
    /// disk fills up, since a failed write can look like any fault of the program.
    Outcome run(const ScratchFolder& scratch, const Watcher& watcher) const;

    /// The program's whole path, and its arguments.
    QStringList command;
    QString workingFolder;
    /// All that it may change, and what it may read besides that and the system's own programs.
    QString ownFolder;
    QStringList readable;
    /// Confined, it gets these and no others.
    QMap<QString, QString> environment;
    QByteArray input;
    /// The time that it may work. It may wait for as long again.
    std::chrono::milliseconds time{};
    bool confined = true;
    /// Fills in the outcome's lists of files, which slows each opening of one.
    bool watchesFiles = false;
};

} // namespace nq
