#include "app/reader/list_columns.h"

#include "solver/board.h"

#include <QRegularExpression>

namespace nq::reader {

namespace {

QStringList fieldsOf(QStringView line) {
    static const QRegularExpression separator("[,;\t]");
    return line.toString().split(separator);
}

} // namespace

std::optional<ListColumns> ListColumns::namedIn(QStringView line) {
    constexpr qsizetype longestHeader = qsizetype{40} * maxN;
    static const QRegularExpression label(R"(^[\s"#]*(\pL[\pL_ \[]*)(\d+)[\s"\]]*$)");
    const QStringList fields = line.size() <= longestHeader ? fieldsOf(line) : QStringList();
    for (qsizetype first = 0; first < fields.size(); ++first) {
        const QRegularExpressionMatch start = label.match(fields[first]);
        const int from = start.captured(2).toInt();
        qsizetype count = 0;
        for (QRegularExpressionMatch next = start; next.hasMatch() &&
                                                   next.captured(1) == start.captured(1) &&
                                                   next.captured(2).toInt() == from + count;)
            next = label.match(fields.value(first + ++count));
        // With no other column, "a1, a2, a3, a4" may be the squares of a board.
        if (count > 3 && (from == 0 || (from == 1 && count < fields.size())))
            return ListColumns{first, count, fields.size()};
    }
    return std::nullopt;
}

QString ListColumns::cut(QStringView line) const {
    const QStringList fields = fieldsOf(line);
    return fields.size() == all ? fields.mid(first, count).join(u',') : line.toString();
}

} // namespace nq::reader
