// Marks as CSV, for the command line and the window alike.
#pragma once

#include "app/course/marking/hand_in.h"
#include "app/course/marking/mark.h"

namespace nq {

/// One student's result. It has no mark until it has been judged.
struct ClassRow {
    HandIn handIn;
    std::optional<Mark> mark;
};

/// A class's download has further columns.
QString csvHeader(bool isOfStudents);
/// Always one line, without its end.
QString csvRow(const ClassRow& row);

} // namespace nq
