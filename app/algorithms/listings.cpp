#include "app/algorithms/algorithm.h"
#include "app/algorithms/code_options.h"
#include "app/algorithms/statement.h"
#include "app/base/files.h"
#include "solver/names.h"
#include "solver/rules.h"

#include <QRegularExpression>
#include <QStringLiteral>
#include <Qt>

namespace nq {

namespace {

QString forEachRow(const Problem& problem, const std::function<QString(int)>& text) {
    QStringList rows;
    for (int row = 0; row < problem.n; ++row)
        rows << text(row);
    return rows.join(", ");
}

QString withStart(QString line, const Problem& problem) {
    const auto squares = [&](int row) {
        QString text;
        for (int col = 0; col < problem.n; ++col)
            text += problem.pinned.contains({row, col})    ? u'Q'
                    : problem.blocked.contains({row, col}) ? u'x'
                                                           : u'.';
        return u'"' + text + u'"';
    };
    const auto hex = [](Mask mask) { return mask == 0 ? "0" : "0x" + QString::number(mask, 16); };
    const Rules rules(problem);
    const auto closed = [&](int row) {
        return hex(firstBits(problem.n) & ~rules.free(rules.root(), row));
    };
    return line.replace("$START", forEachRow(problem, squares))
        .replace("$GIVEN",
                 forEachRow(problem, [&](int row) { return hex(problem.pinned.row(row)); }))
        .replace("$CLOSED", forEachRow(problem, closed));
}

QString listingSource(const QString& name, const Problem& problem, const CodeOptions& codeOptions) {
    QString source =
        Files::resource(
            QStringLiteral("listings/%1.%2.txt").arg(name, nameOf(codeOptions.language)))
            .trimmed();
    static const QRegularExpression insertion("@@ insert (.*)");
    if (const QRegularExpressionMatch match = insertion.match(source); match.hasMatch())
        source.replace(match.captured(), listingSource(match.captured(1), problem, codeOptions));
    if (codeOptions.language == Language::Pseudocode)
        source = codeOptions.coordinates.choose(source);
    const bool fromOne = codeOptions.coordinates.firstNumber == 1;
    return source.replace("$N", QString::number(problem.n))
        .replace("$SEED", QString::number(problem.seed))
        .replace("$SOLVE", problem.mode == Mode::All ? "solveNQueens" : "firstSolution")
        .replace("$FIRST", fromOne ? "1" : "0")
        .replace("$LAST", fromOne ? "n" : "n − 1")
        .replace("$PAST", fromOne ? "n + 1" : "n");
}

bool isWanted(const QStringList& marks, const Problem& problem) {
    const std::array<std::pair<QString, bool>, 6> conditions{
        {{"pinned", !problem.pinned.empty()},
         {"blocked", !problem.blocked.empty()},
         {"start", !problem.startsEmpty()},
         {"first", problem.mode == Mode::First},
         {"all", problem.mode == Mode::All},
         {"textbook", problem.variant == Variant::Textbook}}};
    return std::ranges::none_of(conditions, [&](const auto& condition) {
        return marks.contains((condition.second ? "unless-" : "if-") + condition.first);
    });
}

QString partOf(Statement statement) {
    using enum Statement;
    switch (statement) {
    case BaseCase:
    case Clash:
    case Record:
    case ReturnFound: return tr("base case");
    case Loop:
    case BlockTest:
    case SkipBlocked:
    case Test:
    case Refuse: return tr("try");
    case Put:
    case AddColumn:
    case AddFalling:
    case AddRising:
    case KeepBit:
    case ClearBit: return tr("choose");
    case Wipeout:
    case Call:
    case PassUp: return tr("explore");
    case Lift:
    case RemoveColumn:
    case RemoveFalling:
    case RemoveRising: return tr("undo");
    default: return {};
    }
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
    static const QRegularExpression orBefore(R"((or|\|+) $)");
    for (const Line set : allLines) {
        const bool servesSet =
            std::ranges::count(std::array{adding(set), removing(set), reading(set), meeting(set)},
                               row.statement) > 0;
        if ((servesSet && !rules.tests(set)) ||
            (row.statement == removing(set) && rules.problem().mistake == Mistake::NoUndo)) {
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

Listing listingOf(const Problem& problem, const CodeOptions& codeOptions) {
    static const QRegularExpression startData(R"(\$(START|GIVEN|CLOSED))");
    const Algorithm& algorithm = algorithmOf(problem.strategy);
    const Rules rules(problem);
    Listing listing;
    listing.language = codeOptions.language;
    if (listing.language == Language::Python)
        listing.truth = {"False", "True"};
    bool shown = true;
    bool inWantedBlock = true;
    int clauses = 0;
    for (const QString& line :
         listingSource(algorithm.styles.at(codeOptions.style).listing, problem, codeOptions)
             .split(u'\n')) {
        const QStringList marks = line.section("@@", 1).split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith("@@")) {
            shown = marks.contains("show") || (shown && !marks.contains("hide"));
            inWantedBlock = isWanted(marks, problem);
            continue;
        }
        if (!inWantedBlock || !isWanted(marks, problem))
            continue;
        Listing::Row row{.text = line.section(" @@", 0, 0)};
        row.isData = row.text.contains(startData);
        if (row.isData)
            row.text = withStart(row.text, problem);
        if (!marks.isEmpty())
            row.statement = named<Statement>(marks.last().toStdString());
        if (row.statement && applies(problem, Feature::Tree))
            row.part = partOf(*row.statement);
        readClauses(row, clauses);
        row.struck = omittedPart(row, rules);
        listing.program += runnable(row);
        if (!shown)
            continue;
        listing.withoutDriver += runnable(row);
        listing.rows.push_back(row);
        const int last = static_cast<int>(listing.rows.size()) - 1;
        if (marks.contains("function"))
            listing.function.from = last;
        if (row.statement == Statement::GiveUp)
            listing.function.length = last + 1 - listing.function.from;
    }
    return listing;
}

QString leetCodeForm(const CodeOptions& codeOptions) {
    return listingOf({.mode = Mode::All}, codeOptions).withoutDriver;
}

} // namespace nq
