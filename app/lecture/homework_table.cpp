#include "app/lecture/homework_table.h"

#include "app/base/csv.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/original_text.h"
#include "app/lecture/homework_mark.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace nq {
namespace {

/// The cells of a table, and which of its columns are which.
struct AnswerSheet {
    QList<QStringList> rows;
    qsizetype header = 0;
    QList<qsizetype> students, variants, answers;
};

/// A form's header is the whole question, so any of these words may stand in it.
void findColumns(AnswerSheet& sheet) {
    static const QRegularExpression answer(
        R"((?i)\b(answer|solution|steps|completion|board|response \d)s?\b)");
    static const QRegularExpression variant(R"((?i)\b(variant|sheet))");
    static const QRegularExpression asksForVariant(
        R"((?i)^\W*((your|the|which|what is your|what is the) )?(variant|sheet))");
    static const QRegularExpression name(R"((?i)name|student)");
    static const QRegularExpression address("(?i)mail|user");
    // Forms add such columns beside each question.
    static const QRegularExpression added(
        R"((?i)^(points|feedback) - |\[(score|feedback)\]$|time$)");
    QList<qsizetype> addresses;
    for (qsizetype column = 0; column < sheet.rows[sheet.header].size(); ++column) {
        const QString title =
            QString(sheet.rows[sheet.header][column]).replace(u'_', u' ').simplified();
        if (title.contains(added))
            continue;
        if (title.contains(variant) && (title.contains(asksForVariant) || !title.contains(answer)))
            sheet.variants << column;
        else if (title.contains(answer))
            sheet.answers << column;
        else if (title.contains(name) || title.contains(address))
            (title.contains(name) ? sheet.students : addresses) << column;
    }
    sheet.students += addresses;
}

AnswerSheet answerSheetOf(const QString& text) {
    constexpr qsizetype mostAboveHeader = 10;
    QString failure;
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        QList<QStringList> rows;
        failure = std::max(failure, failureOf([&] { rows = csvRows(text, separator); }));
        for (qsizetype header = 0; header < std::min(rows.size(), mostAboveHeader); ++header) {
            AnswerSheet sheet{rows, header};
            findColumns(sheet);
            if (sheet.variants.isEmpty() || sheet.answers.isEmpty())
                continue;
            for (const QList<qsizetype>& same : {sheet.variants, sheet.answers}) {
                if (same.size() > 1)
                    throw Failure(tr("The columns “%1” and “%2” could both be "
                                     "meant. Rename or delete one of them.")
                                      .arg(rows[header][same[0]], rows[header][same[1]]));
            }
            return sheet;
        }
    }
    throw Failure(!failure.isEmpty() ? failure
                                     : tr("The table needs a header row with a column “Variant” "
                                          "and a column “Answer”, and must be saved as CSV."));
}

void markRow(HomeworkTable::Row& row, const QString& typedVariant, const HomeworkFile& file,
             const std::stop_token& stop) {
    static const QRegularExpression number(R"(^[^\d-]*(\d{1,6})([.,]0*)?\D*$)");
    const int variant =
        number.match(typedVariant.normalized(QString::NormalizationForm_KC)).captured(1).toInt();
    if (variant < 1 || variant > std::ssize(file.variants))
        throw Failure(tr("The variant is “%1”, which is not a number from 1 to %2.")
                          .arg(typedVariant, QString::number(file.variants.size())));
    row.variant = variant;
    if (row.answer.trimmed().isEmpty())
        throw Failure(tr("There is no answer."));
    const HomeworkMark mark = HomeworkMark::of(row.answer, file, variant, {}, {stop, {}});
    row.right = mark.right;
    row.wrongStep = mark.right || mark.answer ? 0 : mark.rightSteps + 1;
    row.text = (mark.verdict + u' ' + mark.remarks).trimmed();
}

} // namespace

HomeworkTable HomeworkTable::of(const QString& path, const HomeworkFile& file,
                                const ProgressAndStop& progress) {
    const QByteArray bytes = Files::read(path, largestFile);
    if (bytes.startsWith("PK\3\4"))
        throw Failure(tr("This is a zip or a spreadsheet's own file. Unpack the zip, or save the "
                         "sheet as CSV."));
    const AnswerSheet sheet = answerSheetOf(OriginalText(bytes).text());
    const QStringList& header = sheet.rows[sheet.header];
    if (sheet.rows.size() > mostRows)
        throw Failure(tr("The table is over the limit of %1 rows.").arg(grouped(mostRows)));
    HomeworkTable table;
    for (qsizetype place = sheet.header + 1;
         place < sheet.rows.size() &&
         progress.proceed(static_cast<double>(place) / static_cast<double>(sheet.rows.size()));
         ++place) {
        const QStringList& cells = sheet.rows[place];
        if (cells.join(QString()).trimmed().isEmpty() || cells == header)
            continue;
        Row& row = table.rows.emplace_back(Row{.answer = cells.value(sheet.answers[0])});
        for (const qsizetype column : sheet.students)
            row.student = (row.student + u' ' + cells.value(column)).simplified();
        if (row.student.isEmpty())
            row.student = tr("Row %1").arg(place + 1);
        const QString failure = failureOf([&] {
            if (!cells.mid(header.size()).join(QString()).trimmed().isEmpty())
                throw Failure(
                    tr("Row %1 has more cells than the header. Put its answer in quotation marks.")
                        .arg(place + 1));
            markRow(row, cells.value(sheet.variants[0]).trimmed(), file, progress.stop);
        });
        row.text += failure;
    }
    QHash<QString, int> answers;
    for (const Row& row : table.rows)
        ++answers[row.student];
    for (Row& row : table.rows) {
        if (answers[row.student] > 1)
            row.text += u' ' + tr("This name is on %1 rows.").arg(answers[row.student]);
    }
    if (table.rows.empty())
        throw Failure(tr("The table has no rows under its header."));
    return table;
}

QStringList HomeworkTable::csvLines() const {
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QString(); };
    QStringList lines{"student,variant,verdict,step,text"};
    for (const Row& row : rows)
        lines << csvLine({row.student, number(row.variant),
                          !row.right   ? ""
                          : *row.right ? "right"
                                       : "wrong",
                          number(row.wrongStep), row.text});
    return lines;
}

QString HomeworkTable::summary() const {
    const auto count = [this](std::optional<bool> right) {
        return grouped(std::ranges::count(rows, right, &Row::right));
    };
    return tr("%1 right, %2 wrong, %3 with no verdict.")
        .arg(count(true), count(false), count(std::nullopt));
}

} // namespace nq
