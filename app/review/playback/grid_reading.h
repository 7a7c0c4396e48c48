#pragma once

#include "app/review/playback/call_tree.h"
#include "app/review/playback/variable_tables.h"

namespace nq {

/// The grid that a recursion works on, and the cells that its calls are about. What it is made from
/// must outlive it.
class GridReading {
public:
    /// Nothing if the recursion has no grid.
    static std::optional<GridReading> of(const RunAnalysis& analysis, const CallTree& tree,
                                         const VariableTables& tables);

    /// The event may be `none`.
    GridScene sceneAt(int event) const;
    /// The search goes from cell to cell, as in a maze, and does not fill them in.
    bool isWalked() const { return isWalked_; }
    /// The cell that a call goes to.
    std::optional<Square> cellOf(int node) const;
    /// The cell that its caller has filled in for it, and with what.
    std::optional<std::pair<Square, QString>> fillingOf(int node) const;

private:
    GridReading(const Recording& recording, const CallTree& tree, const VariableTables& tables,
                int start)
        : recording_(recording), tree_(tree), tables_(tables), start_(start) {}

    /// The first events of the recursive calls themselves, which tell enough of its ways.
    std::vector<int> sampleEvents() const;
    bool findGrid(const std::vector<int>& sample);
    void findCellNames(const std::vector<int>& sample);
    void findWalls();
    /// A helper may know it by another name, or not at all.
    std::optional<Recording::Binding> gridAt(int event) const;
    /// The cell that the variables at an event name, which may lie off the grid.
    std::optional<Square> cellAt(int event) const;
    bool isOnGrid(Square cell) const;
    /// Adds the marks that sets of cells and other grids hold.
    void addMarks(GridScene& scene, int event) const;

    const Recording& recording_;
    const CallTree& tree_;
    const VariableTables& tables_;
    /// The event at which the search begins, and the grid as it is then.
    int start_;
    Recording::Binding first_;
    Table firstTable_;
    /// Places in the recording's names.
    int rowName_ = none, colName_ = none;
    bool isWalked_ = true;
    std::set<Square> walls_;
};

} // namespace nq
