#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace nq {

/// Keeps a view up to date at no cost while it is hidden: `refresh` runs at each signal that it
/// follows if the widget is visible, and when the widget comes up. The widget owns it.
class WhileShown : public QObject {
public:
    template <class Widget>
    WhileShown(Widget* widget, void (Widget::*refresh)())
        : QObject(widget), widget_(widget), refresh_([=] { (widget->*refresh)(); }) {
        widget->installEventFilter(this);
    }

    template <class Sender, class Signal>
    WhileShown* follow(const Sender& sender, Signal signal) {
        connect(&sender, signal, this, [this] {
            if (widget_->isVisible())
                refresh_();
        });
        return this;
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show)
            refresh_();
        return false;
    }

private:
    QWidget* widget_;
    std::function<void()> refresh_;
};

} // namespace nq
