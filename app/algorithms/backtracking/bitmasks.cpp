// Plain backtracking with three masks that are passed down.
#include "app/algorithms/backtracking/recursion.h"
#include "app/base/numbers.h"

namespace nq {
namespace {

class BitmasksNarrator : public RecursionNarrator {
public:
    explicit BitmasksNarrator(const Trace& trace) : RecursionNarrator(trace, "place") {}

private:
    void writeTry(Script& script, const Step& step) const override {
        using enum Statement;
        const auto [row, col] = step.square;
        if (col == 0 && problem_.mode == Mode::All)
            addLine(script, StartCount, row);
        if (col == 0 || step.kind == Kind::Reject)
            addEvent(script, Refuse, row);
        script.idle = col > 0 && step.kind == Kind::Reject;
        if (step.kind == Kind::Reject)
            return;
        addLine(script, Loop, row);
        addEvent(script, Put, row);
        if (problem_.mode == Mode::First)
            addLine(script, KeepBit, row);
        addLine(script, ClearBit, row);
        addLine(script, Call, row);
    }

    /// The return alone takes the queen back.
    void writeUndo(Script& script, int) const override { script.event = script.size() - 1; }

    /// What a call is passed. Given queens are not in the masks, but in `closed`.
    Mask maskOf(Line line, const SquareSet& queens, int row) const {
        Mask mask = 0;
        for (int above = 0; above < row; ++above) {
            mask |= queens.row(above) & ~problem_.pinned.row(above);
            mask = line == Line::Falling ? mask << 1 : line == Line::Rising ? mask >> 1 : mask;
        }
        return mask & firstBits(problem_.n);
    }

    RefusalReason reasonAgainst(const Step& step) const override {
        Node placed{step.node.queens};
        for (const Square given : problem_.pinned.squares())
            placed.queens.lift(given.row);
        for (const Square queen : placed.queens.squares()) {
            for (const Line line : allLines) {
                if (rules_.tests(line))
                    placed.sets.add(line, queen);
            }
        }
        return RefusalReason::against(step.square, placed)
            .value_or(RecursionNarrator::reasonAgainst(step));
    }

    QString whySafe(const Step&) const override {
        return tr("It is the lowest bit of free, and free holds only squares that pass");
    }

    QString whyRefused(const Step&, const RefusalReason& reason) const override {
        const bool given = problem_.pinned.contains(reason.queen.value());
        return tr("Its bit is set in %1, so it is masked out and never tried")
            .arg(given ? "closed" : setName(reason.line));
    }

    QString result(const Step& step) const override {
        if (problem_.mode == Mode::First)
            return RecursionNarrator::result(step);
        return grouped(step.kind == Kind::Solution ? 1
                       : step.kind == Kind::Remove ? step.branch.solutions
                                                   : step.tally.solutions);
    }

    Call callAt(Square square, Statement statement, Call::State state) const override {
        Call call = RecursionNarrator::callAt(square, statement, state);
        const bool holdsBit =
            square.col != none && statement != Statement::Refuse && statement != Statement::Loop;
        call.variables = holdsBit ? "bit = 2" + superscript(square.col) : QString();
        return call;
    }

    std::optional<Sentence> ownLineSentence(const Moment& moment) const override {
        const Instruction at = moment.instruction();
        const int row = counted(at.depth);
        if (at.resumed || moment.script.idle)
            return std::nullopt;
        switch (at.statement) {
        case Statement::StartCount:
            return Sentence{tr("Start this call's count at 0."),
                            tr("It will add up what its own calls return")};
        case Statement::Refuse:
            return Sentence{choose(tr("Mask out the refused squares of {row|column} %1.")).arg(row),
                            nq::tr("One operation tests them all, and leaves %n square(s) in free",
                                   nullptr, std::popcount(freeIn(moment.board.queens, at.depth)))};
        case Statement::Loop:
            return moment.step.isTry()
                       ? Sentence{tr("Is a bit left in free?"), tr("Yes")}
                       : Sentence{tr("Is a bit left in free?"),
                                  choose(tr("No, so the loop of {row|column} %1 ends")).arg(row)};
        case Statement::KeepBit:
            return Sentence{tr("Note the bit in queens."),
                            tr("The masks do not say which queen stands where")};
        case Statement::ClearBit:
            return Sentence{tr("Take that bit out of free."),
                            tr("So the next turn of the loop finds the next square")};
        case Statement::Call:
            return Sentence{tr("Call %1 with new masks.").arg(callName(at.depth + 1)),
                            choose(tr("Each mask gains the bit. Then diag shifts one {column|row} "
                                      "on, and anti one back"))};
        case Statement::GiveUp:
            return Sentence{tr("%1 returns %2.").arg(callName(at.depth), result(moment.step)),
                            tr("Every bit of free has had its turn")};
        default: return std::nullopt;
        }
    }

    Mask freeIn(const SquareSet& queens, int row) const {
        Mask free = rules_.free(rules_.root(), row);
        for (const Line line : allLines)
            free &= rules_.tests(line) ? ~maskOf(line, queens, row) : ~Mask{0};
        return free;
    }

    Variable bits(const QString& title, Tone tone, Mask mask) const {
        return {
            .name = title, .tone = tone, .members = membersOf(mask), .form = Variable::Form::Bits};
    }

    void describeMasks(Moment& moment, int row) const {
        moment.variables.clear();
        for (const Line line : allLines)
            moment.variables.push_back(
                bits(setTitle(line), toneOf(line), maskOf(line, moment.board.queens, row)));
    }

    void describeData(Moment& moment) const override {
        using enum Statement;
        const Step& step = moment.step;
        const Instruction at = moment.instruction();
        describeMasks(moment, at.depth);
        if (const RefusalReason reason = moment.tested ? reasonAgainst(step) : RefusalReason();
            reason.queen && !problem_.pinned.contains(*reason.queen)) {
            moment.trueClause = {reason.line, tr("bit %1 is set").arg(step.square.col)};
            moment.variables[qToUnderlying(reason.line)].lookedUp = counted(step.square.col);
        } else if (reason.queen) {
            moment.board.attacks.push_back({*reason.queen, step.square});
        }
        constexpr std::array withFree{Refuse, Loop, Put, KeepBit, ClearBit, Call, PassUp, GiveUp};
        if (std::ranges::count(withFree, at.statement) == 0)
            return;
        // The loop has cleared the bits before its own, and that one too once ClearBit has run.
        const int col = moment.calls[at.depth].square.col;
        const bool cleared = moment.byLine() ? at.statement == ClearBit || at.statement == Call ||
                                                   at.statement == PassUp
                                             : step.kind != Kind::Reject;
        const int gone = col != none              ? col + (cleared ? 1 : 0)
                         : at.statement == Refuse ? 0
                                                  : problem_.n;
        moment.variables.push_back(
            bits("free", Tone::Good, freeIn(moment.board.queens, at.depth) & ~firstBits(gone)));
        moment.variables.back().revealsAnswer = true;
    }

    Moment questionMoment(const Step& step, Square square, Statement statement) const override {
        Moment asked = RecursionNarrator::questionMoment(step, square, statement);
        describeMasks(asked, square.row);
        return asked;
    }
};

} // namespace

Style bitmasksStyle() {
    return {"bitmasks", makeNarrator<BitmasksNarrator>};
}

} // namespace nq
