#pragma once

#include "app/lecture/lecture.h"
#include "app/pages/commands.h"
#include "app/run/player.h"

#include <QMimeData>

namespace nq {

/// A student's program that the lecturer has chosen from the results of a class.
struct ChosenSubmission {
    QString author;
    Source source;
    Task task;
    /// The line of its fault, as it was marked; 0 for none.
    int line = 0;
    bool mayRunUnconfined = false;
};

/// All that the pages of one window share. The main window owns it.
class WindowState : public QObject {
    Q_OBJECT

public:
    explicit WindowState(QString folder);

    /// How squares are named.
    const Coordinates& coordinates() const { return coordinates_; }
    void setCoordinates(const Coordinates& coordinates);
    /// Calls `take` with them now, and at each change while `owner` lives.
    void followCoordinates(QObject* owner,
                           const std::function<void(const Coordinates&)>& take) const;

    /// What the race and the growth chart are about. It follows the run that is watched.
    const Problem& compared() const { return compared_; }
    void compare(const Problem& problem);

    bool isPresenting() const { return isPresenting_; }
    void setPresenting(bool isPresenting);

    void tell(const QString& notice) { emit noticed(notice); }

    Commands actions;
    /// The commands that work on every page, unless the page has its own meaning for them.
    CommandScope commands{actions, CommandScope::Rank::Window};
    Lecture lecture;
    const QString settingsFolder;
    /// The speed of play on the Watch page, in steps a second.
    double speed = Player::defaultSpeed;

signals:
    void coordinatesChanged(const nq::Coordinates& coordinates);
    void comparedChanged();
    void presentingChanged(bool isPresenting);
    /// Something to tell the person; empty when the last notice no longer holds.
    void noticed(const QString& text);
    /// A file, a folder or a text that its page cannot take, for the window to open.
    void offered(const QMimeData& data);
    void submissionChosen(const nq::ChosenSubmission& submission);

private:
    Coordinates coordinates_;
    Problem compared_{.n = 8};
    bool isPresenting_ = false;
};

} // namespace nq
