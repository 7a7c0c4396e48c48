#include "app/review/playback/program_trace.h"

#include "app/base/wording.h"

#include <utility>

namespace nq {

namespace {

using EventKind = Recording::Event::Kind;

} // namespace

std::shared_ptr<const ProgramTrace> ProgramTrace::of(RunAnalysis analysis) {
    const Recording& recording = *analysis.recording;
    std::unique_ptr<const Recursion> recursion;
    std::vector<RecordedSearch::Move> found;
    if (!analysis.hasBoard()) {
        recursion = std::make_unique<Recursion>(analysis);
        for (const StoredResults::Item& item : recursion->results.items)
            found.push_back({.event = item.event, .kind = Kind::Solution});
    }
    const std::vector<RecordedSearch::Move>& moves =
        recursion ? found : analysis.recordedSearch.moves;
    std::vector<Event> events;
    events.reserve(moves.size() + 1);
    std::vector<int> eventOfStep{none};
    eventOfStep.reserve(recording.events.size() + moves.size() + 1);
    auto move = moves.begin();
    int lines = 0;
    for (int event = 0; event < std::ssize(recording.events); ++event) {
        if (recording.events[event].kind == EventKind::Call)
            continue;
        if (move == moves.end() || move->event > event) {
            eventOfStep.push_back(event);
            ++lines;
        }
        for (; move != moves.end() && move->event <= event; ++move) {
            eventOfStep.push_back(event);
            events.push_back({move->kind, move->square, std::exchange(lines, 0)});
        }
    }
    if (lines > 0)
        events.push_back({Kind::Start, {}, lines - 1});
    return std::shared_ptr<const ProgramTrace>(new ProgramTrace(
        std::move(analysis), std::move(recursion), events, std::move(eventOfStep)));
}

ProgramTrace::ProgramTrace(RunAnalysis analysis, std::unique_ptr<const Recursion> recursion,
                           const std::vector<Event>& events, std::vector<int> eventOfStep)
    : RecordedTrace(std::max({1, analysis.verdict.n, analysis.boardSize()}),
                    analysis.recordedSearch.coordinates, events),
      analysis_(std::move(analysis)), recording_(*analysis_.recording),
      eventOfStep_(std::move(eventOfStep)), tables_(analysis_),
      lineCounts_(recording_.lineCounts()), recursion_(std::move(recursion)) {
    hasLines = true;
    hasBoard = !recursion_;
    for (Count number = 1; recursion_ && number <= std::ssize(recursion_->results.items);
         ++number) {
        if (const StoredResults::Item& item = recursion_->results.items[number - 1]; item.isWrong)
            wrongSolutions[number] = stepOf(item.event);
    }
    for (QString text : analysis_.source.text.split(u'\n')) {
        while (!text.isEmpty() && text.back().isSpace())
            text.chop(1);
        // No slide has room for more of a line.
        listing.rows.push_back({withVisibleControls(text.left(400).replace(u'\t', "    ")),
                                statementOfLine(static_cast<int>(listing.rows.size()) + 1)});
    }
    listing.function = {0, static_cast<int>(listing.rows.size())};
    if (analysis_.search) {
        const SyntaxNode search = (*analysis_.nodes)[analysis_.search->function];
        listing.search = {search.line() - 1, search.lastLine() - search.line() + 1};
    }
    listing.language = analysis_.source.language;
    if (const std::optional<Fault>& fault = analysis_.fault) {
        faultStep = stepOf(fault->event);
        listing.faultyLine = fault->line;
    }
}

Count ProgramTrace::stepOf(int event) const {
    return std::ranges::upper_bound(eventOfStep_, event) - eventOfStep_.begin();
}

LabelledTree ProgramTrace::labelledTree(const TreeFocus& focus, const std::stop_token& stop) const {
    return recursion_
               ? recursion_->labelledTree(focus, std::bind_front(&ProgramTrace::stepOf, this))
               : RecordedTrace::labelledTree(focus, stop);
}

QString ProgramTrace::nameOfCall(int frame) const {
    return hasBoard ? recording_.callName(frame) : recording_.callWithArguments(frame);
}

const Fault* ProgramTrace::findingAt(Count step) const {
    if (step == faultStep)
        return &*analysis_.fault;
    const auto found = std::ranges::find(analysis_.observations, step,
                                         [this](const Fault& each) { return stepOf(each.event); });
    return found == analysis_.observations.end() ? nullptr : &*found;
}

Script ProgramTrace::script(const Step& step) const {
    const int event = eventOfStep_[step.number() - 1];
    if (event == none)
        return {{{statementOfLine(0), -1}}};
    const Recording::Event& at = recording_.events[recording_.standingAt(event)];
    const bool isBegunAlready = recording_.events[event].kind == EventKind::Return ||
                                eventOfStep_[step.number() - 2] == event;
    return {{{statementOfLine(recording_.lineOf(at)), recording_.frames[at.frame].depth,
              isBegunAlready}}};
}

QString ProgramTrace::resultOf(int frame) const {
    const int result = recording_.frames[frame].result;
    return result == none ? QString()
                          : recording_.written(recording_.values[result], hasBoard ? 12 : 24);
}

Moment ProgramTrace::moment(const Step& step, std::optional<int> line) const {
    Moment moment = RecordedTrace::moment(step, line);
    if (const int event = eventOfStep_[step.number() - 1]; event != none) {
        moment.lit = {moment.instruction().statement};
        moment.lineValues = valuesInLine(event);
        describeCalls(moment, event);
        describeVariables(moment, event);
        if (hasBoard)
            describeBoard(moment, event);
    }
    if (hasGrid())
        moment.grid = recursion_->grid->sceneAt(eventOfStep_[step.number() - 1]);
    for (const Square given : analysis_.givenQueens().squares()) {
        moment.board.queens.add(coordinates.oriented(given));
        moment.board.pinned.add(coordinates.oriented(given));
    }
    return moment;
}

const Try* ProgramTrace::tryAt(int event) const {
    const auto later = std::ranges::upper_bound(analysis_.tries, event, {}, &Try::first);
    return later == analysis_.tries.begin() || event >= later[-1].decided ? nullptr : &later[-1];
}

SquareSet ProgramTrace::squaresReadUpTo(int event) const {
    // A test that never ends must not slow each step down.
    constexpr int mostEvents = 1000;
    const Try* one = tryAt(event);
    SquareSet read;
    for (int each = one ? std::max(one->first, event - mostEvents) : INT_MAX; each <= event;
         ++each) {
        for (const Recording::Lookup& lookup : recording_.lookupsAt(each)) {
            const std::optional<Square> square =
                analysis_.recordedSearch.squareOf(recording_, each, lookup);
            if (square && isOn(*square, problem.n) &&
                recording_.sites[lookup.site].kind == Site::Kind::Read)
                read.add(coordinates.oriented(*square));
        }
    }
    return read;
}

void ProgramTrace::describeCalls(Moment& moment, int event) const {
    const auto isSearch = [this](int frame) {
        return analysis_.search && analysis_.search->isCalledIn(recording_, frame);
    };
    const auto cardOf = [&](int at, Call::State state) {
        const Recording::Event& standing = recording_.events[at];
        const Recording::Frame& frame = recording_.frames[standing.frame];
        Call call{{},
                  nameOfCall(standing.frame),
                  {},
                  state,
                  recording_.lineOf(standing),
                  state == Call::State::Returning || state == Call::State::Returned
                      ? resultOf(standing.frame)
                      : QString(),
                  stepOf(frame.firstEvent + 1)};
        // The first local number of a call is most often the counter of its loop.
        for (const auto [name, value] :
             recording_.scopeAt(state == Call::State::Running ? recording_.after(event) : at)) {
            if (call.variables.isEmpty() && state != Call::State::Returned &&
                recording_.values[value].kind == Value::Kind::Number &&
                recording_.valueAt(frame.firstEvent, name) == nullptr)
                call.variables =
                    recording_.names[name] + " = " + recording_.written(recording_.values[value]);
        }
        return call;
    };
    const Recording::Event& now = recording_.events[event];
    std::vector<Call> inward;
    if (now.kind == EventKind::Return)
        inward.push_back(cardOf(event, Call::State::Returned));
    const bool ends = now.kind == EventKind::Line && now.next == event + 1 &&
                      recording_.events[now.next].kind == EventKind::Return;
    Call::State state = ends ? Call::State::Returning : Call::State::Running;
    std::size_t outermostSearch = 0;
    for (int at = recording_.standingAt(event);
         at != none && recording_.events[at].kind != EventKind::Return;
         at = recording_.frames[recording_.events[at].frame].callingEvent) {
        inward.push_back(cardOf(at, std::exchange(state, Call::State::Waiting)));
        outermostSearch = isSearch(recording_.events[at].frame) ? inward.size() : outermostSearch;
    }
    // The search's first call stands beside the first row. Of more than fit, the innermost do.
    if (hasBoard)
        inward.resize(std::min<std::size_t>(outermostSearch > 0 ? outermostSearch : inward.size(),
                                            problem.n + 1));
    if (inward.size() == 1 && inward.front().state == Call::State::Returned)
        return;
    moment.calls.assign(inward.rbegin(), inward.rend());
    for (int row = 0; row < std::ssize(moment.calls); ++row)
        moment.calls[row].square.row = row;
}

void ProgramTrace::describeVariables(Moment& moment, int event) const {
    const Fault* finding = findingAt(moment.step.number());
    for (const Recording::Binding binding : recording_.scopeAt(recording_.after(event))) {
        Variable& variable = moment.variables.emplace_back(tables_.of(binding, event));
        if (finding != nullptr && finding->variable == binding.name)
            variable.tone = !finding->isFailure() && !faultStep ? Tone::Marked : Tone::Bad;
    }
    // The large ones go last, where they crowd nothing out.
    std::ranges::stable_sort(moment.variables, {}, [](const Variable& variable) {
        return variable.table.isGrid                                              ? 3
               : !variable.table.rows.empty()                                     ? 2
               : variable.text.startsWith(u'[') || variable.text.startsWith(u'{') ? 1
                                                                                  : 0;
    });
}

std::vector<Variable> ProgramTrace::variablesOf(Count firstStep, Count step) const {
    const int now = recording_.after(eventAt(step));
    int at = now;
    while (at != none &&
           stepOf(recording_.frames[recording_.events[at].frame].firstEvent + 1) != firstStep)
        at = recording_.frames[recording_.events[at].frame].callingEvent;
    std::vector<Variable> variables;
    for (Recording::Binding binding : at == none ? Recording::Scope() : recording_.scopeAt(at)) {
        // A list that it shares with the running call has changed since it began to wait.
        const qint64 identity = recording_.values[binding.value].identity;
        for (const Recording::Binding latest : recording_.scopeAt(now)) {
            if (identity != 0 && recording_.values[latest.value].identity == identity)
                binding.value = latest.value;
        }
        variables.push_back(tables_.of(binding));
    }
    return variables;
}

void ProgramTrace::describeBoard(Moment& moment, int event) const {
    BoardScene& scene = moment.board;
    const std::optional<BoardEncoding>& drawn = analysis_.recordedSearch.drawn;
    if (const std::optional<SquareSet> written =
            drawn ? drawn->queensAt(recording_, recording_.after(event), problem.n)
                  : std::nullopt) {
        Position position{problem.n};
        for (const Square queen : written->squares())
            position.queens.add(drawn->isList() ? queen : coordinates.oriented(queen));
        const BoardScene ofPath = std::exchange(scene, BoardScene::of(position));
        std::tie(scene.coordinates, scene.activeRow, scene.focus) =
            std::tie(ofPath.coordinates, ofPath.activeRow, ofPath.focus);
        // The clashes of a whole grid of queens would hide it.
        scene.attacks.resize(std::min<std::size_t>(scene.attacks.size(), 3 * problem.n));
    }
    scene.scanned = squaresReadUpTo(event);
    if (const Try* one = tryAt(event); one != nullptr && one->square && !scene.focus) {
        scene.focus = {*one->square};
        scene.activeRow = one->square->row;
    }
    if (moment.step.number() == faultStep && analysis_.fault->square) {
        const Square square = coordinates.oriented(*analysis_.fault->square);
        scene.focus = {square,
                       analysis_.fault->kind == Fault::Kind::Skipped ? Tone::Good : Tone::Bad};
        scene.activeRow = square.row;
        scene.scanned = {};
        for (const Square read : analysis_.fault->read.squares())
            scene.scanned.add(coordinates.oriented(read));
        if (const std::optional<Square> attacker = analysis_.fault->attacker)
            scene.attacks = {{coordinates.oriented(*attacker), square}};
    }
    if (scene.focus)
        scene.focus->ghost = !scene.queens.contains(scene.focus->square);
}

} // namespace nq
