#include "app/study/listing.h"

#include <QFile>
#include <QRegularExpression>

namespace nq {
namespace {

QString quotedRows(const Problem& problem) {
    QStringList rows;
    for (int row = 0; row < problem.n; ++row) {
        QString text;
        for (int col = 0; col < problem.n; ++col) {
            text += problem.pinned.contains({row, col})    ? u'Q'
                    : problem.blocked.contains({row, col}) ? u'x'
                                                           : u'.';
        }
        rows << u'"' + text + u'"';
    }
    return rows.join(", ");
}

QString listingSource(const Problem& problem, Language language) {
    QString name = nameOf(problem.strategy);
    if (problem.strategy == Strategy::Backtracking)
        name += u'-' + QString(nameOf(problem.mode));
    QFile file(QStringLiteral(":/listings/%1.%2.txt").arg(name, nameOf(language)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The listing %s is not among the resources", qPrintable(file.fileName()));
    return QString::fromUtf8(file.readAll())
        .replace("$N", QString::number(problem.n))
        .replace("$SEED", QString::number(problem.seed))
        .trimmed();
}

bool isWanted(const QStringList& marks, const Problem& problem) {
    return !(marks.contains("if-pinned") && problem.pinned.empty()) &&
           !(marks.contains("if-blocked") && problem.blocked.empty()) &&
           !(marks.contains("if-start") && problem.startsEmpty()) &&
           !(marks.contains("if-first") && problem.mode != Mode::First);
}

/// Takes the clause marks out of a row. Clauses come in the order of the sets.
void readClauses(Listing::Row& row, int& clausesSoFar) {
    for (qsizetype from = 0; (from = row.text.indexOf(u'«')) >= 0;) {
        const qsizetype to = row.text.remove(from, 1).indexOf(u'»');
        row.text.remove(to, 1);
        row.clauses.push_back(
            {allLines.at(clausesSoFar++), {static_cast<int>(from), static_cast<int>(to - from)}});
    }
}

std::optional<Listing::Range> omittedPart(const Listing::Row& row, const Rules& rules) {
    static const QRegularExpression code(R"(\S)");
    static const QRegularExpression orBefore(R"((or|\|\|) $)");
    for (const Line set : allLines) {
        const bool notUndone = rules.problem().mistake == Mistake::NoUndo;
        if ((row.statement == adding(set) && !rules.tests(set)) ||
            (row.statement == removing(set) && (!rules.tests(set) || notUndone))) {
            const auto indent = static_cast<int>(row.text.indexOf(code));
            return Listing::Range{indent, static_cast<int>(row.text.size()) - indent};
        }
    }
    for (const auto& [set, range] : row.clauses) {
        if (!rules.tests(set)) {
            const auto from = static_cast<int>(row.text.left(range.from).indexOf(orBefore));
            return Listing::Range{from, range.from + range.length - from};
        }
    }
    return std::nullopt;
}

/// A row as a line of the program; empty if all of it is struck out.
QString runnable(const Listing::Row& row) {
    if (!row.struck)
        return row.text + u'\n';
    const QString before = row.text.left(row.struck->from);
    const QString after = row.text.mid(row.struck->from + row.struck->length);
    if (before.trimmed().isEmpty())
        return after.isEmpty() ? QString() : before + after + u'\n';
    return before.chopped(1) + after + u'\n';
}

} // namespace

QString displayName(Language language) {
    return std::array{"Python", "Java", "C++", "C", "JavaScript"}[static_cast<int>(language)];
}

Listing::Listing(const Problem& problem, Language language)
    : language_(applies(problem, Feature::Debugger) ? language : Language::Python) {
    const Rules rules(problem);
    bool shown = true;
    int clauses = 0;
    for (const QString& line : listingSource(problem, language_).split(u'\n')) {
        const QStringList marks = line.section("@@", 1).split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith("@@")) {
            shown = marks.contains("show");
            continue;
        }
        if (!isWanted(marks, problem))
            continue;
        Row row{.text = line.section(" @@", 0, 0)};
        row.isData = row.text.contains("$START");
        row.text.replace("$START", quotedRows(problem));
        if (!marks.isEmpty())
            row.statement = named<Statement>(marks.last().toStdString());
        readClauses(row, clauses);
        row.struck = omittedPart(row, rules);
        program_ += runnable(row);
        if (shown)
            rows_.push_back(row);
    }
}

} // namespace nq
