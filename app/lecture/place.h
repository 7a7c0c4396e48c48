#pragma once

#include "app/algorithms/code_options.h"
#include "app/base/json.h"
#include "app/paint/bars.h"
#include "app/review/playback/saved_program.h"
#include "app/run/target.h"

namespace nq {

enum class PageKind : std::uint8_t { Watch, Code, Puzzles, Race, Growth, Marking, Output };
/// What can stand beside the board.
enum class Panel : std::uint8_t { Code, Tree, Steps, Solutions, Notes };
enum class TreeForm : std::uint8_t { Nodes, Bars };

template <>
struct Names<PageKind> {
    static constexpr std::array list{"watch",  "code",    "puzzles", "race",
                                     "growth", "marking", "output"};
};
template <>
struct Names<Panel> {
    static constexpr std::array list{"code", "tree", "steps", "solutions", "notes"};
};
template <>
struct Names<TreeForm> {
    static constexpr std::array list{"nodes", "bars"};
};

struct TreeView {
    TreeForm form = TreeForm::Nodes;
    /// The steps that the bars are zoomed in on.
    std::optional<StepSpan> zoom;
    bool showsAhead = false;

    bool operator==(const TreeView&) const = default;
};

/// All that is on screen. A slide, a link, a saved run and the settings each hold one.
struct Place {
    /// How a page looks until somebody changes it.
    static Place usual(PageKind page);

    /// Both show the same run, race, chart, puzzle or recording, at whatever step.
    bool hasSubjectOf(const Place& other) const {
        return page == other.page && problem == other.problem && recording == other.recording;
    }
    /// The panels beside the board.
    std::vector<Panel> panels() const;
    /// A puzzle's board as it stands.
    Position position() const;
    /// For an address bar, the settings or a lecture's file, which must not give a program away.
    Place withoutPersonsWork() const;

    bool operator==(const Place&) const = default;

    PageKind page = PageKind::Watch;
    /// On Puzzles, the problem's starting position is what the puzzle gives.
    Problem problem;
    /// In a race, the clock.
    Count step = 1;
    /// When stepping by line. Nothing stands for the line on which the step's event happens.
    std::optional<int> line;
    /// On Your code, the language is the program's.
    CodeOptions codeOptions;
    bool byLine = false;
    bool predicts = false;
    Breakpoints breakpoints;

    std::optional<Panel> panel;
    /// Only with a first one.
    std::optional<Panel> secondPanel;
    /// The second panel comes and goes with the room that the window has.
    bool splitsIfRoom = false;
    bool showsCalls = true;
    TreeView tree;
    bool listsUniqueOnly = false;
    /// The paragraph at which the notes begin.
    int notesFrom = 0;

    std::vector<Strategy> racers;
    /// What the person has added to a puzzle.
    SquareSet ownQueens, ownBlocks;

    /// A person's program, or what it printed. Only a link holds these two.
    QString text;
    Task task;
    /// Only a file holds this.
    std::optional<SavedProgram> recording;
};

// How a place is written down. Files and links have the same values, under keys of their own.

struct PlaceKey {
    /// With a dot between an object and its key.
    const char* inFile;
    const char* inLink;
};

/// A link's value is text, so its reader has to be told what that stands for.
enum class ValueKind : std::uint8_t { Name, Number, Flag, List, Squares };

/// Each part but the page and a person's work, with whether it differs from that of `usual`.
void writePlace(const Place& place, const Place& usual,
                const std::function<void(PlaceKey, const QJsonValue&, bool differs)>& put);
/// A part that is absent is as in `usual`. Throws Failure.
Place readPlace(const Place& usual, const std::function<JsonField(PlaceKey, ValueKind)>& get);

// These write and read a place as an object of a file. A slide keeps its step under another key.
QJsonObject jsonOf(const Place& place, const Place& usual, const QString& stepKey = "step");
Place placeIn(const JsonField& object, Place usual, const char* stepKey = "step");

} // namespace nq
