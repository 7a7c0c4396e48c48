#pragma once

#include "app/base/sentence.h"

#include <QAction>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <functional>

namespace nq {

enum class Icon : std::uint8_t {
    None,
    Replay,
    Back,
    /// Shows "pause" while its action is checked.
    Play,
    Forward,
    Split,
    Menu,
};

/// The button of an action. Enter presses it, since Space belongs to Play.
class Button : public QToolButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Outlined, Primary, Quiet, Tab, Segment, Switch, Chip };

    explicit Button(QAction* action, Look look = Look::Outlined, Icon icon = Icon::None);
    /// A button with an action of its own, which is not one of the window's commands.
    Button(const QString& text, const std::function<void()>& pressed, Look look = Look::Outlined);

    /// Opens a menu, which it owns.
    Button(const QString& text, QMenu* options, Icon icon = Icon::None);

    /// The colour of a chip.
    void setTone(Tone tone);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void checkStateSet() override;

private:
    void openMenu();
    /// Empty for an icon alone.
    QString words() const;
    bool opensMenu() const { return menu() != nullptr; }
    void paintSwitch(QPainter& painter) const;
    void paintChip(QPainter& painter) const;
    void paintIcon(QPainter& painter, const QPointF& centre, const QColor& color) const;

    Look look_;
    Icon icon_;
    Tone tone_ = Tone::Plain;
};

/// Actions of which exactly one is checked, at first the first. `owner` owns them.
QList<QAction*> exclusiveActions(QObject* owner, const QStringList& names,
                                 const std::function<void(int)>& chosen = {});

/// A row of checkable actions, as tabs or as the segments of one switch.
class ButtonRow : public QWidget {
    Q_OBJECT

public:
    ButtonRow(const QList<QAction*>& actions, Button::Look look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Button::Look look_;
};

} // namespace nq
