#pragma once

#include "app/pages/commands.h"
#include "app/run/timeline.h"
#include "solver/problem.h"

#include <QWidget>

class QMimeData;

namespace nq {

class CheckTab;
class PuzzleTab;

/// The Try it page: Your board and Check my answer, and the ways from them to each other and to
/// Watch.
class TryItPage : public QWidget {
    Q_OBJECT

public:
    /// A search from a position keeps what it can of the problem that is `watched`.
    TryItPage(const Timeline& watched, Commands& commands);

    /// Reads what was dropped on the window: as a position over Your board, and else as an answer.
    void receive(const QMimeData& dropped);

signals:
    void watchRequested(const nq::Problem& problem, nq::Count step = 1);

private:
    Commands& commands_;
    PuzzleTab* puzzle_;
    CheckTab* check_;
};

} // namespace nq
