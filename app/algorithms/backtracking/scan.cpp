// Plain backtracking on a 2-D board, which a test scans for attackers.
#include "app/algorithms/backtracking/recursion.h"
#include "app/base/numbers.h"
#include "solver/search.h"

#include <mutex>

namespace nq {
namespace {

/// Reads cannot be skipped over as steps can, so they are added up only this far.
constexpr Count stepsWithReadCount = 100'000;

class ScanNarrator : public RecursionNarrator {
public:
    explicit ScanNarrator(const Trace& trace) : RecursionNarrator(trace, "solve") {}

private:
    /// Where a line through the square crosses a row; nothing if that is off the board.
    std::optional<Square> crossing(Square square, Line line, int row) const {
        const int slope = line == Line::Column ? 0 : line == Line::Falling ? 1 : -1;
        const int col = square.col + slope * (row - square.row);
        return col >= 0 && col < problem_.n ? std::optional(Square{row, col}) : std::nullopt;
    }

    /// Tells `run` each line of isSafe(), with its loop's counter and the square that it reads.
    template <class Run>
    std::optional<RefusalReason> scan(const Step& step, Run run) const {
        const int rows = problem_.pinned.empty() ? step.square.row : problem_.n;
        for (int row = 0; row < rows; ++row) {
            run(Statement::ScanLoop, row, std::nullopt);
            run(Statement::ScanAim, row, std::nullopt);
            for (const Line line : allLines) {
                if (!rules_.tests(line))
                    continue;
                const std::optional<Square> read = crossing(step.square, line, row);
                run(reading(line), row, read);
                if (read && read != step.square && step.node.queens.has(*read)) {
                    run(meeting(line), row, std::nullopt);
                    return RefusalReason{line, read};
                }
            }
        }
        run(Statement::ScanLoop, none, std::nullopt);
        run(Statement::ScanSafe, none, std::nullopt);
        return std::nullopt;
    }

    int readsOf(const Step& step) const {
        int reads = 0;
        if (step.isTry() && step.refusal != Refusal::Blocked)
            scan(step, [&](Statement, int, std::optional<Square> read) { reads += read ? 1 : 0; });
        return reads;
    }

    std::optional<Count> readsBefore(Count step) const {
        std::call_once(addedUp_, [this] {
            readsUpTo_ = {0, 0};
            for (Search search(problem_);
                 !search.finished() && search.step().number() < stepsWithReadCount;) {
                search.next();
                readsUpTo_.push_back(readsUpTo_.back() + readsOf(search.step()));
            }
        });
        return step < std::ssize(readsUpTo_) ? std::optional(readsUpTo_[step - 1]) : std::nullopt;
    }

    void writeTry(Script& script, const Step& step) const override {
        const int row = step.square.row;
        if (!writeLoop(script, step))
            return;
        addLine(script, Statement::Test, row);
        scan(step, [&](Statement statement, int turn, std::optional<Square>) {
            script.lines.push_back({statement, row + 1, false, turn});
        });
        addEvent(script, Statement::Test, row);
        script.lines.back().resumed = true;
        if (step.kind == Kind::Reject)
            return addLine(script, Statement::Refuse, row);
        addEvent(script, Statement::Put, row);
        addLine(script, Statement::Call, row);
    }

    void writeUndo(Script& script, int row) const override {
        addEvent(script, Statement::Lift, row);
    }

    RefusalReason reasonAgainst(const Step& step) const override {
        return scan(step, [](Statement, int, std::optional<Square>) {}).value();
    }

    QString whySafe(const Step& step) const override {
        const int reads = readsOf(step);
        return reads == 0
                   ? choose(
                         tr("Safe: no {row|column} comes before it, so there is nothing to read"))
                   : nq::tr("Safe: isSafe read %n square(s), and met no queen", nullptr, reads);
    }

    QString whyRefused(const Step& step, const RefusalReason& reason) const override {
        return nq::tr("Same %1: isSafe read %n square(s) to find that out", nullptr, readsOf(step))
            .arg(name(reason.line));
    }

    QString testName(Square square) const {
        return QStringLiteral("isSafe(%1, %2)").arg(counted(square.row)).arg(counted(square.col));
    }

    std::optional<Sentence> ownLineSentence(const Moment& moment) const override {
        const Instruction at = moment.instruction();
        const Square square = moment.step.square;
        if (at.statement == Statement::Test && !at.resumed)
            return Sentence{tr("Is %1 safe?").arg(name(square)),
                            tr("Call %1, and wait for its answer").arg(testName(square))};
        if (at.statement == Statement::Test) {
            const bool safe = moment.step.kind == Kind::Place;
            return Sentence{tr("Back in %1: isSafe returned %2.")
                                .arg(callName(at.depth), listing_.truth[safe ? 1 : 0]),
                            safe ? tr("So the square gets a queen")
                                 : sentence(moment.step).text.chopped(1),
                            sentence(moment.step).tone};
        }
        return at.turn ? std::optional(
                             scanSentence(square, at.statement, *at.turn, moment.board.queens))
                       : std::nullopt;
    }

    Sentence scanSentence(Square square, Statement statement, int row,
                          const SquareSet& queens) const {
        if (statement == Statement::ScanSafe)
            return {tr("isSafe returns %1.").arg(listing_.truth[1]), tr("It met no queen"),
                    Tone::Active};
        if (row == none)
            return {choose(tr("No {row|column} is left to read.")), tr("The loop ends")};
        for (const Line line : allLines) {
            const std::optional<Square> read = crossing(square, line, row);
            if (statement == meeting(line))
                return {tr("isSafe returns %1.").arg(listing_.truth[0]),
                        tr("One attacker is enough, so it reads no further"), toneOf(line)};
            if (statement == reading(line) && !read)
                return {choose(tr("The %1 is off the board in {row|column} %2."))
                            .arg(name(line))
                            .arg(counted(row)),
                        tr("So there is nothing to read")};
            if (statement == reading(line))
                return {tr("Read %1.").arg(name(*read)),
                        (queens.contains(*read) ? tr("Same %1, and a queen stands there")
                                                : tr("Same %1, but it is empty"))
                            .arg(name(line)),
                        toneOf(line)};
        }
        if (statement == Statement::ScanLoop)
            return {choose(tr("Look at {row|column} %1.")).arg(counted(row)),
                    tr("Up to three of its squares could attack")};
        return {choose(tr("Where do the diagonals cross {row|column} %1?")).arg(counted(row)),
                tr("diag = %1 and anti = %2")
                    .arg(signedNumber(counted(square.col - square.row + row)),
                         signedNumber(counted(square.col + square.row - row)))};
    }

    Variable boardVariable(const SquareSet& queens) const {
        QStringList rows;
        for (int row = 0; row < problem_.n; ++row) {
            QString text;
            for (int col = 0; col < problem_.n; ++col)
                text += queens.contains(coordinates_.oriented({row, col})) ? u'Q' : u'.';
            rows << text;
        }
        return Variable::written("board", u'[' + rows.join(", ") + u']');
    }

    void describeData(Moment& moment) const override {
        const Step& step = moment.step;
        int linesRun = 0;
        for (int line = 0; line <= moment.line.value_or(moment.script.event); ++line)
            linesRun += moment.script.lines[line].turn ? 1 : 0;
        int reads = 0;
        if (linesRun > 0)
            scan(step,
                 [&, line = 0](Statement statement, int row, std::optional<Square> read) mutable {
                     if (line++ >= linesRun)
                         return;
                     if (read && (moment.tested || !moment.byLine()))
                         moment.board.scanned.add(*read);
                     reads += read ? 1 : 0;
                     for (const Line met : allLines) {
                         if (statement == meeting(met))
                             moment.trueClause = {met, choose("{r|c} = %1").arg(counted(row))};
                     }
                 });
        if (moment.trueClause && !moment.byLine())
            moment.lit.push_back(meeting(moment.trueClause->first));
        const std::optional<Count> before = readsBefore(step.number());
        const QString ofThisTest = tr("%1 by this test").arg(reads);
        moment.variables = {
            Variable::written(tr("Squares read:"),
                              before ? tr("%1, %2 so far").arg(ofThisTest, grouped(*before + reads))
                                     : ofThisTest,
                              Tone::Active),
            boardsFound(moment), boardVariable(moment.board.queens)};
        describeTestCall(moment);
    }

    /// It stands where the next row's call would.
    void describeTestCall(Moment& moment) const {
        using State = Call::State;
        const Instruction at = moment.instruction();
        const bool returned = moment.byLine() && at.resumed && at.statement == Statement::Test;
        if (!at.turn && !returned)
            return;
        const bool ends = moment.trueClause || at.statement == Statement::ScanSafe;
        const Square square = moment.step.square;
        moment.calls.push_back({{square.row + 1, none},
                                testName(square),
                                at.turn.value_or(none) == none
                                    ? QString()
                                    : choose("{r|c} = %1").arg(counted(*at.turn)),
                                returned ? State::Returned
                                : ends   ? State::Returning
                                         : State::Running,
                                listing_.lineOf(at.statement),
                                listing_.truth[moment.step.kind == Kind::Place ? 1 : 0]});
    }

    Moment questionMoment(const Step& step, Square square, Statement statement) const override {
        Moment asked = RecursionNarrator::questionMoment(step, square, statement);
        // That count is of the last square's test.
        asked.variables.erase(asked.variables.begin());
        return asked;
    }

    mutable std::once_flag addedUp_;
    mutable std::vector<Count> readsUpTo_;
};

} // namespace

Style scanStyle() {
    return {"scan", makeNarrator<ScanNarrator>};
}

} // namespace nq
