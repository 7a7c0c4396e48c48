#pragma once

#include "app/course/challenge.h"
#include "app/drafts/draft_manager.h"
#include "app/widgets/layout.h"

#include <QListWidget>
#include <QTextBrowser>

namespace nq {

class Button;

/// The path of challenges, and one of them with its hints.
class ProblemPanel : public Card {
    Q_OBJECT

public:
    ProblemPanel(DraftManager& drafts, const QString& settingsFolder);

    void accept(const Challenge& challenge);
    /// Takes its draft into the editor.
    void start(const Challenge& challenge);

signals:
    /// The end of a link, to a step of Watch.
    void linkFollowed(const QString& link);
    /// A solution of ours is to be run and played.
    void solutionRequested(const nq::Starter& solution);
    void noticed(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void display(const Challenge& challenge);
    void keep(const std::function<void()>& change);
    QString html() const;

    DraftManager& drafts_;
    Progress progress_;
    const Challenge* shown_;
    /// The person's own language, which is kept while the editor has a solution of ours in another.
    Language language_;
    QListWidget* path_;
    QTextBrowser* text_;
    Button* start_;
    Button* hint_;
    Button* watch_;
};

} // namespace nq
