#pragma once

#include "app/base/language.h"
#include "app/run/script.h"
#include "solver/board.h"

#include <QString>

#include <algorithm>

namespace nq {

/// The program behind a run.
struct Listing {
    /// Characters of a row, or rows of the listing.
    struct Range {
        int from = 0;
        int length = 0;
    };
    struct Clause {
        Line set;
        Range range;
    };
    struct Row {
        QString text;
        std::optional<Statement> statement;
        /// "base case", "choose" and so on; empty for none.
        QString part;
        std::vector<Clause> clauses;
        /// The code that the run's mistake leaves out.
        std::optional<Range> struck;
        /// It spells out the starting position, and may be of any length.
        bool isData = false;
    };

    /// The number of the statement's first row, from 1; 0 if it has none.
    int lineOf(Statement statement) const {
        const auto row = std::ranges::find(rows, statement, &Row::statement);
        return row == rows.end() ? 0 : static_cast<int>(row - rows.begin()) + 1;
    }
    bool has(Statement statement) const { return lineOf(statement) > 0; }

    /// What a reader sees: the program without its boilerplate.
    std::vector<Row> rows;
    /// The rows of the recursive function.
    Range function;
    /// In a person's program, all of which counts as the function: the rows of its search.
    Range search;
    /// The whole program, less what is struck out.
    QString program;
    /// The program without its imports, its input and its output.
    QString withoutDriver;
    /// How its language writes false and true.
    std::array<QString, 2> truth{"false", "true"};
    Language language{};
    /// Where a person's program goes wrong, from 1; 0 for nowhere.
    int faultyLine = 0;
};

} // namespace nq
