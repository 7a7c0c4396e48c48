#include "app/run/playhead.h"

#include <QSignalBlocker>

namespace nq {
namespace {

/// Stands for a step's last line, however many it has.
constexpr int finalLine = std::numeric_limits<int>::max();

} // namespace

Playhead::Playhead(Timeline& timeline)
    : timeline_(timeline), moment_(timeline.trace()->moment(*timeline.step(1), {})) {
    connect(&timeline, &Timeline::runReplaced, this, [this] {
        const QSignalBlocker untilAllAreReset(this);
        reset();
    });
    connect(&timeline, &Timeline::traceChanged, this, &Playhead::rebuildMoment);
    connect(&timeline, &Timeline::stepArrived, this, &Playhead::onArrival);
    connect(&timeline, &Timeline::extentChanged, this, [this] {
        if (followsEnd_ && step_ != timeline_.lastStep())
            goToEnd();
        else if (!settled_ && timeline_.complete() && step_ > timeline_.lastStep())
            settle();
    });
}

void Playhead::setByLine(bool byLine) {
    byLine_ = byLine;
    line_.reset();
    linesToGo_ = heading_ = 0;
    settle();
}

bool Playhead::byLine() const {
    return byLine_ && timeline_.trace()->hasLines;
}

void Playhead::goTo(const Cursor& cursor) {
    followsEnd_ = false;
    step_ = cursor.step;
    line_ = cursor.line;
    linesToGo_ = heading_ = 0;
    settle();
}

void Playhead::goToEnd() {
    step_ = timeline_.lastStep();
    line_ = finalLine;
    linesToGo_ = heading_ = 0;
    followsEnd_ = !timeline_.complete();
    settle();
}

void Playhead::moveBy(int count) {
    if (followsEnd_ && count > 0 && timeline_.state() == Timeline::State::Measuring)
        return;
    followsEnd_ = false;
    if (byLine())
        linesToGo_ += count;
    else
        step_ = timeline_.trace()->stepAfterMoves(step_, count);
    settle();
    timeline_.request(step_ + (count > 0 ? pageSize : -pageSize) / 2, PageReader::ReadAhead);
}

void Playhead::reset() {
    goTo({1, {}});
}

void Playhead::stay() {
    const Cursor shown = moment_.cursor();
    followsEnd_ = false;
    settled_ = true;
    std::tie(step_, line_, linesToGo_, heading_) = std::tuple(shown.step, shown.line, 0, 0);
}

/// It stays on the same statement, if the new listing runs that here.
void Playhead::rebuildMoment() {
    const Script script = timeline_.trace()->script(moment_.step);
    const auto same = std::ranges::find(script.lines, moment_.instruction());
    const int line =
        same != script.lines.end() ? static_cast<int>(same - script.lines.begin()) : script.event;
    if (settled_ && line_)
        line_ = line;
    show(moment_.step, moment_.byLine() ? std::optional(line) : std::nullopt);
}

void Playhead::settle() {
    step_ = std::clamp<Count>(step_, 1, timeline_.complete() ? timeline_.lastStep() : noLimit);
    while (const Step* step = timeline_.step(step_)) {
        if (!byLine()) {
            line_.reset();
            settled_ = true;
            return show(*step, {});
        }
        const Script script = timeline_.trace()->script(*step);
        if (script.idle && heading_ != 0) {
            step_ += heading_;
            continue;
        }
        const int last = script.size() - 1;
        const int line = std::min(line_.value_or(script.event), last) + linesToGo_;
        if (line > last && !timeline_.trace()->isLast(*step)) {
            step_ += heading_ = 1;
            line_ = 0;
            linesToGo_ = line - last - 1;
        } else if (line < 0 && step_ > 1) {
            step_ += heading_ = -1;
            line_ = finalLine;
            linesToGo_ = line + 1;
        } else {
            line_ = std::clamp(line, 0, last);
            linesToGo_ = heading_ = 0;
            settled_ = true;
            return show(*step, line_);
        }
    }
    settled_ = false;
    timeline_.request(step_, PageReader::Playhead);
}

void Playhead::show(const Step& step, std::optional<int> line) {
    moment_ = timeline_.trace()->moment(step, line);
    emit moved();
}

void Playhead::onArrival(Count number, PageReader reader) {
    if (settled_)
        return;
    if (timeline_.step(step_) != nullptr)
        return settle();
    // A drag has outrun the worker. Showing where it was a moment ago keeps the picture moving.
    if (const Step* step = timeline_.step(number);
        step != nullptr && reader == PageReader::Playhead)
        show(*step, {});
}

} // namespace nq
