#include "app/pages/watch/bars_view.h"

#include "app/paint/bars.h"
#include "app/paint/tree_labels.h"

#include <numeric>
#include <utility>

namespace nq {

BarsView::BarsView(Workspace& workspace) : TreeCanvas(workspace, tr("Search tree, as bars")) {
    connect(&workspace.timeline, &Timeline::runReplaced, this, [this] {
        zoomed_.reset();
        requested_.reset();
    });
    connect(&workspace.timeline, &Timeline::traceChanged, this, &BarsView::redraw);
}

void BarsView::fit() {
    setSpan(StepSpan::whole(workspace_.timeline.lastStep()));
}

void BarsView::setZoomed(const std::optional<StepSpan>& span) {
    zoomed_ = span;
    if (isVisible())
        request();
}

StepSpan BarsView::span() const {
    return zoomed_.value_or(StepSpan::whole(workspace_.timeline.lastStep()));
}

BarsLayout BarsView::barsLayout() const {
    return {area(), span(), tree(), treeLevels(workspace_.trace()),
            static_cast<double>(em(this, .95))};
}

void BarsView::paintTree(QPainter& painter) {
    const BarsLayout layout = barsLayout();
    const QRectF& room = layout.area();
    paintLevelNames(
        painter, workspace_.trace(), [&](int level) { return layout.band(level); }, theme());
    if (pictures_) {
        const StepSpan& drawn = pictures_->span;
        const auto copy = [&](const QImage& image, double from, double to) {
            from = std::round(std::max({from, room.left(), layout.xOf(drawn.from)}));
            to = std::round(std::min({to, room.right(), layout.xOf(drawn.to)}));
            const auto inImage = [&](double x) {
                return std::round((layout.stepAt(x) - drawn.from) / drawn.length() * image.width());
            };
            if (from < to && inImage(from) < inImage(to)) {
                painter.drawImage(
                    QRectF(from, room.top(), to - from, room.height()), image,
                    QRectF(inImage(from), 0, inImage(to) - inImage(from), image.height()));
            }
        };
        const double playhead = layout.xOf(static_cast<double>(step()) + .5);
        copy(pictures_->visited, room.left(), playhead);
        if (showsAhead())
            copy(pictures_->ahead, playhead, room.right());
    }
    paintBarsAtStep(painter, tree(), layout, workspace_.trace(), step(), horizon(), theme());
}

void BarsView::redraw() {
    if (tree().empty()) {
        drawing_.cancel();
        pictures_.reset();
        return;
    }
    const auto draw = [tree = model_.sharedOutline(), layout = barsLayout(), colors = theme(),
                       trace = workspace_.timeline.trace(), font = font(),
                       ratio = devicePixelRatio()](Count step) {
        QImage image((layout.area().size() * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(colors.card);
        QPainter painter(&image);
        painter.setFont(font);
        painter.translate(-layout.area().topLeft());
        paintBars(painter, *tree, layout, *trace, step, colors);
        return image;
    };
    drawing_.post(
        [draw, span = span()](Job&) {
            return Pictures{span, draw(noLimit), draw(0)};
        },
        [this](Pictures pictures) {
            pictures_ = std::move(pictures);
            update();
        });
}

void BarsView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw();
}

void BarsView::zoom(double factor, const QPointF& anchor) {
    setSpan(
        span().zoomed(factor, std::clamp(barsLayout().stepAt(anchor.x()), span().from, span().to)));
}

void BarsView::pan(const QPointF& distance) {
    const double steps = distance.x() / barsLayout().area().width() * span().length();
    setSpan({span().from - steps, span().to - steps});
}

std::optional<int> BarsView::branchAt(const QPointF& point) const {
    const std::optional<int> branch = barsLayout().branchAt(tree(), point);
    return branch && tree()[*branch].firstStep <= horizon() ? branch : std::nullopt;
}

void BarsView::unfold(int branch) {
    const auto from = static_cast<double>(tree()[branch].firstStep);
    const auto to = static_cast<double>(tree()[branch].lastStep() + 1);
    setSpan({from - (to - from), to + (to - from)});
}

void BarsView::centreOn(int branch) {
    const auto middle =
        static_cast<double>(std::midpoint(tree()[branch].firstStep, tree()[branch].lastStep()));
    setSpan({middle - span().length() / 2, middle + span().length() / 2});
}

void BarsView::catchUp() {
    const auto at = static_cast<double>(step());
    const double length = span().length();
    if (follows() && (at < span().from || at + 1 > span().to)) {
        // Turning a page, with the playhead near the edge that it came in by, is calmer than
        // scrolling.
        const double from = at - length * (at < span().from ? .85 : .15);
        return setSpan({from, from + length});
    }
    request();
}

QPointF BarsView::playheadPoint() const {
    return {barsLayout().xOf(static_cast<double>(step()) + .5), height() / 2.0};
}

void BarsView::setSpan(const StepSpan& span) {
    const Count steps = workspace_.timeline.lastStep();
    zoomed_ = span.within(steps);
    if (zoomed_ == StepSpan::whole(steps))
        zoomed_.reset();
    request();
}

std::vector<QRectF> BarsView::movingParts() const {
    const BarsLayout layout = barsLayout();
    const auto edge = [&](Count at) {
        return std::clamp<double>(layout.xOf(static_cast<double>(at)), 0, width());
    };
    std::vector parts{QRectF(QPointF(edge(step()), 0), QPointF(edge(step() + 1) + 1, height()))};
    for (const Branch& branch : tree()) {
        if (branch.level >= 0 && branch.standsAt(step()))
            parts.push_back(layout.rectOf(branch));
    }
    return parts;
}

void BarsView::request() {
    const std::tuple wanted(span(), size(), workspace_.horizon());
    if (std::exchange(requested_, wanted) == wanted) {
        // While only the playhead moves, the rest of the picture stands.
        const std::vector<QRectF> parts = movingParts();
        update((parts.front() | shownParts_.front()).toAlignedRect().adjusted(-3, 0, 3, 0));
        for (const auto& [some, others] : {std::tie(parts, std::as_const(shownParts_)),
                                           std::tie(std::as_const(shownParts_), parts)}) {
            for (const QRectF& part : some) {
                if (std::ranges::count(others, part) == 0)
                    update(part.toAlignedRect().adjusted(-1, 0, 1, 0));
            }
        }
        shownParts_ = parts;
        return;
    }
    shownParts_ = movingParts();
    update();
    // A margin on both sides has the next pan's bars ready.
    const double margin = span().length() / 8;
    const auto open = [wider = StepSpan{span().from - margin, span().to + margin},
                       pixels = width() * 1.25](const Branch& branch) {
        return BarsLayout::needsChildren(branch, wider, pixels);
    };
    model_.request([open, limit = workspace_.horizon()](const Trace& trace, const auto& stop) {
        return LabelledTree{trace.outline(limit, open, stop)};
    });
}

} // namespace nq
