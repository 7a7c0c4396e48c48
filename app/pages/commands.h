#pragma once

#include "app/algorithms/notes.h"
#include "app/lecture/slide.h"
#include "app/pages/compare/growth.h"
#include "app/pages/compare/race.h"
#include "app/widgets/layout.h"
#include "solver/completions/hint.h"
#include "solver/names.h"

#include <QAction>
#include <QActionGroup>
#include <QObject>

#include <map>
#include <typeindex>

namespace nq {

/// Everything that a person can ask of the window. command_table.cpp gives each its words and keys.
enum class Command : std::uint8_t {
    // clang-format off
    Open, Save, SaveAs, SaveSlides, Export, CopyBoard, CopyLink, OpenLink, SiteAddress, Quit,
    Play, Back, Forward, Start, End, Replay, Faster, Slower,
    PlayBackwards, PreviousSolution, NextSolution, GoToStep, Stop, MeasureOn,
    MoreQueens, FewerQueens, FirstSolution, AllSolutions, EmptyBoard, Predict,
     ByLine, StepOver, StepOverBack, StepOut, StepOutBack,
    BreakOnLine, BreakOnSquare, ClearBreakpoints, CopyCode, CopyForLeetCode,
    CountFromOne, ColumnsFirst, FirstWrongStep,
    Lecture, AddSlide, RenameSlide, UpdateSlide, EndSlideHere, BoardOnlySlide, DuplicateSlide,
    RemoveSlide, SlideEarlier, SlideLater, UndoSlides, RedoSlides, PreviousSlide, NextSlide,
    GoToSlide, GoOn, GoBack, Blank, Homework, MarkHomework, MarkPrograms, ExampleLecture,
    Watch, YourCode, Puzzles, Compare, Split, Race, Growth,
    RunProgram, NewDraft, OpenProgram, EditProgram, CheckOutput,
    SaveRecording, UndoTyping, RedoTyping, Find, FindNext, FindPrevious, ToggleComment,
    Nodes, Bars, ShowAhead, Fit, Follow, UniqueOnly, GoToSolution, CopySolution, SaveSolutions,
    Undo, Redo, Hint, Judge, NewPuzzle, ClearBoard, ReadPosition, WatchFromHere,
    Present, PresentFromHere, EndDetour, BesideNothing, BesideCode, BesideTree,
    SystemTheme, LightTheme, DarkTheme, LargerText, SmallerText, NormalText, ReducedMotion,
    Shortcuts, About,
    // clang-format on
};

/// A Command, or the command that chooses a value: a strategy, a mistake, a language or a panel.
struct CommandId {
    template <class Enum>
    CommandId(Enum id) : kind(typeid(Enum)), value(qToUnderlying(id)) {}

    std::type_index kind;
    int value;

    auto operator<=>(const CommandId&) const = default;
};

/// The screens of the window. A command works on some of them.
enum class Screen : std::uint8_t {
    Watch = 1,
    Presentation = 2,
    YourCode = 4,
    Output = 8,
    Puzzles = 16,
    Race = 32,
    Growth = 64
};
Q_DECLARE_FLAGS(Screens, Screen)
Q_DECLARE_OPERATORS_FOR_FLAGS(Screens)

/// One action for each command, shared by menus, buttons and keys. The main window owns them.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands();

    QAction* operator[](CommandId command) const { return entries_.at(command).action; }
    QList<QAction*> operator[](std::initializer_list<CommandId> commands) const;
    QList<QAction*> all() const;
    /// Those that choose among the values of one type.
    template <class Enum>
    QList<QAction*> choices() const {
        return (*this)[Enum{}]->actionGroup()->actions();
    }
    template <class Enum, class Handler>
    void onChoice(const QObject* context, Handler handler) const {
        for (const Enum value : valuesOf<Enum>())
            on(value, context, [=] { handler(value); });
    }

    template <class Context, class Handler>
    void on(CommandId command, const Context* context, Handler handler) const {
        connect((*this)[command], &QAction::triggered, context, std::move(handler));
    }

    /// For a command that means something else on other screens.
    template <class Handler>
    void on(CommandId command, Screens screens, const QObject* context, Handler handler) const {
        on(command, context, [=, this] {
            if (screens.testFlag(screen_))
                handler();
        });
    }

    /// Disables a command, with the reason in its tooltip. An empty reason enables it again.
    void setWhyNot(CommandId command, const QString& reason);
    /// Enables a command if the condition holds, and else gives that reason.
    void require(CommandId command, bool condition, const QString& reason) {
        setWhyNot(command, condition ? QString() : reason);
    }
    /// Words the commands about solutions, which under a mistake are only accepted boards.
    void nameFinds(bool underMistake);
    /// The check marks of pages and tabs follow this, and so does what shows on screen. While
    /// presenting, Watch becomes Presentation.
    void setScreen(Screen screen);
    void setPresenting(bool presenting);
    bool presenting() const { return presenting_; }
    Screen screen() const { return screen_; }
    /// Shows a widget only on these screens. The widget must last as long as screens change.
    QWidget* showOn(Screens screens, QWidget* widget);
    /// The window is as narrow as a phone.
    void setNarrow(bool isNarrow);
    bool isNarrow() const { return isNarrow_; }
    /// A box around the item, which shows only while the window is narrow, or only while it is not.
    QWidget* showIfNarrow(bool isNarrow, Item item) const;
    /// In a narrow window, a row becomes a column.
    QBoxLayout* stackIfNarrow(QBoxLayout* row) const;
    /// Gives a widget the keyboard focus whenever one of these screens comes up.
    void focusOn(Screens screens, QWidget* widget) const;

signals:
    void screenChanged();
    void narrowChanged(bool isNarrow);

private:
    struct Entry {
        QAction* action = nullptr;
        Screens screens;
        QString whyNot;
    };

    void addFileCommands();
    void addLectureCommands();
    void addRunCommands();
    void addDebugCommands();
    void addViewCommands();
    void addYourCodeCommands();
    void addPuzzleCommands();
    void connectPages();
    template <class Enum, class Values = decltype(valuesOf<Enum>())>
    void addChoices(QString (*name)(Enum), const Values& values = valuesOf<Enum>());
    QAction* add(CommandId command, Screens screens, const QString& text, const QString& keys = {},
                 const QString& buttonText = {});
    /// Makes exactly one of these checked, at first the first.
    void makeExclusive(std::initializer_list<CommandId> commands);
    void refresh(const Entry& entry) const;
    QString whyNotHere(Screens screens) const;

    std::map<CommandId, Entry> entries_;
    QList<std::pair<Screens, QWidget*>> shownOn_;
    Screen screen_ = Screen::Watch;
    bool presenting_ = false;
    bool isNarrow_ = false;
    /// The tab that each page last showed.
    Screen yourCodeTab_ = Screen::YourCode;
    Screen compareTab_ = Screen::Race;
};

} // namespace nq
