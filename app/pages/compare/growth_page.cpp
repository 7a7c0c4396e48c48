#include "app/pages/compare/growth_page.h"

#include "app/base/numbers.h"
#include "app/pages/compare/compare_header.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace nq {

void Growth::show(Mode mode) {
    if (mode == mode_ && busy())
        return;
    channel_.cancel();
    mode_ = mode;
    const int which = static_cast<int>(mode);
    if (!done()) {
        const int firstN = table().empty() ? 1 : table().back().n;
        std::erase_if(tables_[which], [=](const GrowthPoint& point) { return point.n == firstN; });
        const auto add = [this, which](const GrowthPoint& point) {
            tables_[which].push_back(point);
            emit changed();
        };
        channel_.post(
            [mode, add, firstN](Job& job) {
                computeGrowth(
                    mode, timePerPoint, job.stop(),
                    [&](const GrowthPoint& point) { job.send([=] { add(point); }); }, firstN);
                return true;
            },
            [this, which](bool done) {
                done_[which] = done;
                emit changed();
            });
    }
    emit changed();
}

void Growth::stop() {
    channel_.cancel();
    emit changed();
}

GrowthChart::GrowthChart(const Growth& growth, const WindowState& state)
    : Canvas(QAccessible::Chart, tr("Growth chart")), growth_(growth), state_(state) {
    connect(&state, &WindowState::comparedChanged, this, [this] { update(); });
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&growth, &Growth::changed, this, [this] {
        if (picked_ >= std::ssize(growth_.table()))
            picked_.reset();
        update();
    });
}

QString GrowthChart::spokenValue() const {
    if (!picked_) {
        QStringList rungs;
        for (const Reduction& rung : reductionsOf(growth_.table(), state_.compared()))
            rungs << tr("%1: %2.").arg(rung.name, rung.valueText);
        return rungs.join(u' ');
    }
    const GrowthPoint& point = growth_.table()[*picked_];
    return tr("%1, n = %2: %3").arg(point.seriesName()).arg(point.n).arg(point.valueText());
}

void GrowthChart::paint(QPainter& painter) {
    paintGrowth(painter, chartLayout(), growth_.table(), state_.compared(), theme(), picked_);
}

void GrowthChart::mouseMoveEvent(QMouseEvent* event) {
    pick(chartLayout().pointAt(growth_.table(), event->position()));
}

void GrowthChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    openPicked();
}

void GrowthChart::keyPressEvent(QKeyEvent* event) {
    const GrowthTable& table = growth_.table();
    const int key = event->key();
    const int way = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        openPicked();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down ||
               (!picked_ && (key == Qt::Key_Left || key == Qt::Key_Right))) {
        if (const int next = picked_ ? *picked_ + way : 0; next >= 0 && next < std::ssize(table))
            pick(next);
    } else if (key != Qt::Key_Left && key != Qt::Key_Right) {
        event->ignore();
    } else if (const GrowthPoint* next =
                   pointOf(table, table[*picked_].strategy, table[*picked_].n + way)) {
        pick(static_cast<int>(next - table.data()));
    }
}

void GrowthChart::pick(std::optional<int> point) {
    if (std::exchange(picked_, point) == point)
        return;
    const GrowthPoint at = point ? growth_.table()[*point] : GrowthPoint();
    showPlainToolTip(mapToGlobal(chartLayout().pointOf(at.n, std::max(1.0, at.value)).toPoint()),
                     point ? spokenValue() : QString(), this);
    setAccessibleDescription(spokenValue());
    update();
}

void GrowthChart::openPicked() {
    if (!picked_)
        return;
    const GrowthPoint& point = growth_.table()[*picked_];
    emit runChosen({.n = point.n,
                    .mode = growth_.mode(),
                    .strategy = point.strategy.value_or(Problem().strategy)});
}

GrowthPage::GrowthPage(WindowState& state, PageStack& pages) : Page(state, pages) {
    auto* chart = new GrowthChart(growth_, state);
    auto* caption = new LiveLabel(tr("Caption"));
    auto* stop = new Button(commands[Command::Stop]);
    auto* again = new Button(tr("Go on"), [this] { compute(); });
    auto* copy = new Button(tr("Copy as CSV"), [=, this] {
        Dialogs::copy(caption, toCsv(growth_.table(), growth_.mode()), [caption] {
            caption->setText(tr("The table is on the clipboard."), Tone::Active);
        });
    });
    setLayout(row({backdrop(row({new Card(
        column({chart, row({caption, stop, again, copy}, {10, 0, 4, 2})}, {8, 8, 8, 8}))}))}));

    setFocusProxy(chart);
    header = compareHeader(PageKind::Growth, commands, state, pages);

    commands.on(Command::Stop, &growth_, &Growth::stop);
    connect(chart, &GrowthChart::runChosen, this,
            [this](const Problem& problem) { pages_.watch(problem); });
    connect(&state, &WindowState::comparedChanged, this, &GrowthPage::compute);
    connect(&commands, &CommandScope::activeChanged, this, &GrowthPage::compute);
    connect(&growth_, &Growth::changed, this, &Page::changed);
    connect(&growth_, &Growth::changed, this, [=, this] {
        stop->setVisible(growth_.busy());
        again->setVisible(!growth_.busy() && !growth_.done());
        caption->setText(growth_.busy()
                             ? tr("Computing n = %1…")
                                   .arg(growth_.table().empty() ? 1 : growth_.table().back().n)
                         : growth_.mode() == Mode::First
                             ? tr("Why does backtracking find n = 30 so much harder "
                                  "than 29 or 31? Choose a point to watch its run.")
                             : tr("A smarter search places fewer queens, but the work of each "
                                  "still grows exponentially. Choose a point to watch its run."),
                         Tone::Plain);
    });
}

Place GrowthPage::place() const {
    Place place = usualPlace(PageKind::Growth);
    place.problem = state_.compared();
    return place;
}

void GrowthPage::prepareExport(ExportRequest& request) const {
    if (growth_.done())
        request.growth = growth_.table();
}

Page::FrameMaker GrowthPage::frameMaker(const Slide& slide) const {
    return [slide, table = growth_.table()](const std::stop_token&) {
        return SlideFrame::ofGrowth(slide, table);
    };
}

void GrowthPage::compute() {
    commands.isActive() ? growth_.show(state_.compared().mode) : growth_.stop();
    emit changed();
}

} // namespace nq
