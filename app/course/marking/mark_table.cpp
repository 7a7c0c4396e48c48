#include "app/course/marking/mark_table.h"

#include "app/base/csv.h"

namespace nq {

QString csvHeader(bool isOfStudents) {
    return QStringLiteral("file,verdict,n,kind,line,text") +
           (isOfStudents ? ",student,passed,tests" : "");
}

QString csvRow(const ClassRow& row) {
    const Mark mark =
        row.mark.value_or(Mark{.text = Mark::tr("Marking was stopped before this was judged.")});
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QString(); };
    QStringList cells{
        row.handIn.file,   std::array{"right", "wrong", ""}[qToUnderlying(mark.state)],
        number(mark.n),    mark.kind ? QString(nameOf(*mark.kind)) : QString(),
        number(mark.line), mark.text};
    if (!row.handIn.student.isEmpty())
        cells << row.handIn.student << (mark.tests > 0 ? QString::number(mark.passed) : QString())
              << number(mark.tests);
    return csvLine(cells);
}

} // namespace nq
