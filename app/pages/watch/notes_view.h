#pragma once

#include "app/algorithms/notes.h"
#include "app/run/timeline.h"

#include <QTextBrowser>

namespace nq {

/// Shows the notes, with their diagrams drawn by the board painter.
class NotesView : public QTextBrowser {
    Q_OBJECT

public:
    explicit NotesView(const Timeline& timeline);

    QVariant loadResource(int type, const QUrl& name) override;

    /// The number of the first paragraph that is in view.
    int paragraph() const;
    void scrollToParagraph(int number);

signals:
    void linkFollowed(const nq::NoteLink& link);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rewrite();

    const Timeline& timeline_;
    Strategy strategy_{};
    /// The paragraph to keep at the top, until the person scrolls.
    std::optional<int> asked_ = 0;
    std::optional<Timeline::State> writtenFor_;
};

} // namespace nq
