#pragma once

#include <QCoreApplication>
#include <QMap>

#include <chrono>
#include <functional>

namespace nq {

/// What a person's program may use. This is no sandbox: it only ends what runs away.
struct Limits {
    static constexpr std::chrono::seconds toRun{5};
    static constexpr std::chrono::seconds toRecord{30};
    static constexpr std::chrono::seconds toCompile{60};
    static constexpr qint64 addressSpace = qint64{2} << 30;
    static constexpr qint64 output = 4 << 20;
    static constexpr qint64 anyFile = 512 << 20;
    static constexpr int recordedLines = 1'000'000;
    static constexpr int recordedDepth = 200;
};

/// A process that runs in a folder of its own, with no shell. It ends together with its children.
struct Child {
    Q_DECLARE_TR_FUNCTIONS(nq::Child)
public:
    enum class End : std::uint8_t { Exited, Crashed, OutOfTime, TooMuchOutput, Stopped };

    struct Outcome {
        End end = End::Exited;
        /// After a crash, the signal.
        int exitCode = 0;
        QByteArray output, errors;
    };

    /// Asks `goOn` many times a second. Throws Failure if it cannot start.
    Outcome run(const std::function<bool()>& goOn) const;

    /// The program, and its arguments.
    QStringList command;
    QString folder;
    std::chrono::seconds time = Limits::toRun;
    QByteArray input;
    /// Java and Node reserve far more than they use, and are given a heap limit instead.
    bool limitsAddressSpace = true;
    QMap<QString, QString> environment;
};

} // namespace nq
