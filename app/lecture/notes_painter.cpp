#include "app/algorithms/notes.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/board_painter.h"
#include "app/paint/text.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace nq {

namespace {

std::vector<BoardScene> boardsIn(const QTextBlock& block) {
    std::vector<BoardScene> boards;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (const QTextCharFormat format = part.fragment().charFormat(); format.isImageFormat())
            boards.push_back(Notes::picture(QUrl(format.toImageFormat().name())));
    }
    return boards;
}

} // namespace

void paintNotes(QPainter& painter, const QRectF& area, const QString& html, int first,
                const Theme& theme) {
    const double em = lineHeight(painter.font());
    const double side = std::min(std::round(10 * em), area.height() - em);
    QTextDocument notes;
    notes.setDefaultFont(painter.font());
    notes.setDocumentMargin(0);
    // A link leads nowhere here. A picture only keeps its room, and is drawn as a board, in
    // vectors.
    notes.setHtml(QString(html)
                      .remove(QRegularExpression(R"(</?a\b[^>]*>)"))
                      .replace("<img ", QStringLiteral("<img width=1 height=%1 ").arg(side)));
    notes.setTextWidth(area.width());
    const QAbstractTextDocumentLayout& layout = *notes.documentLayout();
    QTextBlock block = notes.findBlockByNumber(std::min(first, notes.blockCount() - 1));
    const QPointF shift = area.topLeft() - QPointF(0, layout.blockBoundingRect(block).top());
    for (; block.isValid(); block = block.next()) {
        const QRectF place = layout.blockBoundingRect(block).translated(shift);
        const bool leadsOn =
            block.blockFormat().headingLevel() > 0 || block.text().trimmed().endsWith(u':');
        const QRectF needed =
            layout.blockBoundingRect(leadsOn ? block.next() : block).translated(shift);
        if (needed.bottom() > area.bottom() && place.top() > area.top() + 1)
            return;
        const std::vector<BoardScene> boards = boardsIn(block);
        QRectF room(area.left(), place.top(),
                    std::min(side + em, area.width() / static_cast<double>(std::max<std::size_t>(
                                                           1, boards.size()))),
                    side);
        for (const BoardScene& board : boards) {
            paintBoard(painter, BoardGeometry::fit(room, board.n, em, 1), board, theme);
            room.translate(room.width(), 0);
        }
        painter.setPen(theme.text);
        if (boards.empty())
            block.layout()->draw(&painter, place.topLeft() - block.layout()->position());
    }
}

} // namespace nq
