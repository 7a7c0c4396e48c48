#pragma once

#include <QMenu>
#include <QScreen>

#include <memory>

namespace nq {

/// Where a presentation goes, and the menu that chooses that.
class ScreenChoice : public QObject {
    Q_OBJECT

public:
    /// Both are null for a presentation in the window as it is.
    struct Screens {
        QScreen* ofSlide = nullptr;
        /// Null unless there is a second screen.
        QScreen* ofSpeaker = nullptr;
    };

    /// As setting() gave it.
    explicit ScreenChoice(QString setting);

    QMenu& menu() { return menu_; }
    const QString& setting() const { return setting_; }
    /// A screen that is not plugged in gives way to one that the window is not on.
    Screens screensFor(QScreen* ofWindow) const;

signals:
    /// The choice, or the screens that there are.
    void changed();

private:
    void fillMenu();

    /// A screen's name, "window", or empty to leave it to us.
    QString setting_;
    QMenu menu_;
};

/// Keeps the screensaver off for as long as the result lasts, where the system has a way.
std::shared_ptr<void> keepScreenAwake();

} // namespace nq
