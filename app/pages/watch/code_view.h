#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/long_list.h"

namespace nq {

/// The workspace's listing, with the current line, the true clauses of a refusal, and breakpoints.
class CodeView : public LongList {
    Q_OBJECT

public:
    explicit CodeView(Workspace& workspace);

    /// The rows that are lit.
    const std::vector<int>& currentRows() const { return current_; }
    /// The sets whose clause is true on this refusal.
    const std::map<Line, QString>& trueClauses() const { return trueClauses_; }
    /// Lets the text grow with the room, for an audience.
    void setLarge(bool large);
    /// Where a row's text has come to after this many characters.
    double xOf(int characters) const { return (characters + 5.5) * characterWidth_; }

    Count itemCount() const override { return std::ssize(workspace_.listing().rows); }
    QString itemText(Count item) const override { return workspace_.listing().rows[item].text; }

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override;
    void click(Count item, const QPoint& point) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void chooseFont();
    void follow();
    void paintText(QPainter& painter, const QRect& rect, Count item) const;
    void paintClauses(QPainter& painter, const QRect& rect, Count item) const;

    Workspace& workspace_;
    bool large_ = false;
    QFont font_;
    double characterWidth_ = 1;
    int rowHeight_ = 1;
    std::vector<int> current_;
    std::map<Line, QString> trueClauses_;
};

} // namespace nq
