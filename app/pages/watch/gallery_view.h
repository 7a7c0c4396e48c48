#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/long_list.h"

namespace nq {

/// A grid of small boards, each over its label. Those that the search has yet to find are pale.
class SolutionGrid : public LongList {
    Q_OBJECT

protected:
    SolutionGrid(Workspace& workspace, const QString& name);

    QSize tileSize(int labelLines) const;
    void paintTile(QPainter& painter, const QRect& rect, const Gallery::Entry& entry,
                   const QStringList& label, bool chosen);

    Workspace& workspace_;

private:
    void follow();

    /// The steps between which no tile in view changes from pale to found, or back.
    Count stillFrom_ = 0;
    Count stillUntil_ = noLimit;
};

/// All the run's solutions. A click goes to the step that finds one.
class GalleryView : public SolutionGrid {
    Q_OBJECT

public:
    explicit GalleryView(Workspace& workspace);

    Count itemCount() const override;
    QString itemText(Count item) const override;

protected:
    QSize itemSize() const override { return tileSize(1); }
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;
    void willShow(Count first, Count count) override;
    QString emptyText() const override;
};

/// The chosen solution's turns and reflections, each a link to its own step.
class FamilyView : public SolutionGrid {
    Q_OBJECT

public:
    explicit FamilyView(Workspace& workspace);

    Count itemCount() const override;
    QString itemText(Count item) const override;

protected:
    QSize itemSize() const override { return tileSize(2); }
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;
    QString emptyText() const override;
};

} // namespace nq
