#include "app/cli/terminal.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nq {
namespace {

void writeToStderr(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

/// For where no exception can be caught, as in the event loop. It allocates nothing.
[[noreturn]] void explainTermination() {
    try {
        if (const std::exception_ptr cause = std::current_exception())
            std::rethrow_exception(cause);
    } catch (const std::bad_alloc&) {
        std::fputs("nqueens: There is not enough memory to go on.\n", stderr);
        std::_Exit(badUsage);
    } catch (const std::exception& bug) {
        std::fprintf(stderr, "nqueens: Internal error: %s\n", bug.what());
    }
    std::abort();
}

} // namespace

void neverDieUnexplained() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    std::set_terminate(explainTermination);
}

void Output::line(const QString& line) {
    text_.append(line.toStdString()).append(1, '\n');
    flushIfDue();
}

void Output::flushIfDue() {
    if (text_.size() > 60'000 || !sinceFlush_.isValid() || sinceFlush_.hasExpired(50))
        flush();
}

void Output::flush() {
    if (std::fwrite(text_.data(), 1, text_.size(), stdout) != text_.size() ||
        std::fflush(stdout) != 0) {
        if (errno != EPIPE)
            throw Failure(tr("Cannot write the output: %1.").arg(qt_error_string(errno)));
        if (!outlivesReader_)
            throw PipeClosed();
    }
    text_.clear();
    sinceFlush_.start();
}

QString withoutControls(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return text;
}

void tellUser(const QString& message) {
    writeToStderr("nqueens: " + withoutControls(message) + u'\n');
}

ProgressLine::ProgressLine(QString activity) : activity_(std::move(activity)) {
    sinceStart_.start();
}

ProgressLine::~ProgressLine() {
    clear();
}

void ProgressLine::clear() {
    if (shownWidth_ > 0)
        writeToStderr(u'\r' + QString(std::exchange(shownWidth_, 0), u' ') + u'\r');
}

ProgressAndStop ProgressLine::progress() {
    if (isatty(fileno(stderr)) == 0)
        return {};
    return {{}, [this](double fraction) { show(fraction); }};
}

void ProgressLine::show(double fraction) {
    const qint64 elapsed = sinceStart_.elapsed();
    if (elapsed < nextUpdate_)
        return;
    nextUpdate_ = elapsed + 250;
    const double seconds = static_cast<double>(elapsed) / 1000;
    const QString text = fraction > 0 ? tr("%1: %2%, about %3 left")
                                            .arg(activity_, QString::number(100 * fraction, 'f', 1),
                                                 roughDuration(seconds * (1 - fraction) / fraction))
                                      : tr("%1: %2 so far").arg(activity_, roughDuration(seconds));
    shownWidth_ = std::max(shownWidth_, text.size());
    writeToStderr(u'\r' + text.leftJustified(shownWidth_));
}

} // namespace nq
