#pragma once

#include "tests/benchmarks/report.h"

#include <QApplication>
#include <QMainWindow>
#include <QThread>

namespace nq::bench {

/// An application that times all that its GUI thread does. A frame is every event since the last
/// repaint of the main window, up to the end of this one.
class FrameClock : public QApplication {
public:
    using QApplication::QApplication;

    static FrameClock& get() { return *static_cast<FrameClock*>(instance()); }

    void reset() {
        frames.clear();
        timerEvents = 0;
        sinceLastFrame_ = 0;
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || busy_)
            return QApplication::notify(receiver, event);
        const bool repaints = event->type() == QEvent::UpdateRequest &&
                              qobject_cast<QMainWindow*>(receiver) != nullptr;
        timerEvents += event->type() == QEvent::Timer ? 1 : 0;
        bool handled = false;
        busy_ = true;
        sinceLastFrame_ += secondsOf([&] { handled = QApplication::notify(receiver, event); });
        busy_ = false;
        if (repaints)
            frames.push_back(std::exchange(sinceLastFrame_, 0));
        return handled;
    }

    std::vector<double> frames;
    int timerEvents = 0;

private:
    bool busy_ = false;
    double sinceLastFrame_ = 0;
};

} // namespace nq::bench
