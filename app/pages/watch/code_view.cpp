#include "app/pages/watch/code_view.h"

#include "app/pages/watch/syntax.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <QFontInfo>
#include <QTextCharFormat>
#include <QTextLine>

#include <utility>

namespace nq {

CodeView::CodeView(Workspace& workspace) : LongList(tr("Code")), workspace_(workspace) {
    setToolTip(tr("Click a line's number to set a breakpoint"));
    connect(&workspace.timeline, &Timeline::retold, this, &CodeView::chooseFont);
    connect(&workspace.player, &Player::moved, this, &CodeView::follow);
    connect(&workspace.player, &Player::stateChanged, this, [this] {
        if (workspace_.player.brokeAt())
            follow();
        refresh();
    });
    chooseFont();
}

void CodeView::setLarge(bool large) {
    large_ = large;
    chooseFont();
}

/// As large as the interface's text, or smaller if that lets the lines fit the width.
void CodeView::chooseFont() {
    // A clause that has a row to itself gets its value beside it, at most "r − c = −31".
    constexpr int oneValue = 13;
    qsizetype longest = 0;
    for (const Listing::Row& row : workspace_.listing().rows) {
        if (!row.isData)
            longest = std::max(longest, row.text.size() + (row.clauses.size() == 1 ? oneValue : 0));
    }
    const int usual = QFontInfo(font()).pixelSize();
    for (int size = large_ ? 3 * usual : usual; size >= 9; --size) {
        font_ = withPixelSize(codeFont(font()), size);
        characterWidth_ = QFontMetricsF(font_).horizontalAdvance(QString(100, u'0')) / 100;
        if (xOf(static_cast<int>(longest)) < viewport()->width())
            break;
    }
    const int tight = QFontMetrics(font_).height();
    rowHeight_ = std::clamp(viewport()->height() / std::max(1, static_cast<int>(itemCount())),
                            tight + 1, tight * 3 / 2);
    current_.clear();
    rewind();
    follow();
}

void CodeView::follow() {
    const Moment& moment = workspace_.player.moment();
    const std::optional<Statement> broke = workspace_.player.brokeAt();
    const auto statements = broke ? std::vector{*broke} : moment.lit;
    const auto& rows = workspace_.listing().rows;
    std::vector<int> current;
    for (int i = 0; i < std::ssize(rows); ++i) {
        if (std::ranges::count(statements, rows[i].statement) > 0)
            current.push_back(i);
    }
    const bool clausesChange =
        std::exchange(trueClauses_, moment.trueClauses) != moment.trueClauses;
    if (std::exchange(current_, current) != current && !current.empty()) {
        // The function stays whole and still, if the current line allows it.
        const auto [header, length] = workspace_.listing().function;
        const int end = header + length - 1;
        if (length > 0 && length * rowHeight_ <= viewport()->height()) {
            reveal(end);
            reveal(header);
        }
        // With a mistake, the omitted test is what there is to see.
        if (const auto struck = std::ranges::find_if(
                rows, [](const Listing::Row& row) { return row.struck.has_value(); });
            struck != rows.end())
            reveal(struck - rows.begin());
        const int context = current.back() == end ? 0 : 1;
        reveal(current.back(), context);
        reveal(current.front(), context);
    } else if (clausesChange) {
        viewport()->update();
    }
}

QSize CodeView::itemSize() const {
    return {0, rowHeight_};
}

void CodeView::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const std::optional<Statement> statement = workspace_.listing().rows[item].statement;
    if (std::ranges::count(current_, item) > 0) {
        painter.fillRect(rect, theme().highlight);
        painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), theme().accent);
    }
    if (statement && workspace_.player.breakpoints().lines.contains(*statement)) {
        const double radius = characterWidth_ * .6;
        const QPointF centre(3 + characterWidth_, QRectF(rect).center().y());
        fillRounded(painter, {centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)}, radius,
                    theme().bad);
    }
    paintClauses(painter, rect, item);
    paintText(painter, rect, item);
}

void CodeView::paintText(QPainter& painter, const QRect& rect, Count item) const {
    const Listing::Row& row = workspace_.listing().rows[item];
    const Listing::Range struck = row.struck.value_or(Listing::Range());
    const double width = std::min<double>(rect.width(), xOf(static_cast<int>(row.text.size()) + 1));
    const size_t key =
        qHashMulti(8, row.text, item, struck.from, struck.length, font_, theme().text.rgba());
    stamp(painter, {rect.topLeft(), QSizeF(width, rect.height())}, key,
          [&](QPainter& sprite, const QSizeF& size) {
              sprite.setFont(font_);
              sprite.setPen(theme().muted);
              sprite.drawText(QRectF(0, 0, xOf(-1), size.height()),
                              Qt::AlignRight | Qt::AlignVCenter, QString::number(item + 1));

              const QString text = QFontMetricsF(font_).elidedText(row.text, Qt::ElideRight,
                                                                   rect.width() - xOf(0) + 1);
              QList<QTextLayout::FormatRange> formats = syntaxColors(text, theme());
              QTextCharFormat omitted;
              omitted.setForeground(theme().bad);
              omitted.setFontStrikeOut(true);
              formats.append({struck.from, struck.length, omitted});
              QTextLayout layout(text, font_);
              layout.setFormats(formats);
              layout.beginLayout();
              const QTextLine line = layout.createLine();
              layout.endLayout();
              sprite.setPen(theme().text);
              layout.draw(&sprite, {xOf(0), (size.height() - line.height()) / 2});
          });
}

/// Boxes the row's true clauses. Their values stand at the end of the row. Where a row holds the
/// whole test and leaves no room for three values, each stands under its clause, on the short row
/// below.
void CodeView::paintClauses(QPainter& painter, const QRect& rect, Count item) const {
    const auto& rows = workspace_.listing().rows;
    const auto isTrue = [this](const Listing::Clause& clause) {
        return trueClauses_.contains(clause.set);
    };
    for (const Listing::Clause& clause : rows[item].clauses) {
        const QColor color = theme().color(toneOf(clause.set));
        const QRectF box(xOf(clause.range.from) - 3, rect.top(),
                         clause.range.length * characterWidth_ + 5, rect.height());
        if (isTrue(clause))
            fillRounded(painter, box, 4, theme().card, QPen(color, 1.5));
    }

    const auto overflows = [&](Count row) {
        constexpr int threeValues = 36;
        return rows[row].clauses.size() > 1 &&
               xOf(static_cast<int>(rows[row].text.size()) + threeValues) > rect.width();
    };
    const bool belowWholeTest = item > 0 && overflows(item - 1);
    const auto& clauses = rows[belowWholeTest ? item - 1 : item].clauses;
    if (overflows(item))
        return;
    double left = xOf(static_cast<int>(rows[item].text.size()) + 2);
    for (const Listing::Clause& clause : clauses) {
        if (!isTrue(clause))
            continue;
        const QString value = trueClauses_.at(clause.set);
        const double width = static_cast<double>(value.size() + 1) * characterWidth_;
        left = std::max(left, belowWholeTest ? xOf(clause.range.from) : 0);
        left = std::min(left, rect.width() - width);
        const QColor color = theme().color(toneOf(clause.set));
        const QRectF label(left, rect.top() + 1, width, rect.height() - 2);
        fillRounded(painter, label, 4, color);
        stampText(painter, label, value, bold(font_), theme().onTone);
        left += width + characterWidth_;
    }
}

void CodeView::activate(Count item) {
    const Listing::Row& row = workspace_.listing().rows[item];
    if (row.statement)
        workspace_.toggleBreakpoint(*row.statement);
    else
        workspace_.tell(tr("The search never stops on line %1.").arg(item + 1));
}

void CodeView::click(Count item, const QPoint& point) {
    if (point.x() < xOf(0))
        activate(item);
}

void CodeView::resizeEvent(QResizeEvent*) {
    chooseFont();
}

void CodeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        chooseFont();
    LongList::changeEvent(event);
}

} // namespace nq
