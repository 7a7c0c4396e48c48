#pragma once

#include <QString>

#include <optional>

namespace nq::reader {

/// The columns of a table that hold one list a line.
struct ListColumns {
    /// From a header that numbers them, as "id;q0;q1;q2;q3;time" does.
    static std::optional<ListColumns> namedIn(QStringView line);
    /// Only those of its fields, if the line is a row of that table.
    QString cut(QStringView line) const;

    qsizetype first = 0;
    qsizetype count = 0;
    /// How many columns the whole table has.
    qsizetype all = 0;
};

} // namespace nq::reader
