// The first square that a search for queens gets wrong. Squares are in the search's own terms.
#include "app/base/wording.h"
#include "app/faults/fault.h"
#include "app/languages/syntax/constructs.h"
#include "solver/completions/completions.h"

#include <map>
#include <set>
#include <span>

namespace nq {
namespace {

class SquareAudit {
public:
    explicit SquareAudit(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording), found_(evidence.recordedSearch),
          tries_(evidence.tries), n_(evidence.verdict.n) {}

    /// Only one on the way to a full board counts, since a program may test its queens later.
    std::optional<Fault> findAttacked() const {
        const std::optional<AnswerReport>& report = evidence_.verdict.report;
        const auto fillsBoard = [this](const Try& one) {
            return one.isAccepted && one.square && found_.calls[one.call].depth == n_ - 1;
        };
        const Count full = std::ranges::count_if(tries_, fillsBoard);
        // It may even test a board only once that is full.
        if (!evidence_.verdict.diagnostic && full > (report ? report->boards : 0) &&
            !evidence_.verdict.result.contains(QString::number(full)) &&
            std::ranges::all_of(tries_, &Try::isAccepted))
            return std::nullopt;
        for (const Try& last : tries_) {
            if (!fillsBoard(last))
                continue;
            QueenPath path = pathOf(last.call);
            path.push_back(*last.square);
            for (auto queen = path.begin(); queen != path.end(); ++queen) {
                const auto attacker =
                    std::find_if(std::make_reverse_iterator(queen), path.rend(),
                                 [&](Square other) { return attacks(other, *queen); });
                if (const Try* one = attacker == path.rend()   ? nullptr
                                     : queen + 1 == path.end() ? &last
                                                               : tryOf(last.call, *queen))
                    return letThrough(*one, *attacker);
            }
        }
        return std::nullopt;
    }

    /// The earliest safe square that would have led to a solution, and got no queen.
    std::optional<Fault> findSkipped() const {
        // A search for one solution leaves the rest, and a call that was left out looks like a
        // refusal.
        // One with a loop over the rows too does not fill them in turn.
        if (recording_.linesLeftOut > 0 ||
            (evidence_.search && loopAround(evidence_.search->loop)) ||
            (evidence_.mode == Mode::First &&
             std::ranges::count(found_.moves, Kind::Solution, &RecordedSearch::Move::kind) > 0))
            return std::nullopt;
        std::map<int, std::vector<const Try*>> byCall;
        for (const Try& one : tries_) {
            if (const int queens = found_.calls[one.call].depth + 1;
                one.finishing != none && one.square && queens < n_)
                return stoppedEarly(one, queens, evidence_.lineAt(one.finishing));
            byCall[one.call].push_back(&one);
        }
        std::optional<Try> earliest;
        for (int call = 0; call < std::ssize(found_.calls) &&
                           !(earliest && found_.calls[call].calledAt > earliest->first);
             ++call) {
            for (const Try& missed : missedIn(call, byCall[call]))
                earliest = !earliest || missed.first < earliest->first ? missed : earliest;
        }
        if (!earliest)
            return std::nullopt;
        const std::vector<const Try*>& turns = byCall[earliest->call];
        return earliest->end != none
                   ? refused(*earliest)
                   : neverTried(*earliest, turns.empty() ? nullptr : turns.back());
    }

private:
    struct Read : Recording::Lookup {
        /// If it reads the board. It may be off the board.
        std::optional<Square> square;
    };

    /// What ran before a try was decided, in the call itself and in its helpers.
    struct Test {
        /// Their sites, without those that only hand on what a helper or an earlier line has found.
        std::vector<int> clauses;
        std::vector<Read> reads;
        /// The last `return` of a helper.
        SyntaxNode answer;
    };

    /// Each number is -1, 0 or 1.
    static Square wayFrom(Square from, Square to) {
        return {std::clamp(to.row - from.row, -1, 1), std::clamp(to.col - from.col, -1, 1)};
    }

    const Recording::Event& at(int event) const { return evidence_.at(event); }
    SyntaxNode nodeOf(int site) const { return evidence_.nodes[site]; }
    QString lineOf(int site) const { return QString::number(recording_.sites[site].start.line); }
    QString nameOf(Square square) const {
        const auto [row, col] = found_.coordinates.counted(found_.coordinates.oriented(square));
        return QStringLiteral("(%1, %2)").arg(row).arg(col);
    }

    QueenPath pathOf(int call) const {
        QueenPath path = found_.pathOf(call);
        for (Square& queen : path)
            queen = found_.coordinates.oriented(queen);
        return path;
    }

    /// The try that placed a queen that stands in a call.
    const Try* tryOf(int call, Square queen) const {
        while (call != none && found_.calls[call].queen != found_.coordinates.oriented(queen))
            call = found_.calls[call].parent;
        const auto found = std::ranges::find(tries_, call, &Try::below);
        return call == none || found == tries_.end() ? nullptr : &*found;
    }

    bool onlyHandsOn(SyntaxNode clause) const {
        const bool isFlag = syntax::isComparison(clause) && clause.child(1).is({"true", "false"});
        return syntax::isName(isFlag ? clause.child(0) : clause) ||
               std::ranges::any_of(clause.all(syntax::isCall), [this](SyntaxNode call) {
                   return std::ranges::any_of(recording_.sites, [&](const Site& each) {
                       return each.kind == Site::Kind::Function &&
                              recording_.names[each.name] == syntax::nameOf(call);
                   });
               });
    }

    Test testOf(const Try& one) const {
        Test test;
        for (int event = one.first; event < one.decided; ++event) {
            for (int i = at(event).firstObservation; i < at(event + 1).firstObservation; ++i) {
                if (const int site = recording_.observations[i].site;
                    recording_.sites[site].kind == Site::Kind::Clause && !onlyHandsOn(nodeOf(site)))
                    test.clauses.push_back(site);
            }
            for (const Recording::Lookup& lookup : recording_.lookupsAt(event)) {
                const std::optional<Square> square = found_.squareOf(recording_, event, lookup);
                if (recording_.sites[lookup.site].kind != Site::Kind::Write)
                    test.reads.push_back(
                        {lookup,
                         square ? std::optional(found_.coordinates.oriented(*square)) : square});
            }
            if (evidence_.nodeAt(event).is("return_statement") &&
                at(event).frame != at(one.first).frame)
                test.answer = evidence_.nodeAt(event);
        }
        return test;
    }

    /// `first` is the likeliest line, and the node's own causes follow.
    Fault faultOf(Fault::Kind kind, const Try& one, const Sentence& sentence, int first,
                  SyntaxNode node = {}) const {
        Fault fault{kind, recording_.standingAt(std::max(one.first, one.decided - 1)), sentence,
                    Evidence::linesBehind(node)};
        fault.sentence.tone = Tone::Bad;
        fault.suspects.insert(fault.suspects.begin(), {first, node.line()});
        fault.square = found_.coordinates.oriented(*one.square);
        for (int event = one.first; event < one.decided; ++event)
            fault.event =
                evidence_.nodeAt(event) && evidence_.lineAt(event) == first ? event : fault.event;
        for (const Read& read : testOf(one).reads) {
            if (read.square && isOn(*read.square, n_))
                fault.read.add(found_.coordinates.oriented(*read.square));
        }
        return fault;
    }

    bool isAstray(const Read& read, const Try& one) const {
        return found_.hasGrid() && read.square && read.square != one.square &&
               !attacks(*read.square, *one.square);
    }

    /// A walk that is astray from its first square has started wrongly, and any other goes on so.
    int lineLeadingTo(const Read& read, const Test& test) const {
        const SyntaxNode node = nodeOf(read.site);
        const bool isFirst = &read == &*std::ranges::find(test.reads, read.site, &Read::site);
        return !syntax::isName(syntax::indexOf(node)) ? node.line()
               : isFirst                              ? Evidence::linesBehind(node).back()
                                                      : loopAround(node).line();
    }

    Fault letThrough(const Try& one, Square attacker) const {
        const auto because = [&](const QString& reason, int first, SyntaxNode node = {}) {
            const QString text = tr("%1 was let through, but the queen at %2 attacks it.")
                                     .arg(nameOf(*one.square), nameOf(attacker));
            Fault fault = faultOf(Fault::Kind::Attacked, one, {text, reason}, first, node);
            fault.attacker = found_.coordinates.oriented(attacker);
            return fault;
        };
        const Test test = testOf(one);
        if (loopAround(test.answer))
            return because(tr("Line %1 ends the test from inside a loop.").arg(test.answer.line()),
                           test.answer.line());
        if (const auto seen = std::ranges::find(test.reads, attacker, &Read::square);
            seen != test.reads.end())
            return because(tr("Line %1 reads that queen, as %2, and does not refuse the square.")
                               .arg(lineOf(seen->site), recording_.written(*seen)),
                           nodeOf(seen->site).line());
        // What each part of the test is for shows in the early tries.
        std::set<int> refusing, walking;
        for (const Try& other :
             std::span(tries_).first(std::min<std::size_t>(tries_.size(), 300))) {
            const Test its = other.square ? testOf(other) : Test();
            if (!other.isAccepted && !its.clauses.empty())
                refusing.insert(its.clauses.back());
            for (const Read& read : its.reads) {
                const SyntaxNode node = nodeOf(read.site);
                if (!read.square || read.square == other.square || !loopAround(node) ||
                    (evidence_.search && loopAround(node) == evidence_.search->loop))
                    continue;
                if (!found_.hasGrid() ||
                    (attacks(*read.square, *other.square) &&
                     wayFrom(*other.square, *read.square) == wayFrom(*one.square, attacker)))
                    walking.insert(read.site);
            }
        }
        for (const Read& read : test.reads) {
            if (isAstray(read, one) && !loopAround(loopAround(nodeOf(read.site))))
                return because(tr("Line %1 reads %2, which shares no row, column or diagonal with "
                                  "that square.")
                                   .arg(lineOf(read.site), nameOf(*read.square)),
                               lineLeadingTo(read, test), nodeOf(read.site));
        }
        if (!walking.empty()) {
            const int site = *walking.begin();
            const auto last =
                std::ranges::find(test.reads.rbegin(), test.reads.rend(), site, &Read::site);
            const int loop = loopAround(nodeOf(site)).line();
            return because(
                last == test.reads.rend() || !last->square
                    ? tr("The loop on line %1 reads no square while it tests this one.").arg(loop)
                    : tr("The loop on line %1 read %2, and stopped.")
                          .arg(loop)
                          .arg(nameOf(*last->square)),
                loop, nodeOf(site));
        }
        for (const int site : test.clauses) {
            const SyntaxNode node = nodeOf(site);
            const bool isLoops = loopAround(node).field("condition").contains(node);
            const bool neverReads = isLoops &&
                                    loopAround(node).enclosing(syntax::isFunction) ==
                                        test.answer.enclosing(syntax::isFunction) &&
                                    std::ranges::none_of(refusing, [&](int each) {
                                        return loopAround(node).contains(nodeOf(each));
                                    });
            if (neverReads ||
                (!isLoops && !refusing.contains(site) && !node.all(syntax::isSubscript).empty()))
                return because(
                    tr("Line %1 is part of the test, and refuses no square.").arg(lineOf(site)),
                    node.line(), node);
        }
        if (refusing.empty() && !test.clauses.empty())
            refusing = {test.clauses.back()};
        // If the test has loops over other lines, a loop is missing. Otherwise a clause is.
        const SyntaxNode clause = refusing.empty()
                                      ? evidence_.nodeAt(recording_.standingAt(one.decided - 1))
                                      : nodeOf(*refusing.rbegin());
        const bool hasWalks = !refusing.empty() && test.answer &&
                              loopAround(clause) != loopAround(nodeOf(*refusing.begin()));
        return because(
            tr("Nothing in the test finds that they share a %1.")
                .arg(Wording::name(sharedLine(attacker, *one.square), found_.coordinates)),
            hasWalks ? test.answer.line() : clause.line(), clause);
    }

    /// One that had no turn has no end, and is placed where the call gave up.
    std::vector<Try> missedIn(int index, const std::vector<const Try*>& turns) const {
        const RecordedSearch::Call& call = found_.calls[index];
        std::set<Square> placed;
        for (int below = index + 1;
             below < std::ssize(found_.calls) && found_.calls[below].depth > call.depth; ++below) {
            if (found_.calls[below].parent != index || found_.calls[below].isRefused)
                continue;
            if (!found_.calls[below].queen)
                return {};
            placed.insert(found_.coordinates.oriented(*found_.calls[below].queen));
        }
        const int row = placed.empty() ? call.depth : placed.begin()->row;
        for (const Try* one : turns) {
            if (one->isAccepted && !one->square)
                return {};
            if (one->isAccepted)
                placed.insert(*one->square);
        }
        // Half of the first row will do, for a program that counts mirror images too.
        const bool isHalved = call.depth == 0 && std::ssize(placed) >= n_ / 2 &&
                              std::ranges::all_of(placed, [this](Square square) {
                                  return square.col < (n_ + 1) / 2;
                              });
        if (call.leftAt == none || (call.parent != none && !call.queen) || call.isRefused ||
            call.depth >= n_ || isHalved)
            return {};
        std::vector<Try> missed;
        for (int col = 0; col < n_; ++col) {
            const Square square{row, col};
            Position position{n_};
            for (const Square queen : pathOf(index))
                position.queens.add(queen);
            position.queens.add(square);
            if (placed.contains(square) || position.queens.size() != call.depth + 1 ||
                !clashes(position.queens).empty() ||
                findCompletion(position).outcome != Completion::Outcome::Found)
                continue;
            const auto turn = std::ranges::find(turns, square, &Try::square);
            missed.push_back(turn != turns.end() && (*turn)->end != none
                                 ? **turn
                                 : Try{index, square, call.leftAt, call.leftAt});
        }
        return missed;
    }

    Fault skipped(const Try& one, const QString& reason, int first, SyntaxNode node = {}) const {
        return faultOf(
            Fault::Kind::Skipped, one,
            {tr("%1 is safe, and leads to a solution, but gets no queen.").arg(nameOf(*one.square)),
             reason},
            first, node);
    }

    Fault refused(const Try& one) const {
        const Test test = testOf(one);
        if (test.clauses.empty())
            return skipped(
                one, tr("After line %1, the search moves on.").arg(evidence_.lineAt(one.first)),
                evidence_.lineAt(one.first));
        const int site = test.clauses.back();
        const SyntaxNode clause = nodeOf(site);
        if (loopAround(clause).field("condition").contains(clause) && !loopAround(test.answer) &&
            evidence_.lineAt(one.first) != clause.line())
            return skipped(one,
                           tr("The test runs to its end, and the square is refused all the same."),
                           test.answer ? test.answer.line() : clause.line(),
                           evidence_.nodeAt(recording_.standingAt(one.decided - 1)));
        const auto read =
            std::find_if(test.reads.rbegin(), test.reads.rend(), [&](const Read& each) {
                return each.container != nullptr && clause.contains(nodeOf(each.site));
            });
        return skipped(
            one,
            read == test.reads.rend() ? tr("The last thing that the test asks is “%2”, on line %1.")
                                            .arg(lineOf(site), clause.text().simplified().left(60))
                                      : tr("Line %1 reads %2, and the square is refused.")
                                            .arg(lineOf(site), recording_.written(*read)),
            read != test.reads.rend() && isAstray(*read, one) ? lineLeadingTo(*read, test)
                                                              : clause.line(),
            clause);
    }

    Fault neverTried(Try one, const Try* last) const {
        const RecordedSearch::Call& call = found_.calls[one.call];
        one.decided = one.first -= at(one.first).kind == Recording::Event::Kind::Return ? 1 : 0;
        const SyntaxNode loop = last != nullptr    ? loopAround(evidence_.nodeAt(last->first))
                                : evidence_.search ? evidence_.search->loop
                                                   : SyntaxNode();
        if (!evidence_.search || !evidence_.search->isCalledIn(recording_, call.frame) || !loop)
            return skipped(one, tr("The search never tries it."),
                           last != nullptr ? evidence_.lineAt(last->first) : 0);
        SyntaxNode exit, branch;
        bool hasLooped = last != nullptr;
        for (int event = recording_.frames[call.frame].firstEvent; event != none;
             event = at(event).next) {
            const SyntaxNode statement = evidence_.nodeAt(event);
            hasLooped = hasLooped || statement == loop;
            branch = !branch && syntax::isBranch(statement) ? statement : branch;
            exit = statement.is({"break_statement", "return_statement"}) &&
                           loopAround(statement) == loop
                       ? statement
                       : exit;
        }
        if (exit)
            return skipped(
                one, tr("Line %1 leaves the loop before that square is tried.").arg(exit.line()),
                exit.line());
        if (hasLooped || !branch)
            return skipped(one, tr("The loop on line %1 never gets to it.").arg(loop.line()),
                           loop.line());
        return stoppedEarly(one, call.depth, branch.line());
    }

    Fault stoppedEarly(const Try& one, int queens, int line) const {
        return faultOf(
            Fault::Kind::Incomplete, one,
            {nq::tr("The search stops at %n queen(s). A solution has %1.", nullptr, queens).arg(n_),
             tr("It goes no deeper after the condition on line %1.").arg(line)},
            line);
    }

    const Evidence& evidence_;
    const Recording& recording_;
    const RecordedSearch& found_;
    const std::vector<Try>& tries_;
    int n_;
};

} // namespace

std::optional<Fault> findWrongSquare(const Evidence& evidence) {
    if (!evidence.verdict.isNQueensResult)
        return std::nullopt;
    const SquareAudit audit(evidence);
    const std::optional<Fault> attacked = audit.findAttacked();
    const std::optional<Fault> skipped = audit.findSkipped();
    // A search for one solution may have stopped at what it took for that.
    return !attacked || (skipped && evidence.mode == Mode::All && skipped->event < attacked->event)
               ? skipped
               : attacked;
}

} // namespace nq
