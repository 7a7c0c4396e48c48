#include "app/views/watch/notes.h"

#include "app/playback/wording.h"

#include <cmath>

namespace nq {
namespace {

BoardScene sceneAt(const Problem& problem, Count step) {
    Index index(problem);
    return BoardScene::of(Moment(index.rules(), index.seek(Goal::step(step))->step()));
}

/// Every square of a small board with its value, and one diagonal picked out.
BoardScene diagonalValues(Line line) {
    constexpr Square queen{1, 2};
    BoardScene scene{.n = 4};
    for (int row = 0; row < scene.n; ++row) {
        for (int col = 0; col < scene.n; ++col) {
            const bool picked = shareLine(line, queen, {row, col});
            scene.labels.push_back(
                {{row, col}, lineValue(line, {row, col}), picked ? toneOf(line) : Tone::Plain});
            if (!picked)
                scene.excluded.add({row, col});
        }
    }
    return scene;
}

} // namespace

Notes::Notes(const Timeline& timeline) {
    addStrategy(timeline.problem().strategy);
    addWhyItWorks();
    addCost(timeline);
    addEdgeCases();
    addInterview();
    addMistakes();
}

void Notes::addStrategy(Strategy strategy) {
    const auto onEight = [&](Strategy which) {
        return link(Wording::name(which).toLower(),
                    {{.n = 8, .mode = Mode::All, .strategy = which}});
    };
    if (strategy != Strategy::Backtracking)
        section(Wording::name(strategy));
    switch (strategy) {
    case Strategy::Backtracking: break;
    case Strategy::ForwardChecking:
        paragraph(tr(
            "Plain backtracking notices a hopeless row only when it gets there. Forward checking "
            "keeps the free squares of every empty row, and lets each new queen strike out those "
            "that it attacks. If a row is left with none, the queen is taken back at once."));
        figures({sceneAt({.n = 4, .strategy = strategy}, 3),
                 sceneAt({.n = 4, .strategy = strategy}, 4)});
        paragraph(tr("It places fewer queens, and pays for each by looking at all the rows ahead. "
                     "On n = 8, compare %1 with %2.")
                      .arg(onEight(strategy), onEight(Strategy::Backtracking)));
        break;
    case Strategy::FewestOptions:
        paragraph(tr("Nothing says that rows must be filled from the top. This is forward checking "
                     "that goes next to the row with the fewest free squares, the upper one on a "
                     "tie. The numbers beside the board are those counts. If a branch is going to "
                     "fail, it fails soonest there."));
        figures({sceneAt({.n = 6, .strategy = strategy}, 4)});
        paragraph(tr("The gain can be huge: look for a first solution of n = 30 %1, and then %2.")
                      .arg(link(tr("this way"), {{.n = 30, .strategy = strategy}}),
                           link(tr("from the top"), {{.n = 30}})));
        break;
    case Strategy::MinConflicts:
        paragraph(
            tr("Local search builds no tree. It drops a queen in every row, then again and again "
               "picks an attacked queen at random and moves it to the square of its row with the "
               "fewest attackers. When that goes nowhere for a while, it starts again."));
        paragraph(
            tr("It is very fast on large boards, but it remembers nothing. So it cannot list all "
               "solutions, and on %1 it can only give up: it never proves that there is none.")
                .arg(link(tr("n = 3"), {{.n = 3, .strategy = strategy}})));
        break;
    }
}

void Notes::addWhyItWorks() {
    section(tr("Why it works"));
    paragraph(tr("<b>One queen a row.</b> Two queens in a row attack each other, and n queens need "
                 "n rows, so every row gets exactly one. Each call fills one row and hands the "
                 "rest to the next call. That is why the recursion is n deep."));
    paragraph(
        tr("<b>A diagonal is a number.</b> Going ↘ adds 1 to both r and c, so r − c stays the "
           "same. Going ↙ adds 1 to r and takes 1 from c, so r + c stays the same. A square is "
           "safe if its c, r − c and r + c are all unused: three look-ups, O(1) on any board."));
    paragraph(tr("<i>Each square's r − c on the left, and its r + c on the right:</i>"));
    figures({diagonalValues(Line::Falling), diagonalValues(Line::Rising)});
    paragraph(
        tr("<b>Leave the sets as you found them.</b> All calls share the same three sets. When a "
           "call goes on to its next column, they must describe the queens above it and no others. "
           "So each add before the recursive call has its removal after it. %1.")
            .arg(link(tr("Watch the first backtrack"), {{.n = 4}, 10})));
}

void Notes::addCost(const Timeline& timeline) {
    section(tr("Cost"));
    paragraph(tr(
        "<b>Time: O(n!)</b>, as it is usually quoted for the best, the average and the worst case. "
        "Row 0 has n columns to choose from, row 1 at most n − 1, row 2 at most n − 2, and the "
        "product is n!. It is an upper bound: the diagonals cut off most branches early."));
    const int n = timeline.problem().n;
    const QString work = tr("%1 and %2")
                             .arg(Wording::placements(timeline.known().placements),
                                  Wording::tries(timeline.known().tries));
    const double factorial = std::tgamma(n + 1);
    paragraph((timeline.complete() ? tr("Here n! is %1, and this run really takes <b>%2</b>.")
                                   : tr("Here n! is %1, and this run takes at least <b>%2</b>."))
                  .arg(n <= 15 ? grouped(std::llround(factorial))
                               : tr("about %1").arg(roughly(factorial)),
                       work));
    paragraph(tr("<b>Extra space: O(n)</b>, for n calls on the stack and at most n values in each "
                 "set. The list of boards that you return comes on top."));
}

void Notes::addEdgeCases() {
    section(tr("Edge cases"));
    paragraph(tr("%1: the only queen has nobody to attack, so there is one solution.")
                  .arg(link(tr("n = 1"), {{.n = 1}})));
    paragraph(tr("%1: any two squares share a row, a column or a diagonal, so there is none.")
                  .arg(link(tr("n = 2"), {{.n = 2}})));
    paragraph(tr("%1: the middle row needs a queen. In the centre it attacks every square. At a "
                 "side it leaves the rows above and below one square each, and those share a "
                 "column. So there is none, and the answer is an empty list.")
                  .arg(link(tr("n = 3"), {{.n = 3}})));
    std::vector<BoardScene> scenes{BoardScene::of(Queens::of({0, none})),
                                   BoardScene::of(Queens::of({none, 1, none})),
                                   BoardScene::of(Queens::of({none, 0, none}))};
    for (BoardScene& scene : scenes)
        scene.markAttackedSquares();
    figures(scenes);
}

void Notes::addInterview() {
    section(tr("For an interview"));
    paragraph(tr("<b>LeetCode 51</b> asks for every board, as rows of <code>.</code> and "
                 "<code>Q</code>. <b>LeetCode 52</b> asks only how many there are: the same "
                 "search, with a counter in place of the list, and no need to keep the queens."));
    paragraph(tr("To find %1, the function returns true from the base case, and each caller passes "
                 "that up without undoing. To find %2, the base case stores a <i>copy</i> of the "
                 "board and returns nothing, so every loop runs to its end.")
                  .arg(link(tr("one solution"), {{.n = 4}, 32}),
                       link(tr("all of them"), {{.n = 4, .mode = Mode::All}, 32})));
}

void Notes::addMistakes() {
    const auto runnable = [&](Mistake mistake) {
        return link(Wording::name(mistake), {{.n = 4, .mode = Mode::All, .mistake = mistake}});
    };
    section(tr("Common mistakes, to run"));
    paragraph(
        tr("%1, and queens with the same r − c are let through.").arg(runnable(Mistake::NoDiag)));
    paragraph(tr("%1, and the same happens with r + c.").arg(runnable(Mistake::NoAnti)));
    paragraph(tr("%1, and queens that are gone still refuse squares, until nothing is left.")
                  .arg(runnable(Mistake::NoUndo)));
    paragraph(tr("%1, and the answer is right, but a try reads O(n) squares where the sets need "
                 "three look-ups.")
                  .arg(link(tr("Scan the board for each test"), {{.n = 8}, 19, true})));
}

void Notes::section(const QString& title) {
    html += "<h3>" + title + "</h3>";
}

void Notes::paragraph(const QString& text) {
    html += "<p>" + text + "</p>";
}

void Notes::figures(const std::vector<BoardScene>& scenes) {
    QString images;
    for (const BoardScene& scene : scenes) {
        images += QStringLiteral("<img src='diagram:%1'>").arg(diagrams.size());
        diagrams.push_back(scene);
    }
    paragraph(images);
}

QString Notes::link(const QString& text, const NoteLink& target) {
    links.push_back(target);
    return QStringLiteral("<a href='link:%1'>%2</a>").arg(links.size() - 1).arg(text);
}

} // namespace nq
