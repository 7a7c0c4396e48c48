#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/appearance.h"
#include "app/widgets/long_list.h"

namespace nq {

/// The sentences of the whole run. A click goes to the step.
class StepsView : public LongList {
    Q_OBJECT

public:
    explicit StepsView(Workspace& workspace);

    Count itemCount() const override { return workspace_.horizon(); }
    /// Empty until the step has arrived.
    QString itemText(Count item) const override;

protected:
    QSize itemSize() const override { return {0, em(this, 1.5)}; }
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;
    void willShow(Count first, Count count) override;

private:
    void follow();

    Workspace& workspace_;
    int numberWidth_ = 0;
};

} // namespace nq
