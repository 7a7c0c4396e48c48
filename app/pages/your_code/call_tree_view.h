#pragma once

#include "app/pages/your_code/background_judge.h"
#include "app/widgets/long_list.h"

namespace nq {

/// The tree of a recording's calls, a row each, with what they return. A click goes to a call's
/// start.
class CallTreeView : public LongList {
    Q_OBJECT

public:
    CallTreeView(Workspace& workspace, const BackgroundJudge& judge);

    Count itemCount() const override;
    QString itemText(Count item) const override;

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;

private:
    const Recording::Frame& frameOf(Count item) const;
    bool hasBegun(Count item) const { return frameOf(item).firstEvent <= event_; }
    bool hasReturned(Count item) const;
    void follow();

    Workspace& workspace_;
    const BackgroundJudge& judge_;
    /// The event on show, and the innermost call that is under way then.
    int event_ = none;
    int current_ = none;
    int deepest_ = 0;
};

} // namespace nq
