// The text of the Notes tab.
#pragma once

#include "app/paint/board_scene.h"
#include "app/playback/timeline.h"

namespace nq {

/// A run that a link in the notes sets up.
struct NoteLink {
    Problem problem;
    Count step = 1;
    bool showScan = false;
};

/// HTML in which "link:K" and "diagram:K" are places in the two lists.
struct Notes {
    Q_DECLARE_TR_FUNCTIONS(nq::Notes)

public:
    explicit Notes(const Timeline& timeline);

    QString html;
    std::vector<NoteLink> links;
    std::vector<BoardScene> diagrams;

private:
    void addStrategy(Strategy strategy);
    void addWhyItWorks();
    void addCost(const Timeline& timeline);
    void addEdgeCases();
    void addInterview();
    void addMistakes();

    void section(const QString& title);
    void paragraph(const QString& text);
    void figures(const std::vector<BoardScene>& scenes);
    QString link(const QString& text, const NoteLink& target);
};

} // namespace nq
