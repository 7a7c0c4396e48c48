#pragma once

#include "app/run/moment.h"
#include "app/widgets/long_list.h"

namespace nq {

/// The calls that are under way, innermost first. One can be chosen, to point out its queen.
class CallStackView : public LongList {
    Q_OBJECT

public:
    CallStackView();

    void display(const Moment& moment);
    std::optional<Square> chosenQueen() const;

    Count itemCount() const override { return std::ssize(calls_); }
    QString itemText(Count item) const override { return calls_[item].text; }
    QSize sizeHint() const override;

signals:
    void choiceChanged();

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;

private:
    std::vector<Call> calls_;
    std::optional<Call> chosen_;
};

} // namespace nq
