#include "app/window/menus.h"

#include "app/lecture/place.h"
#include "app/widgets/appearance.h"

#include <QMenu>
#include <QMenuBar>
#include <QScreen>

namespace nq {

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

    QMenu* file = fill(bar.addMenu(tr("&File")), {{NewDraft, Open, OpenLink}});
    file->addMenu(&recentFiles);
    fill(file, {{Save, SaveAs}});
    fill(file->addMenu(tr("S&hare")), {{CopyLink, CopyLectureLink, SiteAddress},
                                       {Export, SaveRecording, SaveSolutions},
                                       {CopyBoard, CopyCode, CopyForLeetCode, CopySolution}});
    fill(file, {{Quit}});

    QMenu* edit = fill(bar.addMenu(tr("&Edit")),
                       {{Undo, Redo}, {Find, FindNext, FindPrevious, ToggleComment}, {}});
    fill(edit->addMenu(tr("&Puzzle")),
         {{Hint, Judge, WatchFromHere}, {ClearBoard, NewPuzzle, ReadPosition}});

    QMenu* run = fill(bar.addMenu(tr("&Run")),
                      {{RunProgram, Stop}, {Play, PlayBackwards, Replay, Faster, Slower}});
    fill(run->addMenu(tr("&Go")),
         {{Forward, Back, Start, End, GoToStep}, {NextSolution, PreviousSolution, GoToSolution}});
    fill(run, {{Predict}, {}});
    fill(run->addMenu(tr("&Queens")),
         {{MoreQueens, FewerQueens}, {FirstSolution, AllSolutions}, {EmptyBoard}});
    QMenu* strategies = fill(run->addMenu(tr("Strateg&y")), {});
    strategies->addActions(commands.choices<Strategy>());
    strategies->addSeparator();
    strategies->addActions(commands.choices<Variant>());
    QMenu* mistakes = run->addMenu(tr("&Common Mistakes"));
    mistakes->addActions(commands.choices<Mistake>());
    fill(mistakes, {{FirstWrongStep}});

    QMenu* debug =
        fill(bar.addMenu(tr("&Debug")), {{ByLine},
                                         {StepOver, StepOverBack, StepOut, StepOutBack},
                                         {BreakOnLine, BreakOnSquare, ClearBreakpoints}});
    debug->addSeparator();
    fill(debug->addMenu(tr("L&anguage")), {})->addActions(commands.choices<Language>());
    fill(debug->addMenu(tr("St&yle")), {})->addActions(commands.choices<CodeStyle>());
    QMenu* teach =
        fill(bar.addMenu(tr("&Teach")), {{Lecture, AddSlide}, {Present, PresentFromHere}});
    teach->addMenu(&screens);
    fill(teach, {{Homework, MarkHomework, MarkPrograms, ClassResults}});

    QMenu* view = fill(bar.addMenu(tr("&View")), {});
    view->addActions(commands.choices<PageKind>());
    view->addSeparator();
    fill(view->addMenu(tr("&Beside the Board")),
         {{Panel::Code, Panel::Tree, Panel::Steps, Panel::Solutions, Panel::Notes, NoPanel},
          {Split, ShowCalls, UniqueOnly}});
    fill(view->addMenu(tr("Tr&ee")), {{Nodes, Bars}, {ShowAhead, Fit, Follow}});
    fill(view->addMenu(tr("Coord&inates")), {{CountFromOne, ColumnsFirst}});
    fill(view, {{LargerText, SmallerText, NormalText, ReducedMotion}});
    fill(view->addMenu(tr("T&heme")), {{SystemTheme, LightTheme, DarkTheme}});

    fill(bar.addMenu(tr("&Help")), {{ExampleLecture}, {Shortcuts, About}});
}

void connectAppearanceCommands(WindowState& state, QWidget& window) {
    using enum Command;
    CommandScope& commands = state.commands;
    const auto on = [&](Command command, const std::function<void(Appearance&)>& edit) {
        commands.on(command, &commands, [edit] {
            Appearance appearance = Appearance::current();
            edit(appearance);
            appearance.apply();
        });
    };
    constexpr std::array themes{SystemTheme, LightTheme, DarkTheme};
    for (std::size_t i = 0; i < themes.size(); ++i)
        on(themes[i],
           [i](Appearance& appearance) { appearance.themeChoice = static_cast<ThemeChoice>(i); });
    on(LargerText, [&state, &window](Appearance& appearance) {
        const QSize room = window.size().expandedTo(window.screen()->availableSize());
        if (appearance.textPercent < Appearance::largestTextIn(room))
            appearance.textPercent += Appearance::textStep;
        else
            state.tell(tr("This is the largest text that fits."));
    });
    on(SmallerText, [](Appearance& appearance) { appearance.textPercent -= Appearance::textStep; });
    on(NormalText, [](Appearance& appearance) { appearance.textPercent = 100; });
    on(ReducedMotion,
       [](Appearance& appearance) { appearance.reducedMotion = !appearance.reducedMotion; });
    commands[themes[static_cast<int>(Appearance::current().themeChoice)]]->setChecked(true);
    commands[ReducedMotion]->setChecked(Appearance::current().reducedMotion);
}

} // namespace nq
