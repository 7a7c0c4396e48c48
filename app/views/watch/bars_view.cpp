#include "app/views/watch/bars_view.h"

#include "app/paint/tree_painter.h"

namespace nq {

BarsView::BarsView(Workspace& workspace) : TreeCanvas(workspace, tr("Search tree, as bars")) {
    connect(&workspace.timeline, &Timeline::runStarted, this, [this] {
        zoomed_.reset();
        requested_.reset();
    });
}

void BarsView::fit() {
    setSpan(StepSpan::whole(workspace_.timeline.lastStep()));
}

StepSpan BarsView::span() const {
    return zoomed_.value_or(StepSpan::whole(workspace_.timeline.lastStep()));
}

BarsLayout BarsView::barsLayout() const {
    const QRectF area = QRectF(rect()).adjusted(8 + bandNamesWidth(font()), 6, -8, -2);
    return {area, span(), tree(), treeLevels(workspace_.problem()),
            static_cast<double>(em(this, .95))};
}

void BarsView::paint(QPainter& painter) {
    const BarsLayout layout = barsLayout();
    const double ratio = devicePixelRatio();
    const double x =
        std::round(std::clamp(playheadPoint().x(), layout.area().left(), layout.area().right()) *
                   ratio) /
        ratio;
    for (const bool visited : {true, false}) {
        const QRectF part =
            visited ? QRectF(0, 0, x, height()) : QRectF(x, 0, width() - x, height());
        painter.drawImage(part.topLeft(), picture(visited),
                          QRectF(part.topLeft() * ratio, part.size() * ratio));
    }
    paintBarsAtStep(painter, tree(), layout, step(), theme());
}

const QImage& BarsView::picture(bool visited) {
    Picture& picture = pictures_[visited ? 1 : 0];
    const Key key{span(), size(), arrivals_,
                  qHashMulti(0, theme().card.rgba(), font(), devicePixelRatio())};
    if (std::exchange(picture.key, key) == key)
        return picture.image;
    if (picture.image.size() != size() * devicePixelRatio())
        picture.image = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
    picture.image.setDevicePixelRatio(devicePixelRatio());
    picture.image.fill(theme().card);
    QPainter painter(&picture.image);
    painter.setFont(font());
    const BarsLayout layout = barsLayout();
    if (visited)
        paintBandNames(painter, layout, workspace_.problem(), theme());
    paintBars(painter, tree(), layout, visited ? noLimit : 0, theme());
    return picture.image;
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
    return barsLayout().branchAt(tree(), point);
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

void BarsView::request() {
    update();
    const Key key{span(), size(), workspace_.horizon()};
    if (std::exchange(requested_, key) == key)
        return;
    // A margin on both sides has the next pan's bars ready.
    const double margin = span().length() / 8;
    model_.request(workspace_.horizon(),
                   [wider = StepSpan{span().from - margin, span().to + margin},
                    pixels = width() * 1.25](const Branch& branch) {
                       return BarsLayout::needsChildren(branch, wider, pixels);
                   });
}

} // namespace nq
