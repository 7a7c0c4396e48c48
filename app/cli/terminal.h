// The standard streams, as the subcommands use them.
#pragma once

#include "app/base/tr.h"
#include "solver/progress_and_stop.h"

#include <QElapsedTimer>

#include <string>

namespace nq {

/// The exit code for bad usage, input or output.
inline constexpr int badUsage = 2;

/// Makes a closed pipe, a limit on file sizes and a lack of memory errors with a message, in place
/// of deadly signals.
void neverDieUnexplained();

/// Thrown when whoever reads the output has stopped reading. It is no error.
struct PipeClosed : std::exception {};

/// Standard output, through a bounded buffer.
class Output {
public:
    /// From now on a closed pipe loses the text and ends nothing: the exit code is still wanted.
    void outliveReader() { outlivesReader_ = true; }

    /// Append to this, then call flushIfDue().
    std::string& text() { return text_; }
    void line(const QString& line);
    /// Flushes a full buffer, or one that slow work has left waiting.
    void flushIfDue();
    void flush();

private:
    std::string text_;
    QElapsedTimer sinceFlush_;
    bool outlivesReader_ = false;
};

/// So that a person's text cannot steer the terminal.
QString withoutControls(QString text);

/// One line on standard error, whatever the message holds.
void tellUser(const QString& message);

/// Shows on standard error how far long work has come, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(QString activity);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Refers to this object.
    ProgressAndStop progress();
    /// Makes room for a line of output, until the next progress.
    void clear();

private:
    void show(double fraction);

    QString activity_;
    QElapsedTimer sinceStart_;
    qint64 nextUpdate_ = 700;
    qsizetype shownWidth_ = 0;
};

} // namespace nq
