#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/layout.h"
#include "app/views/watch/call_stack_view.h"
#include "app/views/watch/sets_view.h"

namespace nq {

/// Four running counts, each under its name.
class CountersView : public Canvas {
    Q_OBJECT

public:
    CountersView();

    void display(const Moment& moment, const Timeline& timeline);
    QString spokenValue() const override;
    QSize sizeHint() const override { return {0, em(this, 2.15)}; }

protected:
    void paint(QPainter& painter) override;

private:
    std::array<std::pair<QString, QString>, 4> counters_;
};

/// What the program holds at this moment: its sets, its call stack and its counts.
class StatePanel : public Card {
    Q_OBJECT

public:
    explicit StatePanel(Workspace& workspace);

signals:
    void queenChosen(std::optional<nq::Square> square);

private:
    void showMoment();

    Workspace& workspace_;
    SetsView* sets_;
    CallStackView* stack_;
    CountersView* counters_;
};

} // namespace nq
