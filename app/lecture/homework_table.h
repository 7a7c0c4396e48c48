#pragma once

#include "app/lecture/homework_file.h"
#include "solver/progress_and_stop.h"

#include <optional>

namespace nq {

/// The marks of a whole class's answers to a homework, from the table that a form or a spreadsheet
/// exports.
struct HomeworkTable {
    static constexpr qint64 largestFile = 8 << 20;
    static constexpr int mostRows = 20'000;

    struct Row {
        QString student;
        /// 0 if it could not be read.
        int variant = 0;
        QString answer;
        /// Nothing if there is no verdict.
        std::optional<bool> right;
        /// The first wrong step of a search, from 1; otherwise 0.
        int wrongStep = 0;
        /// The verdict in words, or why there is none.
        QString text;
    };

    /// Throws Failure if it cannot tell the columns apart. An answer that cannot be read costs only
    /// its row.
    static HomeworkTable of(const QString& path, const HomeworkFile& file,
                            const ProgressAndStop& progress = {});

    /// The header, and a line for each row.
    QStringList csvLines() const;
    QString summary() const;

    std::vector<Row> rows;
};

} // namespace nq
