#pragma once

#include "solver/random.h"
#include "tests/support/window_driver.h"

#include <QDialog>

namespace nq::test {

/// Uses the whole window at random. What is on offer depends on how far background work has come,
/// so a seed alone may not repeat a run. Each action is therefore a line of text, to keep and
/// replay.
class Monkey {
public:
    explicit Monkey(int seed) : random_(seed) {}

    /// The step on show, a verb, and the verb's numbers. What follows a # is for people.
    QString choose();
    void perform(const QString& action);
    /// Waits until the action's target is there, and goes to the step that it was made at.
    void catchUpWith(const QString& action);

    WindowDriver app{{}, {1024, 640}};

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }
    QString chooseInWindow();
    QString chooseInDialog(QDialog& dialog);
    QString choosePoke();
    void paste(const QString& text);
    void runProgram(int seed);
    /// All those of the dialog that is open, or else of the window.
    QList<QWidget*> widgets() const;

    Random random_;
};

} // namespace nq::test
