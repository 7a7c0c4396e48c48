#pragma once

#include "app/pages/commands.h"
#include "app/widgets/live_label.h"
#include "solver/problem.h"

#include <QWidget>

namespace nq {

class Button;
class NumberBox;

/// The controls and commands that choose n and the mode.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    /// In a compact window the mode is chosen from a menu, which also offers `more`.
    explicit ProblemBar(CommandScope& commands, const QList<QAction*>& more = {});

    void display(const Problem& problem);

signals:
    void chosen(const nq::Problem& problem);

private:
    CommandScope& commands_;
    NumberBox* n_;
    Button* mode_ = nullptr;
    Problem problem_;
};

/// Shows only while the run does not start from the empty board.
class StartBanner : public Banner {
    Q_OBJECT

public:
    explicit StartBanner(const CommandScope& commands);

    void display(const Problem& problem);
};

} // namespace nq
