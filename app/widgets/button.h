#pragma once

#include <QAction>
#include <QPainter>
#include <QToolButton>

#include <functional>

namespace nq {

enum class Icon : std::uint8_t {
    None,
    Start,
    Back,
    /// Shows "pause" while its action is checked, as does the next.
    Play,
    PlayBackwards,
    Forward,
    End,
    PreviousSolution,
    NextSolution,
};

/// The button of an action. Enter presses it, since Space belongs to Play.
class Button : public QToolButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Outlined, Primary, Quiet, Tab, Segment };

    explicit Button(QAction* action, Look look = Look::Outlined, Icon icon = Icon::None);
    /// For what is no command of the whole window.
    Button(const QString& text, const std::function<void()>& pressed, Look look = Look::Outlined);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintIcon(QPainter& painter, const QColor& color) const;

    Look look_;
    Icon icon_;
};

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
