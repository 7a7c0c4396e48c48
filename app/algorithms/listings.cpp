#include "app/algorithms/listings.h"

#include "app/algorithms/statement.h"
#include "app/base/files.h"
#include "solver/names.h"
#include "solver/rules.h"

#include <QRegularExpression>
#include <QStringLiteral>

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

QString listingSource(const QString& name, const Problem& problem, Language language) {
    return Files::resource(QStringLiteral("listings/%1.%2.txt").arg(name, nameOf(language)))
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

Listing listingOf(const QString& name, const Problem& problem, Language language) {
    Listing listing;
    const Rules rules(problem);
    if (language == Language::Python)
        listing.truth = {"False", "True"};
    bool shown = true;
    int clauses = 0;
    for (const QString& line : listingSource(name, problem, language).split(u'\n')) {
        const QStringList marks = line.section("@@", 1).split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith("@@")) {
            shown = marks.contains("show");
            continue;
        }
        if (!isWanted(marks, problem))
            continue;
        Listing::Row row{.text = line.section(" @@", 0, 0)};
        row.isData = row.text.contains("$START");
        row.text.replace("$START", quotedRows(problem));
        if (!marks.isEmpty())
            row.statement = named<Statement>(marks.last().toStdString());
        readClauses(row, clauses);
        row.struck = omittedPart(row, rules);
        listing.program += runnable(row);
        if (shown)
            listing.rows.push_back(row);
        const int last = static_cast<int>(listing.rows.size()) - 1;
        if (marks.contains("function"))
            listing.function.from = last;
        if (row.statement == Statement::GiveUp)
            listing.function.length = last + 1 - listing.function.from;
    }
    return listing;
}

} // namespace nq
