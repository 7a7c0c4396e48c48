// The words and keys of every command.
#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/pages/commands.h"

#include <QActionGroup>

namespace nq {
template <class Enum, class Values>
void Commands::addChoices(QString (*name)(Enum), const Values& values) {
    auto* group = new QActionGroup(this);
    for (const Enum value : values)
        group->addAction(add(value, name(value)))->setCheckable(true);
}

void Commands::addFileCommands() {
    using enum Command;
    add(Open, tr("&Open…"), "Ctrl+O");
    add(OpenLink, tr("Open a &Link…"));
    add(Save, tr("&Save"), "Ctrl+S");
    add(SaveAs, tr("Save &As…"), "Ctrl+Shift+S");
    add(CopyLink, tr("Copy a Lin&k to This Screen"), "Ctrl+K");
    add(CopyLectureLink, tr("Copy a Link to the Le&cture"), "Ctrl+Shift+K");
    add(SiteAddress, tr("Set the &Web Address for Links…"));
    add(Export, tr("&Export as a Picture, PDF or Web Page…"), "Ctrl+E");
    add(SaveRecording, tr("Export the Program with Its &Recording…"));
    add(SaveSolutions, tr("Export All Solut&ions…"));
    add(CopyBoard, tr("Copy &the Board as an Image"), "Ctrl+Shift+C");
    add(CopyCode, tr("Copy the &Program"));
    add(CopyForLeetCode, tr("Copy Our Solution for LeetCo&de"));
    add(CopySolution, tr("Copy This So&lution"));
    add(Quit, tr("&Quit"), "Ctrl+Q")->setMenuRole(QAction::QuitRole);

    add(Shortcuts, tr("&Keyboard Shortcuts"), "F1");
    add(About, tr("&About"))->setMenuRole(QAction::AboutRole);
}

void Commands::addLectureCommands() {
    using enum Command;
    add(Lecture, tr("Show the S&lides"), "Ctrl+L", tr("Lecture"))->setCheckable(true);
    add(AddSlide, tr("&Add a Slide of This…"), "Ctrl+B", tr("+ Slide"));
    add(RenameSlide, tr("Edit the Slide's &Words…"), "F2");
    add(UpdateSlide, tr("&Update the Slide from the Screen"), "Ctrl+U");
    add(EndSlideHere, tr("&End the Slide at This Step"), "Ctrl+Shift+E");
    add(DuplicateSlide, tr("Dupli&cate the Slide"), "Ctrl+D");
    add(RemoveSlide, tr("&Delete the Slide"), "Ctrl+Shift+B");
    add(SlideEarlier, tr("Move the Slide Earl&ier"), "Alt+Up");
    add(SlideLater, tr("&Move the Slide Later"), "Alt+Down");
    add(PreviousSlide, tr("Pre&vious Slide"), "Shift+PgUp; Ctrl+PgUp");
    add(NextSlide, tr("Ne&xt Slide"), "Shift+PgDown; Ctrl+PgDown");
    add(GoToSlide, tr("&Go to Slide…"), "G");
    add(GoOn, tr("Go to the Next Step or Slide"), "PgDown", tr("Next"));
    add(GoBack, tr("Go to the Previous Step or Slide"), "PgUp", tr("Back"));
    add(Present, tr("&Present"), "F5")->setCheckable(true);
    add(PresentFromHere, tr("Present &from This Slide"), "Shift+F5", tr("Present"));
    add(EndDetour, tr("Go Back to the Slide"), "Backspace", tr("Back to the slide"));
    add(Blank, tr("&Blank the Screen"), "B; .", tr("Blank"))->setCheckable(true);
    add(Homework, tr("&Homework…"));
    add(MarkHomework, tr("Mark Home&work…"));
    add(MarkPrograms, tr("Mar&k a Class's Programs…"));
    add(ClassResults, tr("Show the Class's &Results"), {}, tr("Back to the class's results"));
    add(ExampleLecture, tr("An Example &Lecture"));
}

void Commands::addRunCommands() {
    using enum Command;
    add(Play, tr("&Play or Pause"), "Space")->setCheckable(true);
    add(PlayBackwards, tr("Play Back&wards"), "Shift+Space")->setCheckable(true);
    add(Back, tr("Step &Back"), "Left");
    add(Forward, tr("Step &Forward"), "Right");
    add(Start, tr("Go to the &Start"), "Home");
    add(End, tr("Go to the &End"), "End");
    add(Replay, tr("&Replay"), "R");
    add(Faster, tr("F&aster"), "+; =");
    add(Slower, tr("S&lower"), "-");
    add(PreviousSolution, tr("Pre&vious Solution"), "Shift+N");
    add(NextSolution, tr("&Next Solution"), "N");
    add(GoToStep, tr("&Go to Step…"), "Ctrl+G");
    add(GoToSolution, tr("Go &to Solution…"), "Ctrl+Shift+G");
    add(Stop, tr("St&op"), "Esc", tr("Stop"));

    add(MoreQueens, tr("&More Queens"), "]");
    add(FewerQueens, tr("&Fewer Queens"), "[");
    add(FirstSolution, ProblemWording::name(Mode::First), "Shift+A");
    add(AllSolutions, ProblemWording::name(Mode::All), "A");
    makeExclusive({FirstSolution, AllSolutions});
    std::vector<Strategy> strategies;
    for (const Algorithm& algorithm : algorithms())
        strategies.push_back(algorithm.strategy);
    addChoices<Strategy>(ProblemWording::name, strategies);
    addChoices<Variant>(ProblemWording::name, std::array{Variant::Textbook, Variant::Greedy});
    add(EmptyBoard, tr("Back to the &Empty Board"), {}, tr("Back to the empty board"));
    add(Predict, tr("Pre&dict"), "P")->setCheckable(true);
}

void Commands::addDebugCommands() {
    using enum Command;
    add(ByLine, tr("Step by &Line"), "L", tr("By line"))->setCheckable(true);
    add(StepOver, tr("Step &Over"), "O", tr("Over"));
    add(StepOverBack, tr("Step O&ver Backwards"), "Shift+O");
    add(StepOut, tr("Step O&ut"), "U", tr("Out"));
    add(StepOutBack, tr("Step Ou&t Backwards"), "Shift+U");
    add(BreakOnLine, tr("&Breakpoint on This Line"), "F9");
    add(BreakOnSquare, tr("Breakpoint on This &Square"), "Shift+F9");
    add(ClearBreakpoints, tr("&Clear Breakpoints"), "Ctrl+Shift+F9");
    addChoices<Language>(CodeOptions::name);
    addChoices<CodeStyle>(CodeOptions::name);
    add(CountFromOne, tr("Count from &1"))->setCheckable(true);
    add(ColumnsFirst, tr("Fill &Columns, from the Left"))->setCheckable(true);
    addChoices<Mistake>(ProblemWording::name);

    add(FirstWrongStep, tr("Go to the First &Wrong Step"), "W", tr("First wrong step"));
}

void Commands::addViewCommands() {
    using enum Command;
    add(Panel::Code, tr("&Code"), "Alt+1");
    add(Panel::Tree, tr("T&ree"), "Alt+2");
    add(Panel::Steps, tr("&Steps"), "Alt+3");
    add(Panel::Solutions, tr("S&olutions"), "Alt+4");
    add(Panel::Notes, tr("&Notes"), "Alt+5");
    add(NoPanel, tr("No &Panel"), "Alt+0", tr("Board"));
    makeExclusive(
        {Panel::Code, Panel::Tree, Panel::Steps, Panel::Solutions, Panel::Notes, NoPanel});
    add(Split, tr("&Two Panels at Once"), "S")->setCheckable(true);
    add(ShowCalls, tr("Calls &Beside the Board"))->setCheckable(true);
    add(FirstView, tr("This Page's First View"), "Alt+1");
    add(SecondView, tr("This Page's Second View"), "Alt+2");
    add(Nodes, tr("Tree as &Nodes"), {}, tr("Nodes"));
    add(Bars, tr("Tree as &Bars"), {}, tr("Bars"));
    makeExclusive({Nodes, Bars});
    add(ShowAhead, tr("Show What Lies &Ahead"))->setCheckable(true);
    add(Fit, tr("&Fit the Tree"), "F");
    add(Follow, tr("F&ollow the Search"), "Shift+F")->setCheckable(true);
    (*this)[Follow]->setChecked(true);
    add(UniqueOnly, tr("&Unique Solutions Only"))->setCheckable(true);

    add(SystemTheme, tr("&System"));
    add(LightTheme, tr("&Light"));
    add(DarkTheme, tr("&Dark"));
    makeExclusive({SystemTheme, LightTheme, DarkTheme});
    add(LargerText, tr("&Larger Text"), "Ctrl++; Ctrl+=");
    add(SmallerText, tr("Sm&aller Text"), "Ctrl+-");
    add(NormalText, tr("Normal Te&xt"), "Ctrl+0");
    add(ReducedMotion, tr("Re&duced Motion"))->setCheckable(true);
}

void Commands::addEditCommands() {
    using enum Command;
    add(Undo, tr("&Undo"), "Ctrl+Z");
    add(Redo, tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y");
    add(RunProgram, tr("Run &Your Program"), "Ctrl+Return; Ctrl+R", tr("Run"));
    add(NewDraft, tr("&New Draft"), "Alt+N; Ctrl+N");
    add(Find, tr("&Find…"), "Ctrl+F");
    add(FindNext, tr("Find Ne&xt"), "F3");
    add(FindPrevious, tr("Find Pre&vious"), "Shift+F3");
    add(ToggleComment, tr("Toggle Co&mment"), "Ctrl+/");
    add(Hint, tr("&Hint"), "H");
    add(Judge, tr("Can It &Be Completed?"), "C", tr("Can it be completed?"));
    add(NewPuzzle, tr("&New Puzzle"), "Alt+N; Ctrl+N", tr("New puzzle"));
    add(ClearBoard, tr("&Clear the Board"), {}, tr("Clear"));
    add(ReadPosition, tr("&Paste or Open a Position…"), "Ctrl+V", tr("Paste or open…"));
    add(WatchFromHere, tr("&Watch the Search from Here"), "Ctrl+Return",
        tr("Watch the search from here"));
}

} // namespace nq
