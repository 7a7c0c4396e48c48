// Where a program's search leaves the right one, and what that goes back to.
#include "app/base/wording.h"
#include "app/programs/fault.h"
#include "solver/positions/completions.h"

#include <QRegularExpression>

#include <set>

namespace nq {
namespace {

/// One turn of a call's loop: from the loop's line up to the next time that it runs, or the end.
struct Turn {
    int first = 0;
    int last = 0;
    /// The loop's line again; `none` if the call ended first.
    int next = none;
    bool entersBody = false;
};

class SearchAudit {
    Q_DECLARE_TR_FUNCTIONS(nq::Fault)
public:
    explicit SearchAudit(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording), search_(*evidence.search),
          found_(evidence.exploration), n_(evidence.verdict.n), report_(evidence.verdict.report) {}

    std::optional<Fault> find() const {
        if (report_ && hasBoards(BoardVerdict::Kind::TooManyQueens) && found_.grid) {
            if (std::optional<Fault> fault = leftOver(
                    INT_MAX, [&](int name) { return name == found_.grid->name; },
                    tr("Boards then have too many queens.")))
                return fault;
        }
        if (!report_ || !isPlainSearch())
            return std::nullopt;
        const bool countIsHigh = report_->likelyBug == LikelyBug::CountTooHigh;
        std::optional<Fault> fault;
        if (countIsHigh || hasBoards(BoardVerdict::Kind::Clashes))
            fault = attacked();
        if (!fault && (report_->missing != 0 || report_->boards == 0 ||
                       report_->likelyBug == LikelyBug::CountTooLow))
            fault = skipped();
        if (!fault && (countIsHigh || hasBoards(BoardVerdict::Kind::TooFewQueens)))
            fault = incomplete();
        return fault;
    }

private:
    const Recording::Event& at(int event) const { return recording_.events[event]; }
    const QString& codeAt(int event) const { return evidence_.code[at(event).line - 1]; }
    QString nameOf(Square square) const {
        return Wording::name(found_.coordinates.counted(square));
    }
    bool hasBoards(BoardVerdict::Kind kind) const {
        return std::ranges::count(report_->verdicts, kind, &BoardVerdict::kind) > 0;
    }

    bool branches(int event) const {
        static const QRegularExpression branch(R"(\b(if|elif)\b)");
        return codeAt(event).contains(branch);
    }

    /// It starts once, and each further call has one more queen, in the next row. Of any other
    /// search, nothing below could be said with certainty.
    bool isPlainSearch() const {
        return search_.loopLine > 0 &&
               std::ranges::count(found_.calls, none, &Exploration::Call::parent) == 1 &&
               std::ranges::all_of(found_.calls, [&](const Exploration::Call& call) {
                   return call.parent == none ||
                          (call.queen &&
                           found_.coordinates.turned(*call.queen).row == call.depth - 1);
               });
    }

    std::vector<Turn> turnsOf(int frame) const {
        std::vector<Turn> turns;
        for (int event = recording_.frames[frame].firstEvent; event != none;
             event = at(event).next) {
            if (at(event).kind == Recording::Event::Kind::Line &&
                at(event).line == search_.loopLine) {
                if (!turns.empty())
                    turns.back().next = event;
                const int following = at(event).next == none ? 0 : at(at(event).next).line;
                turns.push_back({event, event, none,
                                 following > search_.loopLine && following <= search_.callLine});
            } else if (!turns.empty()) {
                turns.back().last = event;
            }
        }
        return turns;
    }

    /// The last of the call's own events in a turn, before `end`, that the test accepts.
    template <class Test>
    int lastIn(const Turn& turn, int end, Test test) const {
        int found = none;
        for (int event = at(turn.first).next; event != none && event <= turn.last && event < end;
             event = at(event).next)
            found = test(event) ? event : found;
        return found;
    }

    /// For a loop that tries only what has passed a test already: the line that listed that.
    int lineThatChose(int frame) const {
        int found = none;
        for (int event = recording_.frames[frame].firstEvent;
             at(event).next != none && at(event).line != search_.loopLine; event = at(event).next) {
            for (const auto [name, value] : recording_.scopeAt(at(event).next)) {
                if (recording_.valueAt(event, name) != &recording_.values[value] &&
                    mentions(search_.loopText, recording_.names[name]))
                    found = event;
            }
        }
        return found;
    }

    std::optional<Fault> attacked() const {
        const auto isFull = [this](const Exploration::Call& call) { return call.depth == n_; };
        // A program may go below attacked queens and sort the boards out later.
        const Count fullBoards = std::ranges::count_if(found_.calls, isFull);
        if (fullBoards == 0)
            return attackedInLastRow();
        const bool countsThem =
            report_->trueCount && evidence_.verdict.result.contains(QString::number(fullBoards));
        if (!recording_.partial && !countsThem && fullBoards != report_->boards)
            return std::nullopt;
        for (int full = 0; full < std::ssize(found_.calls); ++full) {
            const QueenPath path = isFull(found_.calls[full]) ? found_.pathOf(full) : QueenPath();
            for (auto queen = path.begin(); queen != path.end(); ++queen) {
                const auto attacker = std::find_if(
                    path.begin(), queen, [&](Square other) { return attacks(other, *queen); });
                if (attacker == queen)
                    continue;
                int call = full;
                while (found_.calls[call].queen != *queen)
                    call = found_.calls[call].parent;
                const Exploration::Call& below = found_.calls[call];
                return letThrough(found_.calls[below.parent].frame,
                                  recording_.frames[below.frame].callingEvent, *queen, *attacker);
            }
        }
        return std::nullopt;
    }

    /// For a search that finishes a board in its loop, once a test has let the last queen pass.
    std::optional<Fault> attackedInLastRow() const {
        for (int call = 0;
             found_.reading && !found_.reading->readsCaller() && call < std::ssize(found_.calls);
             ++call) {
            const QueenPath path = found_.pathOf(call);
            const auto queenAt = [&](int event) {
                return found_.reading->nextQueen(recording_, event, path, n_);
            };
            for (const Turn& turn : std::ssize(path) == n_ - 1 ? turnsOf(found_.calls[call].frame)
                                                               : std::vector<Turn>()) {
                const int write = lastIn(turn, INT_MAX, [&](int event) {
                    return at(event).next != none && queenAt(at(event).next) &&
                           queenAt(at(event).next) != queenAt(event);
                });
                if (write == none ||
                    lastIn(turn, write, [this](int event) { return branches(event); }) == none)
                    continue;
                const Square queen = *queenAt(at(write).next);
                if (const auto attacker = std::ranges::find_if(
                        path, [=](Square other) { return attacks(other, queen); });
                    attacker != path.end())
                    return letThrough(found_.calls[call].frame, write, queen, *attacker);
            }
        }
        return std::nullopt;
    }

    Fault letThrough(int caller, int start, Square queen, Square attacker) const {
        const std::vector<Turn> turns = turnsOf(caller);
        const auto turn = std::find_if(turns.rbegin(), turns.rend(),
                                       [=](const Turn& each) { return each.first < start; });
        int test = turn == turns.rend() ? none : lastIn(*turn, start, [this](int event) {
            return branches(event) && at(event).line != search_.callLine;
        });
        if (test == none)
            test = lineThatChose(caller);
        const int line = test != none ? at(test).line : search_.callLine;
        const std::optional<Line> shared = sharedLine(attacker, queen);
        const QString reason =
            test != none
                ? tr("Line %1 lets it pass, though it shares a %2 with the queen on %3.")
                : tr("Line %1 goes on below it, though it shares a %2 with the queen on %3.");
        return {
            Fault::Kind::Attacked,
            line,
            start,
            {tr("The queen on %1 is attacked.").arg(nameOf(queen)),
             reason.arg(line).arg(shared ? Wording::name(*shared) : tr("row"), nameOf(attacker)),
             Tone::Bad},
            queen};
    }

    /// The earliest safe square that would have led to a solution, and got no queen.
    std::optional<Fault> skipped() const {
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
        return leftOver(refusing->first, misleads,
                        tr("Line %1 will then refuse a safe square.").arg(earliest->line))
            .value_or(*earliest);
    }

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

    Fault refused(const Turn& turn, Square square) const {
        const int test = lastIn(turn, INT_MAX, [this](int event) {
            return branches(event) && at(event).line <= search_.callLine;
        });
        if (test != none && at(test + 1).kind == Recording::Event::Kind::Call) {
            const Recording::Frame& helper = recording_.frames[at(test + 1).frame];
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

    /// Whether a turn leaves a variable of the search other than it found it.
    bool outlives(const Turn& turn, int name) const {
        const Value* before = recording_.valueAt(turn.first, name);
        const Value* after = recording_.valueAt(turn.next, name);
        if (before == nullptr || after == nullptr || before->content == after->content ||
            recording_.valueAt(recording_.frames[at(turn.first).frame].firstEvent, name) == nullptr)
            return false;
        // A list of columns needs no undoing if its entries are written over.
        const bool isAppendedTo =
            after->items.size() != before->items.size() &&
            !search_.loopBody.contains(QRegularExpression(
                QRegularExpression::escape(recording_.names[name]) + R"(\[[^\]]*\]\s*=)"));
        const bool isOverwritten = found_.reading && found_.reading->name == name &&
                                   found_.reading->shape == BoardReading::Shape::Columns &&
                                   !isAppendedTo;
        return !isOverwritten &&
               (after->isContainer() || !mentions(codeAt(turn.first), recording_.names[name]));
    }

    /// The first change to a variable that matters which outlives its queen, before event `end`.
    template <class Matters>
    std::optional<Fault> leftOver(int end, Matters matters, const QString& consequence) const {
        std::optional<Fault> earliest;
        for (const Exploration::Call& call : found_.calls) {
            if (!call.queen ||
                recording_.frames[call.frame].firstEvent > (earliest ? earliest->event : end))
                continue;
            const std::vector<Turn> turns = turnsOf(found_.calls[call.parent].frame);
            const auto turn = std::ranges::find_if(turns, [&](const Turn& each) {
                return each.next > recording_.frames[call.frame].firstEvent;
            });
            if (turn == turns.end() || turn->next > end ||
                (earliest && earliest->event < turn->last))
                continue;
            for (const auto [name, value] : recording_.scopeAt(turn->next)) {
                if (outlives(*turn, name) && matters(name)) {
                    earliest = notUndone(*turn, name, *call.queen, consequence);
                    break;
                }
            }
        }
        return earliest;
    }

    Fault notUndone(const Turn& turn, int name, Square queen, const QString& consequence) const {
        const Value& before = *recording_.valueAt(turn.first, name);
        const Value& after = *recording_.valueAt(turn.next, name);
        int change = turn.first;
        for (const Value* now = nullptr;
             change + 1 < turn.next && ((now = recording_.valueAt(change + 1, name)) == nullptr ||
                                        now->content == before.content);)
            ++change;
        // A helper that knows it by another name shows the change only on its return.
        if (recording_.valueAt(change, name) == nullptr &&
            recording_.frames[at(change).frame].callingEvent != none)
            change = recording_.frames[at(change).frame].callingEvent;
        const auto added = std::ranges::find_if(
            after.items, [&](int item) { return std::ranges::count(before.items, item) == 0; });
        const QString& variable = recording_.names[name];
        const bool gainedMember =
            after.items.size() > before.items.size() && added != after.items.end();
        const QString text =
            found_.grid && found_.grid->name == name
                ? tr("The search has moved on, but this queen is still in “%1”.").arg(variable)
            : gainedMember
                ? tr("This queen is gone, but “%1” still holds %2.")
                      .arg(variable, recording_.written(recording_.values[*added], 20))
                : tr("This queen is gone, but “%1” is not as it was before.").arg(variable);
        return {Fault::Kind::NotUndone,
                at(change).line,
                turn.last,
                {text,
                 tr("Line %1 changed it, and that is never undone. %2")
                     .arg(at(change).line)
                     .arg(consequence),
                 Tone::Bad},
                queen,
                name};
    }

    std::optional<Fault> incomplete() const {
        if (std::ranges::count(found_.calls, n_, &Exploration::Call::depth) > 0)
            return std::nullopt;
        for (const Exploration::Call& call : found_.calls) {
            const Recording::Frame& frame = recording_.frames[call.frame];
            if (!recording_.hasReturned(call.frame) || !turnsOf(call.frame).empty())
                continue;
            // The first condition is the base case's; later ones may only lay the board out.
            for (int event = frame.firstEvent; event != none; event = at(event).next) {
                if (at(event).kind == Recording::Event::Kind::Line && branches(event))
                    return Fault{
                        Fault::Kind::Incomplete,
                        at(event).line,
                        event,
                        {tr("A board is taken as finished with %n queen(s), not %1.", nullptr,
                            call.depth)
                             .arg(n_),
                         tr("The base case on line %1 comes too early.").arg(at(event).line),
                         Tone::Bad}};
            }
        }
        return std::nullopt;
    }

    const Evidence& evidence_;
    const Recording& recording_;
    const SearchFunction& search_;
    const Exploration& found_;
    int n_;
    const std::optional<AnswerReport>& report_;
};

} // namespace

std::optional<Fault> findSearchFault(const Evidence& evidence) {
    return evidence.search ? SearchAudit(evidence).find() : std::nullopt;
}

} // namespace nq
