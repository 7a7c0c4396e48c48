#include "app/window/menus.h"

#include "app/window/slide_strip.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>

namespace nq {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(nq::Menus)
};

/// The editor and the puzzle each have a history, and the menu opens with that of the page.
void offerUndoOfPage(QMenu& edit, const Commands& commands) {
    using enum Command;
    for (QAction* action : commands[{Undo, Redo, UndoTyping, RedoTyping}])
        edit.removeAction(action);
    edit.insertActions(edit.actions().constFirst(), commands.screen() == Screen::YourCode
                                                        ? commands[{UndoTyping, RedoTyping}]
                                                        : commands[{Undo, Redo}]);
}

} // namespace

void fillMenuBar(QMenuBar& bar, const Commands& commands, QMenu& recentFiles, QMenu& screens) {
    using enum Command;
    const auto fill = [&](QMenu* menu,
                          std::initializer_list<std::initializer_list<CommandId>> groups) {
        // A tooltip is where a disabled command gives its reason.
        menu->setToolTipsVisible(true);
        for (const auto& group : groups) {
            menu->addSeparator();
            menu->addActions(commands[group]);
        }
        return menu;
    };

    QMenu* file = fill(bar.addMenu(Menus::tr("&File")), {{Open}});
    file->addMenu(&recentFiles);
    fill(file, {{Save, SaveAs, SaveSlides},
                {NewDraft, OpenProgram, SaveRecording},
                {Export, CopyBoard, CopyCode, CopyForLeetCode, CopySolution, SaveSolutions},
                {CopyLink, OpenLink, SiteAddress},
                {Quit}});

    QMenu* edit =
        fill(bar.addMenu(Menus::tr("&Edit")), {{Find, FindNext, FindPrevious, ToggleComment},
                                               {Hint, Judge, ClearBoard, NewPuzzle, ReadPosition},
                                               {WatchFromHere}});
    offerUndoOfPage(*edit, commands);
    QObject::connect(&commands, &Commands::screenChanged, edit,
                     [edit, &commands] { offerUndoOfPage(*edit, commands); });

    QMenu* run =
        fill(bar.addMenu(Menus::tr("&Run")), {{RunProgram},
                                              {Play, PlayBackwards, Replay, Faster, Slower},
                                              {Forward, Back, Start, End, GoToStep},
                                              {NextSolution, PreviousSolution, GoToSolution},
                                              {Predict, Stop, MeasureOn}});
    run->addSeparator();
    fill(run->addMenu(Menus::tr("&Queens")),
         {{MoreQueens, FewerQueens}, {FirstSolution, AllSolutions}, {EmptyBoard}});
    QMenu* strategies = fill(run->addMenu(Menus::tr("Strateg&y")), {});
    strategies->addActions(commands.choices<Strategy>());
    strategies->addSeparator();
    strategies->addActions(commands.choices<Variant>());
    QMenu* mistakes = run->addMenu(Menus::tr("&Common Mistakes"));
    mistakes->addActions(commands.choices<Mistake>());
    fill(mistakes, {{FirstWrongStep}});

    QMenu* debug =
        fill(bar.addMenu(Menus::tr("&Debug")), {{ByLine},
                                                {StepOver, StepOverBack, StepOut, StepOutBack},
                                                {BreakOnLine, BreakOnSquare, ClearBreakpoints}});
    debug->addSeparator();
    fill(debug->addMenu(Menus::tr("L&anguage")), {})->addActions(commands.choices<Language>());
    fill(debug->addMenu(Menus::tr("St&yle")), {})->addActions(commands.choices<CodeStyle>());
    QMenu* lecture = fill(bar.addMenu(Menus::tr("&Teach")), {{Lecture, Present, PresentFromHere}});
    lecture->addMenu(&screens);
    fill(lecture, {{Blank, EndDetour, NextSlide, PreviousSlide, GoToSlide}, {AddSlide}});
    lecture->addActions(slideActions(commands));
    fill(lecture, {{Homework, MarkHomework, MarkPrograms}});

    QMenu* view = fill(bar.addMenu(Menus::tr("&View")),
                       {{Watch, YourCode, Puzzles, Compare},
                        {Panel::Code, Panel::Tree, Panel::Steps, Panel::Solutions, Panel::Notes},
                        {Split, UniqueOnly}});
    fill(view->addMenu(Menus::tr("Tr&ee")), {{Nodes, Bars}, {ShowAhead, Fit, Follow}});
    fill(view->addMenu(Menus::tr("Coord&inates")), {{CountFromOne, ColumnsFirst}});
    fill(view, {{LargerText, SmallerText, NormalText, ReducedMotion}});
    fill(view->addMenu(Menus::tr("T&heme")), {{SystemTheme, LightTheme, DarkTheme}});

    fill(bar.addMenu(Menus::tr("&Help")), {{ExampleLecture}, {Shortcuts, About}});
}

} // namespace nq
