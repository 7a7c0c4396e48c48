#pragma once

#include "app/pages/your_code/class_marking.h"

#include <QAction>
#include <QMimeData>
#include <QWidget>

namespace nq {

/// The strip over the Your code page while it has a class: the progress, and the way back to the
/// results. It also starts the marking, and asks all that needs asking.
class ClassBar : public QWidget {
    Q_OBJECT
public:
    /// The action is checked while the results are on show.
    ClassBar(ClassMarking& marking, QAction* showsResults);

    /// The paths that were dropped or pasted, if a folder is among them.
    static QStringList offeredIn(const QMimeData& offered);
    /// Each entry of one folder, or each of several paths, is a submission.
    void mark(const QStringList& chosen);

private:
    void save();

    ClassMarking& marking_;
};

} // namespace nq
