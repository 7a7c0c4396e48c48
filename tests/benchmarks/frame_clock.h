#pragma once

#include "tests/benchmarks/report.h"

#include <QApplication>
#include <QMainWindow>
#include <QThread>

#include <ctime>

namespace nq::bench {

/// An application that times all that its GUI thread does. A frame is every event since the last
/// repaint of the main window, up to the end of this one.
class FrameClock : public QApplication {
public:
    using QApplication::QApplication;

    static FrameClock& get() { return *static_cast<FrameClock*>(instance()); }

    void reset() {
        frames.clear();
        framesOnCpu.clear();
        timerEvents = 0;
        sinceLastFrame_ = onCpuSinceLastFrame_ = 0;
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || busy_)
            return QApplication::notify(receiver, event);
        const bool repaints = event->type() == QEvent::UpdateRequest &&
                              qobject_cast<QMainWindow*>(receiver) != nullptr;
        timerEvents += event->type() == QEvent::Timer ? 1 : 0;
        bool handled = false;
        busy_ = true;
        const double before = secondsOnCpu();
        sinceLastFrame_ += secondsOf([&] { handled = QApplication::notify(receiver, event); });
        onCpuSinceLastFrame_ += secondsOnCpu() - before;
        busy_ = false;
        if (repaints) {
            frames.push_back(std::exchange(sinceLastFrame_, 0));
            framesOnCpu.push_back(std::exchange(onCpuSinceLastFrame_, 0));
        }
        return handled;
    }

    std::vector<double> frames;
    /// The same without the time spent waiting for a core; zeros where the system does not tell.
    std::vector<double> framesOnCpu;
    int timerEvents = 0;

private:
    static double secondsOnCpu() {
        timespec time{};
#ifdef CLOCK_THREAD_CPUTIME_ID
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
#endif
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }

    bool busy_ = false;
    double sinceLastFrame_ = 0;
    double onCpuSinceLastFrame_ = 0;
};

} // namespace nq::bench
