// The line that kept a queen off a safe square.
#include "app/programs/search_audit.h"
#include "solver/positions/completions.h"

#include <QRegularExpression>

#include <set>

namespace nq {
namespace {

class SkipAudit : public SearchAudit {
    Q_DECLARE_TR_FUNCTIONS(nq::Fault)
public:
    using SearchAudit::SearchAudit;

    std::optional<Fault> find() const {
        std::set<std::pair<int, Square>> placed;
        for (const Exploration::Call& call : found_.calls)
            placed.insert({call.parent, call.queen.value_or(Square())});
        const bool finishesInLoop =
            std::ranges::count(found_.calls, n_, &Exploration::Call::depth) == 0 &&
            std::ranges::count(found_.moves, Kind::Solution, &Exploration::Move::kind) > 0;
        std::optional<Fault> earliest;
        std::optional<Turn> refusing;
        for (int index = 0; index < std::ssize(found_.calls); ++index) {
            const Exploration::Call& call = found_.calls[index];
            if (earliest && recording_.frames[call.frame].firstEvent > earliest->event)
                break;
            const std::vector<Turn> turns = turnsOf(call.frame);
            if (!recording_.hasReturned(call.frame) || turns.empty() ||
                call.depth >= (finishesInLoop ? n_ - 1 : n_))
                continue;
            for (int col = 0; col < n_; ++col) {
                const Square square = found_.coordinates.turned({call.depth, col});
                if (placed.contains({index, square}) || !leadsToSolution(index, square))
                    continue;
                const std::optional<Turn> turn = turnFor(turns, col);
                if (const Fault fault = turn ? refused(*turn, square)
                                             : neverTried(call.frame, turns.back(), square);
                    !earliest || fault.event < earliest->event)
                    std::tie(earliest, refusing) = std::pair(fault, turn);
            }
        }
        if (!refusing)
            return earliest;
        const QString test = testsRunIn(*refusing);
        const auto misleads = [&](int name) { return mentions(test, recording_.names[name]); };
        return findLeftOver(evidence_, refusing->first, misleads,
                            tr("Line %1 will then refuse a safe square.").arg(earliest->line))
            .value_or(*earliest);
    }

private:
    bool leadsToSolution(int call, Square square) const {
        Position position{n_};
        for (const Square queen : found_.pathOf(call))
            position.queens.add(queen);
        position.queens.add(square);
        return clashes(position.queens).empty() &&
               findCompletion(position).outcome == Completion::Outcome::Found;
    }

    /// By the first number that the loop's line names.
    std::optional<Turn> turnFor(const std::vector<Turn>& turns, int col) const {
        static const QRegularExpression counter(
            R"(\bfor\W+(?:(?:int|let|var|const|auto|size_t|long|unsigned)\s+)*(\w+)|\bwhile\W+(\w+)\s*<)");
        const QRegularExpressionMatch match = counter.match(search_.loopText);
        const auto name =
            static_cast<int>(recording_.names.indexOf(match.captured(1) + match.captured(2)));
        const auto turn = std::ranges::find_if(turns, [&](const Turn& each) {
            const Value* value =
                each.entersBody ? recording_.valueAt(at(each.first).next, name) : nullptr;
            return value != nullptr && value->kind == Value::Kind::Number &&
                   value->number == found_.coordinates.counted(col);
        });
        return turn == turns.end() ? std::nullopt : std::optional(*turn);
    }

    Fault skippedAt(int event, Square square, const QString& reason) const {
        return {Fault::Kind::Skipped,
                at(event).line,
                event,
                {tr("%1 is safe, but gets no queen.")
                     .arg(QString(nameOf(square)).replace(0, 1, nameOf(square).front().toUpper())),
                 reason.arg(at(event).line), Tone::Bad},
                square};
    }

    /// The other languages insist on a value.
    bool refusesByReturningNothing(int test, const Recording::Frame& helper) const {
        static const QRegularExpression furtherCondition(R"(\b(and|or)\b|&&|\|\|)");
        return (evidence_.language == Language::Python ||
                evidence_.language == Language::JavaScript) &&
               helper.result == none && !codeAt(test).contains(furtherCondition);
    }

    Fault refused(const Turn& turn, Square square) const {
        const int test = lastIn(turn, INT_MAX, [this](int event) {
            return branches(event) && at(event).line <= search_.callLine;
        });
        if (test != none && at(test + 1).kind == Recording::Event::Kind::Call) {
            const Recording::Frame& helper = recording_.frames[at(test + 1).frame];
            if (refusesByReturningNothing(test, helper))
                return skippedAt(
                    test, square,
                    tr("Line %2 refuses it, because %1 ends without returning a value.")
                        .arg(recording_.names[helper.function]));
            int returning = helper.lastEvent;
            while (returning > helper.firstEvent && !mentions(codeAt(returning), "return"))
                --returning;
            if (returning > helper.firstEvent)
                return skippedAt(
                    test, square,
                    tr("Line %2 refuses it, by what line %1 returns, so a solution is lost.")
                        .arg(at(returning).line));
        }
        return skippedAt(test == none ? turn.first : test, square,
                         tr("Line %1 refuses it, so a solution is lost."));
    }

    Fault neverTried(int frame, const Turn& last, Square square) const {
        for (const QString word : {"break", "return"}) {
            if (const int exit = lastIn(last, INT_MAX,
                                        [&](int event) {
                                            return at(event).kind == Recording::Event::Kind::Line &&
                                                   mentions(codeAt(event), word);
                                        });
                last.entersBody && exit != none)
                return skippedAt(
                    exit, square,
                    tr("Line %1 leaves the loop before its turn, so a solution is lost."));
        }
        if (const int choice = lineThatChose(frame); choice != none &&
                                                     !mentions(codeAt(last.first), "range") &&
                                                     !codeAt(last.first).contains(u'<'))
            return skippedAt(choice, square, tr("Line %1 rules it out, so a solution is lost."));
        return skippedAt(last.first, square,
                         tr("The loop on line %1 never gets to it, so a solution is lost."));
    }

    /// The text of the conditions that a turn ran, in the call itself and in its helpers.
    QString testsRunIn(const Turn& turn) const {
        static const QRegularExpression condition(
            R"(\b(if|elif|while|for|return|and|or)\b|&&|\|\|)");
        QString text;
        for (int event = turn.first + 1; event <= (turn.next == none ? turn.last : turn.next - 1);
             ++event)
            text += codeAt(event).contains(condition) ? codeAt(event) + u'\n' : QString();
        return text;
    }
};

} // namespace

std::optional<Fault> findSkippedSquare(const Evidence& evidence) {
    return SkipAudit(evidence).find();
}

} // namespace nq
