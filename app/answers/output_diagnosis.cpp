#include "app/answers/output_diagnosis.h"

namespace nq {
namespace {

/// Up to here, searches with no undo or half a diagonal test can still find a right first board.
constexpr int largestForgivingN = 5;

OutputDiagnosis ofClashes(const AnswerReport& report, const QString& where, const QString& test,
                          Mistake mistake) {
    if (report.proven) {
        return {tr("Every conflict is %1, and these are exactly the boards that a "
                   "search finds without %2: nothing keeps those queens apart.")
                    .arg(where, test),
                {},
                mistake};
    }
    return {tr("Every conflict is %1.").arg(where),
            {tr("%1 is missing, or misses some squares").arg(test),
             tr("undoing a queen clears more than that queen had set"),
             tr("the board changes after it is found, or is printed wrongly")},
            mistake};
}

} // namespace

OutputDiagnosis OutputDiagnosis::of(const AnswerReport& report) {
    OutputDiagnosis diagnosis = ofPattern(report);
    const auto isValid = [](const BoardVerdict& verdict) {
        return verdict.kind == BoardVerdict::Kind::Valid;
    };
    const bool endsWell =
        report.valid > 0 && !isValid(report.verdicts.front()) && isValid(report.verdicts.back());
    if (!report.proven && (endsWell || report.likelyBug == LikelyBug::UnfinishedBoards)) {
        if (diagnosis.finding.isEmpty()) {
            diagnosis = {tr("Faulty boards come before a solution."),
                         {tr("the test lets attacked squares pass")}};
        }
        diagnosis.possibleCauses << tr(
            "the program also prints boards on its way; if so, check only its results");
    }
    return diagnosis;
}

OutputDiagnosis OutputDiagnosis::ofPattern(const AnswerReport& report) {
    if (report.right && report.n <= largestForgivingN) {
        return {tr("A board as small as n = %1 hides many bugs. Check n = 8 too, with all "
                   "solutions if your program can.")
                    .arg(report.n)};
    }
    const Coordinates at{.columnsFirst = report.isByColumn};
    const QString noCopy = tr("the board is stored without a copy, and changes afterwards");
    const QString oneRow = tr("the rows of the board are all one list");
    const QString noUndo = tr("a queen, or what it added to a set, is not taken back");
    const QString tooStrict = tr("the test refuses squares that are safe");
    const QString endsEarly = at.choose(
        tr("the loop over the {columns|rows} is too short, or returns when it should go on"));
    const QString tooLax = tr("the test lets attacked squares pass");
    const QString earlyBase = at.choose(tr("the base case comes a {row|column} too early"));
    const QString notPassedOn = tr("what is found is not stored, returned or printed");

    switch (report.likelyBug) {
    case LikelyBug::None: return {};
    case LikelyBug::NoBoards:
        // One square leaves nothing to undo.
        if (report.n == 1)
            return {tr("Nothing was found."), {tooStrict, endsEarly, notPassedOn}};
        return {
            tr("Nothing was found."), {noUndo, tooStrict, endsEarly, notPassedOn}, Mistake::NoUndo};
    case LikelyBug::AllEmpty:
        return {tr("No board has a queen."),
                {noCopy, tr("the queens are never written on the board"),
                 tr("the board is printed before the search, or after it has been undone")}};
    case LikelyBug::AllSame:
        return {tr("All the boards are the same."),
                {noCopy, oneRow, tr("one board is printed several times")}};
    case LikelyBug::QueensLeftBehind:
        return {tr("Every faulty board has too many queens."),
                {tr("a queen is not taken off the board when the search backtracks"), oneRow}};
    case LikelyBug::LastQueenMissing:
        return {tr("Every board is one queen short."),
                {earlyBase, tr("the board is stored before its last queen is placed"),
                 tr("printing leaves a queen out")}};
    case LikelyBug::UnfinishedBoards:
        return {tr("Some boards have too few queens."),
                {tr("boards are stored at dead ends as well")}};
    case LikelyBug::ColumnsUnchecked:
        return ofClashes(report, at.choose(tr("in a {column|row}")),
                         at.choose(tr("the {column|row} test")), Mistake::None);
    case LikelyBug::FallingUnchecked:
        return ofClashes(report, tr("on a ↘ diagonal"), tr("the row − col test"), Mistake::NoDiag);
    case LikelyBug::RisingUnchecked:
        return ofClashes(report, tr("on a ↙ diagonal"), tr("the row + col test"), Mistake::NoAnti);
    case LikelyBug::DiagonalsUnchecked:
        return ofClashes(report, tr("on a diagonal"), tr("the test of the diagonals"),
                         Mistake::None);
    case LikelyBug::OnlyFirstSolution:
        return {tr("Only one solution is there."),
                {tr("the search returns at a solution, when it should record it and go on"), noUndo,
                 tr("each solution replaces the one before")}};
    case LikelyBug::OnlyUpToSymmetry:
        return {tr("The missing boards that are listed are turns or reflections of boards that are "
                   "there. They count as solutions too."),
                {tr("the program leaves such boards out on purpose"), endsEarly}};
    case LikelyBug::Repeats:
        return {tr("Solutions come more than once."),
                {tr("the search reaches a board by several routes"),
                 tr("the program searches twice, or prints its results twice")}};
    case LikelyBug::CountTooLow:
        return {tr("The count is too low."),
                {noUndo, tooStrict, endsEarly, tr("turns and reflections are counted as one")}};
    case LikelyBug::CountTooHigh:
        return {tr("The count is too high."),
                {tooLax, earlyBase, tr("a board is counted more than once")}};
    }
    return {};
}

QString OutputDiagnosis::text() const {
    if (possibleCauses.isEmpty())
        return finding;
    return tr("%1 The output does not show why. Possible causes:").arg(finding) + "\n• " +
           possibleCauses.join("\n• ");
}

} // namespace nq
