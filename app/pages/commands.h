#pragma once

#include "app/algorithms/notes.h"
#include "app/lecture/slide.h"
#include "app/pages/compare/race.h"
#include "solver/completions/hint.h"
#include "solver/names.h"

#include <QAction>
#include <QActionGroup>
#include <QObject>

#include <map>
#include <typeindex>

namespace nq {

class CommandScope;

/// Everything that a person can ask of the window. command_table.cpp gives each its words and keys.
enum class Command : std::uint8_t {
    // clang-format off
    Open, OpenLink, Save, SaveAs, Quit,
    CopyLink, CopyLectureLink, SiteAddress, Export, SaveRecording, SaveSolutions,
    CopyBoard, CopyCode, CopyForLeetCode, CopySolution,
    Undo, Redo, Find, FindNext, FindPrevious, ToggleComment,
    Play, Back, Forward, Start, End, Replay, Faster, Slower,
    PlayBackwards, PreviousSolution, NextSolution, GoToStep, GoToSolution, Stop,
    MoreQueens, FewerQueens, FirstSolution, AllSolutions, EmptyBoard, Predict, FirstWrongStep,
    ByLine, StepOver, StepOverBack, StepOut, StepOutBack,
    BreakOnLine, BreakOnSquare, ClearBreakpoints, CountFromOne, ColumnsFirst,
    Lecture, AddSlide, RenameSlide, UpdateSlide, EndSlideHere, DuplicateSlide, RemoveSlide,
    SlideEarlier, SlideLater, PreviousSlide, NextSlide, GoToSlide, GoOn, GoBack,
    Present, PresentFromHere, EndDetour, Blank,
    Homework, MarkHomework, MarkPrograms, ClassResults, ExampleLecture,
    FirstView, SecondView, NoPanel, Split, ShowCalls, UniqueOnly, Nodes, Bars, ShowAhead, Fit, Follow,
    RunProgram, NewDraft, Hint, Judge, NewPuzzle, ClearBoard, ReadPosition, WatchFromHere,
    SystemTheme, LightTheme, DarkTheme, LargerText, SmallerText, NormalText, ReducedMotion,
    Shortcuts, About,
    // clang-format on
};

/// A Command, or the command that chooses a value: a page, a panel, a strategy and so on.
struct CommandId {
    template <class Enum>
    CommandId(Enum id) : kind(typeid(Enum)), value(qToUnderlying(id)) {}

    std::type_index kind;
    int value;

    auto operator<=>(const CommandId&) const = default;
};

/// One action for each command, shared by menus, buttons and keys. It does nothing itself: it hands
/// each command to the foremost active scope that has it, and is disabled if there is none.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands();

    QAction* add(CommandId command, const QString& text, const QString& keys = {},
                 const QString& buttonText = {});

    QAction* operator[](CommandId command) const { return entries_.at(command).action; }
    QList<QAction*> operator[](std::initializer_list<CommandId> commands) const;
    QList<QAction*> all() const { return findChildren<QAction*>(Qt::FindDirectChildrenOnly); }
    /// The actions that choose among the values of one type.
    template <class Enum>
    QList<QAction*> choices() const {
        return (*this)[Enum{}]->actionGroup()->actions();
    }

private:
    friend class CommandScope;

    struct Entry {
        QAction* action = nullptr;
        QString text;
    };

    void addFileCommands();
    void addLectureCommands();
    void addRunCommands();
    void addDebugCommands();
    void addViewCommands();
    void addEditCommands();
    template <class Enum, class Values = decltype(valuesOf<Enum>())>
    void addChoices(QString (*name)(Enum), const Values& values = valuesOf<Enum>());
    /// Makes exactly one of these checked, at first the first.
    void makeExclusive(std::initializer_list<CommandId> commands);

    /// The foremost active scope that has it, or else one that is not active; null if none has.
    const CommandScope* scopeOf(CommandId command) const;
    void refresh(CommandId command) const;

    std::map<CommandId, Entry> entries_;
    std::vector<const CommandScope*> scopes_;
};

/// What commands do, and how they look, in one part of the window: on a page, in the strip of
/// slides, in a presentation. That part owns it, and makes it active while it is in use.
class CommandScope : public QObject {
    Q_OBJECT

public:
    /// Where two active scopes have a command, the later rank gets it.
    enum class Rank : std::uint8_t { Window, Page, Slides, Presentation };

    CommandScope(Commands& commands, Rank rank);
    ~CommandScope() override;

    QAction* operator[](CommandId command) const { return commands_[command]; }
    QList<QAction*> operator[](std::initializer_list<CommandId> commands) const {
        return commands_[commands];
    }
    template <class Enum>
    QList<QAction*> choices() const {
        return commands_.choices<Enum>();
    }

    /// The handler may take whether the command is checked.
    template <class Context, class Handler>
    void on(CommandId command, const Context* context, Handler handler) {
        connect(&offer(command).trigger, &QAction::triggered, context, std::move(handler));
        commands_.refresh(command);
    }
    template <class Enum, class Handler>
    void onChoice(const QObject* context, Handler handler) {
        for (const Enum value : valuesOf<Enum>())
            on(value, context, [=] { handler(value); });
    }
    /// These commands then do in this scope what they do in the other.
    void borrow(CommandScope& other, std::initializer_list<CommandId> commands);
    /// Does what the command means here, if it means anything and is enabled.
    void run(CommandId command) const;

    /// Disables a command, with the reason in its tooltip. An empty reason enables it again.
    void setWhyNot(CommandId command, const QString& reason) {
        change(command, &Offer::whyNot, reason);
    }
    /// Enables a command if the condition holds, and else gives that reason.
    void require(CommandId command, bool condition, const QString& reason) {
        setWhyNot(command, condition ? QString() : reason);
    }
    /// For a command that several scopes have.
    void setChecked(CommandId command, bool isChecked);
    /// An empty text stands for the usual one.
    void setText(CommandId command, const QString& text) { change(command, &Offer::text, text); }

    bool isActive() const { return isActive_; }
    void setActive(bool isActive);
    /// The tooltip of a command that no active scope has, as in "This is for the Watch page."
    void setWhyInactive(const QString& reason);

signals:
    void activeChanged(bool isActive);

private:
    friend class Commands;

    struct Offer {
        /// Only its signal is used.
        QAction trigger;
        QString text, whyNot;
        std::optional<bool> isChecked;
    };

    Offer& offer(CommandId command);
    void change(CommandId command, QString Offer::*part, const QString& value);
    void refreshAll() const;

    Commands& commands_;
    Rank rank_;
    bool isActive_;
    QString whyInactive_;
    std::map<CommandId, std::shared_ptr<Offer>> offers_;
};

} // namespace nq
