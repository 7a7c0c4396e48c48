// The words and keys of every command, and the screens on which it works.
#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/pages/commands.h"

#include <QActionGroup>

namespace nq {
namespace {

constexpr Screens watching = Screen::Watch | Screen::Presentation;
constexpr Screens stepping = watching | Screen::YourCode;
constexpr Screens ourSearches = watching | Screen::Race;
constexpr Screens playing = stepping | Screen::Race;
/// Those that are about the run of the Watch page.
constexpr Screens withTheRun = ourSearches | Screen::Growth;
/// Those that a slide can show.
constexpr Screens onSlides = withTheRun | Screen::Puzzles | Screen::YourCode;
constexpr Screens anywhere = onSlides | Screen::Output;

/// By nameFinds().
const QString namedLater;

} // namespace

template <class Enum, class Values>
void Commands::addChoices(QString (*name)(Enum), const Values& values) {
    auto* group = new QActionGroup(this);
    for (const Enum value : values)
        group->addAction(add(value, watching, name(value)))->setCheckable(true);
}

void Commands::addFileCommands() {
    using enum Command;
    add(Open, anywhere, tr("&Open…"), "Ctrl+O");
    add(Save, onSlides, tr("&Save"), "Ctrl+S");
    add(SaveAs, onSlides, tr("Save &As…"), "Ctrl+Shift+S");
    add(SaveSlides, Screen::YourCode, tr("Save the S&lides"));
    add(Export, onSlides, tr("&Export…"), "Ctrl+E");
    add(CopyBoard, watching | Screen::Puzzles, tr("&Copy the Board as an Image"), "Ctrl+Shift+C");
    add(CopyLink, anywhere, tr("Copy Lin&k"), "Ctrl+K");
    add(OpenLink, anywhere, tr("Open a L&ink…"));
    add(SiteAddress, anywhere, tr("Address for Links…"));
    add(Quit, anywhere, tr("&Quit"), "Ctrl+Q")->setMenuRole(QAction::QuitRole);

    add(Shortcuts, anywhere, tr("&Keyboard Shortcuts"), "F1");
    add(About, anywhere, tr("&About"))->setMenuRole(QAction::AboutRole);
}

void Commands::addLectureCommands() {
    using enum Command;
    add(Lecture, anywhere, tr("Show the S&lides"), "Ctrl+L", tr("Lecture"))->setCheckable(true);
    add(AddSlide, onSlides, tr("&Add a Slide of This…"), "Ctrl+B", tr("+ Slide"));
    add(RenameSlide, onSlides, tr("Its Title a&nd Text…"), "F2");
    add(UpdateSlide, onSlides, tr("&Update It from the Screen"), "Ctrl+U");
    add(EndSlideHere, playing, tr("&End It at This Step"), "Ctrl+Shift+E");
    add(BoardOnlySlide, watching, tr("Show Only Its B&oard"))->setCheckable(true);
    add(DuplicateSlide, onSlides, tr("Dupli&cate It"), "Ctrl+D");
    add(RemoveSlide, onSlides, tr("&Delete It"), "Ctrl+Shift+B");
    add(SlideEarlier, onSlides, tr("Move It Earl&ier"), "Alt+Up");
    add(SlideLater, onSlides, tr("&Move It Later"), "Alt+Down");
    add(UndoSlides, onSlides, tr("Undo the Last Change"));
    add(RedoSlides, onSlides, tr("&Redo It"));
    add(PreviousSlide, onSlides, tr("Pre&vious Slide"), "Shift+B; Ctrl+PgUp");
    add(NextSlide, onSlides, tr("Ne&xt Slide"), "B; Ctrl+PgDown");
    add(GoToSlide, onSlides, tr("&Go to Slide…"), "G", tr("Go to slide…"));
    add(GoOn, onSlides, tr("Go On: a Step, or to the Next Slide"), "PgDown", tr("Next"));
    add(GoBack, onSlides, tr("Go Back"), "PgUp", tr("Back"));
    add(Blank, onSlides, tr("&Blank the Screen"), ".", tr("Blank"))->setCheckable(true);
    add(Homework, onSlides, tr("&Homework…"));
    add(MarkHomework, anywhere, tr("Mark Home&work…"));
    add(MarkPrograms, anywhere, tr("Mar&k a Class's Programs…"));
    add(ExampleLecture, anywhere, tr("An Example &Lecture"));
}

void Commands::addRunCommands() {
    using enum Command;
    add(Play, playing, tr("&Play or Pause"), "Space")->setCheckable(true);
    add(PlayBackwards, stepping, tr("Play Back&wards"), "Shift+Space")->setCheckable(true);
    add(Back, playing, tr("Step &Back"), "Left");
    add(Forward, playing, tr("Step &Forward"), "Right");
    add(Start, playing, tr("Go to the &Start"), "Home");
    add(End, playing, tr("Go to the &End"), "End");
    add(Replay, playing, tr("&Replay"), "R");
    add(Faster, playing, tr("F&aster"), "+; =");
    add(Slower, playing, tr("S&lower"), "-");
    add(PreviousSolution, stepping, namedLater, "Shift+N");
    add(NextSolution, stepping, namedLater, "N");
    add(GoToStep, stepping, tr("&Go to Step…"), "Ctrl+G");
    add(GoToSolution, Screen::Watch, namedLater, "Ctrl+Shift+G");
    add(Stop, anywhere, tr("St&op or Leave"), "Esc", tr("Stop"));
    add(MeasureOn, ourSearches, tr("Go On &Measuring"), {}, tr("Go on"));
    add(MoreQueens, withTheRun, tr("&More Queens"), "]");
    add(FewerQueens, withTheRun, tr("&Fewer Queens"), "[");
    add(FirstSolution, withTheRun, ProblemWording::name(Mode::First), "Shift+A");
    add(AllSolutions, withTheRun, ProblemWording::name(Mode::All), "A");
    makeExclusive({FirstSolution, AllSolutions});
    std::vector<Strategy> strategies;
    for (const Algorithm& algorithm : algorithms())
        strategies.push_back(algorithm.strategy);
    addChoices<Strategy>(ProblemWording::name, strategies);
    addChoices<Variant>(ProblemWording::name, std::array{Variant::Textbook, Variant::Greedy});
    add(EmptyBoard, ourSearches, tr("Back to the &Empty Board"), {}, tr("Back to the empty board"));
    add(Predict, watching, tr("&Predict"), "P")->setCheckable(true);
}

void Commands::addDebugCommands() {
    using enum Command;
    add(ByLine, stepping, tr("Step by &Line"), "L", tr("By line"))->setCheckable(true);
    add(StepOver, stepping, tr("Step &Over"), "O", tr("Over"));
    add(StepOverBack, stepping, tr("Step O&ver Backwards"), "Shift+O");
    add(StepOut, stepping, tr("Step O&ut"), "U", tr("Out"));
    add(StepOutBack, stepping, tr("Step Ou&t Backwards"), "Shift+U");
    add(BreakOnLine, stepping, tr("&Breakpoint on This Line"), "F9");
    add(BreakOnSquare, watching, tr("Breakpoint on This &Square"), "Shift+F9");
    add(ClearBreakpoints, stepping, tr("&Clear Breakpoints"), "Ctrl+Shift+F9");
    add(CopyCode, stepping, tr("Copy the &Program"));
    add(CopyForLeetCode, watching, tr("Copy Our Solution for LeetCo&de"));
    addChoices<Language>(CodeOptions::name);
    addChoices<CodeStyle>(CodeOptions::name);
    add(CountFromOne, anywhere, tr("Count from &1"))->setCheckable(true);
    add(ColumnsFirst, anywhere, tr("Fill &Columns, from the Left"))->setCheckable(true);
    addChoices<Mistake>(ProblemWording::name);

    add(FirstWrongStep, watching, tr("Go to the first &wrong step"), "W", tr("First wrong step"));
}

void Commands::addViewCommands() {
    using enum Command;
    add(Watch, anywhere, tr("&Watch"), "Ctrl+1");
    add(YourCode, anywhere, tr("&Your code"), "Ctrl+2");
    add(Puzzles, anywhere, tr("Pu&zzles"), "Ctrl+3");
    add(Compare, anywhere, tr("Co&mpare"), "Ctrl+4");
    makeExclusive({Watch, YourCode, Puzzles, Compare});
    add(Panel::Code, Screen::Watch, tr("&Code"), "Alt+1");
    add(Panel::Tree, Screen::Watch, tr("T&ree"), "Alt+2");
    add(Panel::Steps, Screen::Watch, tr("&Steps"), "Alt+3");
    add(Panel::Solutions, Screen::Watch, namedLater, "Alt+4");
    add(Panel::Notes, Screen::Watch, tr("&Notes"), "Alt+5");
    makeExclusive({Panel::Code, Panel::Tree, Panel::Steps, Panel::Solutions, Panel::Notes});
    add(Split, Screen::Watch, tr("Two Panels at Once"), "S")->setCheckable(true);

    add(Race, Screen::Race | Screen::Growth, tr("Race"), "Alt+1");
    add(Growth, Screen::Race | Screen::Growth, tr("Growth"), "Alt+2");
    makeExclusive({Race, Growth});

    add(Nodes, watching, tr("Tree as &Nodes"), {}, tr("Nodes"));
    add(Bars, watching, tr("Tree as &Bars"), {}, tr("Bars"));
    makeExclusive({Nodes, Bars});
    add(ShowAhead, watching, tr("Show What Lies &Ahead"))->setCheckable(true);
    add(Fit, watching, tr("&Fit the Tree"), "F");
    add(Follow, watching, tr("F&ollow the Search"), "Shift+F")->setCheckable(true);
    (*this)[Follow]->setChecked(true);
    add(UniqueOnly, Screen::Watch, tr("&Unique Solutions Only"))->setCheckable(true);
    add(CopySolution, Screen::Watch, namedLater);
    add(SaveSolutions, Screen::Watch, namedLater);

    add(Present, anywhere, tr("&Present"), "F5")->setCheckable(true);
    add(PresentFromHere, anywhere, tr("Present &from This Slide"), "Shift+F5", tr("Present"));
    add(EndDetour, anywhere, tr("Back from &the Detour"), "Backspace", tr("Back to the slide"));
    add(BesideNothing, Screen::Presentation, tr("With calls"), "Alt+1");
    add(BesideCode, Screen::Presentation, tr("With code"), "Alt+2");
    add(BesideTree, Screen::Presentation, tr("With tree"), "Alt+3");
    makeExclusive({BesideNothing, BesideCode, BesideTree});
    add(SystemTheme, anywhere, tr("&System"));
    add(LightTheme, anywhere, tr("&Light"));
    add(DarkTheme, anywhere, tr("&Dark"));
    makeExclusive({SystemTheme, LightTheme, DarkTheme});
    add(LargerText, anywhere, tr("&Larger Text"), "Ctrl++; Ctrl+=");
    add(SmallerText, anywhere, tr("Sm&aller Text"), "Ctrl+-");
    add(NormalText, anywhere, tr("Normal Te&xt"), "Ctrl+0");
    add(ReducedMotion, anywhere, tr("Re&duced Motion"))->setCheckable(true);
}

void Commands::nameFinds(bool underMistake) {
    const auto name = [&](CommandId command, const QString& solution, const QString& accepted) {
        const Entry& entry = entries_.at(command);
        entry.action->setText(underMistake ? accepted : solution);
        refresh(entry);
    };
    using enum Command;
    name(PreviousSolution, tr("Pre&vious Solution"), tr("Pre&vious Accepted Board"));
    name(NextSolution, tr("&Next Solution"), tr("&Next Accepted Board"));
    name(GoToSolution, tr("Go &to Solution…"), tr("Go &to Accepted Board…"));
    name(CopySolution, tr("Copy This So&lution"), tr("Copy This Accepted &Board"));
    name(SaveSolutions, tr("Save All Solut&ions…"), tr("Save A&ll Accepted Boards…"));
    name(Panel::Solutions, tr("S&olutions"), tr("Accepted b&oards"));
}

void Commands::addYourCodeCommands() {
    using enum Command;
    add(RunProgram, Screen::YourCode, tr("Run &Your Program"), "Ctrl+Return; Ctrl+R", tr("Run"));
    add(NewDraft, Screen::YourCode, tr("&New Draft"), "Ctrl+N");
    add(OpenProgram, Screen::YourCode, tr("Open &Your Program…"), "Ctrl+Shift+O", tr("Open…"));
    add(SaveRecording, Screen::YourCode, tr("Save It with Its Recor&ding…"));
    add(EditProgram, Screen::YourCode | Screen::Output, tr("Back to the Program"), "Alt+1",
        tr("Back to the program"));
    add(CheckOutput, Screen::YourCode | Screen::Output, tr("Only a Program's Output"), "Alt+2");
    add(UndoTyping, Screen::YourCode, tr("&Undo"), "Ctrl+Z");
    add(RedoTyping, Screen::YourCode, tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y");
    add(Find, Screen::YourCode, tr("&Find…"), "Ctrl+F");
    add(FindNext, Screen::YourCode, tr("Find Ne&xt"), "F3");
    add(FindPrevious, Screen::YourCode, tr("Find Pre&vious"), "Shift+F3");
    add(ToggleComment, Screen::YourCode, tr("Toggle Co&mment"), "Ctrl+/");
}

void Commands::addPuzzleCommands() {
    using enum Command;
    add(Undo, Screen::Puzzles, tr("&Undo"), "Ctrl+Z");
    add(Redo, Screen::Puzzles, tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y");
    add(Hint, Screen::Puzzles, tr("&Hint"), "H");
    add(Judge, Screen::Puzzles, tr("Can It &Be Completed?"), "C", tr("Can it be completed?"));
    add(NewPuzzle, Screen::Puzzles, tr("&New Puzzle"), "Ctrl+N", tr("New puzzle"));
    add(ClearBoard, Screen::Puzzles, tr("&Clear the Board"), {}, tr("Clear"));
    add(ReadPosition, Screen::Puzzles, tr("&Paste or Open a Position…"), "Ctrl+V",
        tr("Paste or open…"));
    add(WatchFromHere, Screen::Puzzles, tr("&Watch the Search from Here"), "Ctrl+Return",
        tr("Watch the search from here"));
}

} // namespace nq
