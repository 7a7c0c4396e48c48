#pragma once

#include "app/course/marking/class_marking.h"
#include "app/widgets/long_list.h"

namespace nq {

/// A class's rows. At first they stand under a heading for each kind of fault: the commonest first,
/// and after the faults those with no verdict, the right ones and any that a stop left out.
class MarkList : public LongList {
    Q_OBJECT
public:
    enum class Order : std::uint8_t { Fault, Name, Passed };

    explicit MarkList(const ClassMarking& marking);

    void setOrder(Order order);
    /// Only the rows that hold this text are listed.
    void setSearch(const QString& text);

    Count itemCount() const override { return std::ssize(lines_); }
    QString itemText(Count item) const override;

signals:
    void rowChosen(const nq::ClassRow& chosen);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;
    QString emptyText() const override {
        return search_.isEmpty() ? tr("Each program appears here once it is judged.")
                                 : tr("No row has that text.");
    }

private:
    /// A heading, or else a row.
    struct ListLine {
        Sentence heading;
        int place = none;
    };

    static Sentence headingOf(const std::optional<Mark>& mark);
    static QString placeOf(const Mark& mark);
    void regroup();
    void paintHeading(QPainter& painter, const QRect& rect, const Sentence& words) const;
    void paintRow(QPainter& painter, const QRect& rect, int place) const;

    const ClassMarking& marking_;
    Order order_ = Order::Fault;
    QString search_;
    std::vector<ListLine> lines_;
    /// The row that was opened last, where the person will look on coming back.
    int opened_ = none;
};

} // namespace nq
