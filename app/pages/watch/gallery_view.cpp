#include "app/pages/watch/gallery_view.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/board_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/while_shown.h"

namespace nq {
namespace {

QString symmetryName(Symmetry symmetry, const Coordinates& coordinates) {
    // Seen with rows and columns swapped, a turn goes the other way and a mirror stands across.
    constexpr std::array swapped{0, 3, 2, 1, 5, 4, 6, 7};
    const int which = qToUnderlying(symmetry);
    return std::array{tr("chosen"),     tr("turned 90°"), tr("turned 180°"), tr("turned 270°"),
                      tr("mirrored ↔"), tr("mirrored ↕"), tr("mirrored ↘"),  tr("mirrored ↙")}
        [coordinates.columnsFirst ? swapped[which] : which];
}

QString entryText(const Problem& problem, const Gallery::Entry& entry) {
    return entry.number == 0
               ? tr("Not numbered yet; choose it to search for it")
               : tr("%1, found at step %2")
                     .arg(Wording::whichFind(problem, entry.number), grouped(entry.step));
}

} // namespace

SolutionGrid::SolutionGrid(Workspace& workspace, const QString& name)
    : LongList(name), workspace_(workspace) {
    setShowsToolTips(true);
    (new WhileShown(static_cast<LongList*>(this), &LongList::refresh))
        ->follow(workspace.timeline, &Timeline::traceChanged)
        ->follow(workspace.gallery, &Gallery::changed)
        ->follow(workspace.gallery, &Gallery::familyChanged)
        ->follow(workspace.prediction, &Prediction::changed);
    connect(&workspace.player, &Player::moved, this, &SolutionGrid::follow);
    connect(&workspace.timeline, &Timeline::runStarted, this, &SolutionGrid::rewind);
}

void SolutionGrid::follow() {
    if (const Count step = workspace_.player.moment().step.number();
        step >= stillFrom_ && step < stillUntil_)
        return;
    stillFrom_ = 0;
    stillUntil_ = noLimit;
    viewport()->update();
}

QSize SolutionGrid::tileSize(int labelLines) const {
    const int label = em(this, labelLines) + 14;
    const int side = std::clamp(viewport()->height() - label, em(this, 2),
                                em(this, labelLines == 1 ? 5.6 : 3.4));
    return {std::max(side, em(this, 4.6)) + 10, side + label};
}

void SolutionGrid::paintTile(QPainter& painter, const QRect& rect, const Gallery::Entry& entry,
                             const QStringList& label, bool chosen) {
    const Theme& colors = theme();
    if (chosen)
        fillRounded(painter, rect.adjusted(1, 1, -1, -1), 6, faded(colors.accent, .12));
    const bool found = entry.step > 0 && entry.step <= workspace_.player.moment().step.number();
    if (found)
        stillFrom_ = std::max(stillFrom_, entry.step);
    else if (entry.step > 0)
        stillUntil_ = std::min(stillUntil_, entry.step);
    const int labelHeight = em(this, static_cast<double>(label.size())) + 8;
    const QRect board = rect.adjusted(5, 6, -5, -labelHeight);
    painter.setOpacity(found ? 1 : .42);
    paintThumbnail(painter, board, entry.queens, workspace_.trace().coordinates, colors);
    painter.setOpacity(1);

    const bool isFalse =
        workspace_.problem().makesMistake() && !clashes(SquareSet(entry.queens)).empty();
    QRect line(rect.left(), board.bottom() + 4, rect.width(), em(this));
    for (const QString& text : label) {
        const bool ticked = found && &text == &label.last();
        stampText(painter, line, !ticked ? text : (isFalse ? "✗ " : "✓ ") + text,
                  scaled(font(), text.size() > 9 ? .82 : .92),
                  !ticked   ? colors.muted
                  : isFalse ? colors.bad
                            : colors.good);
        line.translate(0, line.height());
    }
}

GalleryView::GalleryView(Workspace& workspace) : SolutionGrid(workspace, tr("Solutions")) {}

Count GalleryView::itemCount() const {
    const Gallery& gallery = workspace_.gallery;
    return workspace_.prediction.active()
               ? gallery.positionOf(workspace_.player.moment().tally.solutions + 1)
               : gallery.size();
}

QString GalleryView::itemText(Count item) const {
    const Gallery::Entry* entry = workspace_.gallery.at(item);
    return entry != nullptr ? entryText(workspace_.problem(), *entry) : QString();
}

void GalleryView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const Gallery::Entry* chosen = workspace_.gallery.listedChoice();
    if (const Gallery::Entry* entry = workspace_.gallery.at(item))
        paintTile(painter, rect, *entry, {grouped(entry->number)},
                  chosen != nullptr && chosen->queens == entry->queens);
    else
        fillRounded(painter, rect.adjusted(5, 6, -5, -em(this) - 8), 2, theme().well);
}

void GalleryView::activate(Count item) {
    if (const Gallery::Entry* entry = workspace_.gallery.at(item))
        workspace_.goTo(entry->step);
}

void GalleryView::willShow(Count first, Count count) {
    workspace_.gallery.request(first, count);
}

QString GalleryView::emptyText() const {
    if (workspace_.gallery.busy())
        return tr("Looking…");
    const bool settled = workspace_.timeline.complete() && !workspace_.prediction.active();
    return settled
               ? tr("This run has no %1.").arg(Wording::find(workspace_.problem()))
               : tr("%1 appear here as they are found.").arg(Wording::finds(workspace_.problem()));
}

FamilyView::FamilyView(Workspace& workspace)
    : SolutionGrid(workspace, tr("Turns and reflections")) {}

Count FamilyView::itemCount() const {
    const bool shown =
        !workspace_.prediction.active() && applies(workspace_.problem(), Feature::Symmetry);
    return shown ? std::ssize(workspace_.gallery.family()) : 0;
}

QString FamilyView::itemText(Count item) const {
    return entryText(workspace_.problem(), workspace_.gallery.family()[item].entry);
}

void FamilyView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const auto& [symmetry, entry] = workspace_.gallery.family()[item];
    paintTile(painter, rect, entry,
              {symmetryName(symmetry, workspace_.trace().coordinates),
               entry.number > 0 ? grouped(entry.number) : "…"},
              item == 0);
}

void FamilyView::activate(Count item) {
    const Gallery::Entry entry = workspace_.gallery.family()[item].entry;
    Problem problem = workspace_.problem();
    if (entry.step > 0)
        return workspace_.show(problem, entry.step);
    problem.mode = Mode::All;
    workspace_.setProblem(problem);
    workspace_.player.goTo(Goal::board(entry.queens));
}

QString FamilyView::emptyText() const {
    if (workspace_.prediction.active())
        return tr("Turns and reflections are hidden while you predict.");
    const QString whyNot = ProblemWording::whyNot(workspace_.problem(), Feature::Symmetry);
    return whyNot.isEmpty() ? tr("Choose a solution to see its turns and reflections.") : whyNot;
}

} // namespace nq
