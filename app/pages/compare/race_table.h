#pragma once

#include "app/pages/compare/race.h"
#include "app/widgets/canvas.h"

namespace nq {

/// A race's live counters, which become its closing table.
class RaceTable : public Canvas {
    Q_OBJECT

public:
    explicit RaceTable(const Race& race);

    /// The headings first.
    QList<QStringList> cells() const;
    QString conclusion() const;

    QString spokenValue() const override;
    QSize sizeHint() const override;

protected:
    void paint(QPainter& painter) override;

private:
    QString resultOf(const Race::Lane& lane) const;

    const Race& race_;
};

} // namespace nq
