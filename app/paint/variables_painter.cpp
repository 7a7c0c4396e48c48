#include "app/paint/variables_painter.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>

namespace nq {

namespace {

/// A mask has its number too.
QString captionOf(const Variable& variable) {
    const bool isMask = !variable.table.rows.empty() && !variable.text.startsWith(u'[') &&
                        !variable.text.startsWith(u'{');
    const QString sign = variable.name.endsWith(u':') ? " " : " = ";
    return variable.table.rows.empty() || isMask ? variable.name + sign + variable.text
                                                 : variable.name;
}

qsizetype longestIn(const Table& table) {
    qsizetype longest = 1;
    for (const std::vector<Table::Cell>& row : table.rows) {
        for (const Table::Cell& cell : row)
            longest = std::max(longest, cell.text.size());
    }
    for (const QString& head : table.heads)
        longest = std::max(longest, head.size());
    return longest;
}

/// The first cell of a variable's table, in a block at that corner.
QRectF firstCellOf(const Variable& variable, const VariablesLayout& layout, const QPointF& corner) {
    // Rounded up, so that a mask's cells stay where they are as its number grows.
    const qsizetype caption = captionOf(variable) == variable.name
                                  ? variable.name.size()
                                  : variable.name.size() + 3 + (variable.text.size() + 2) / 3 * 3;
    const double left =
        static_cast<double>(caption + (variable.table.isGrid ? 3 : 1)) * layout.character;
    return {corner + QPointF(std::round(left), std::round(layout.line * .85)),
            QSizeF(std::ceil(
                       std::max(layout.line, (static_cast<double>(longestIn(variable.table)) + .8) *
                                                 layout.character)),
                   layout.line)};
}

QRectF cellAt(const QRectF& first, qsizetype row, qsizetype col) {
    return first.translated(static_cast<double>(col) * first.width(),
                            static_cast<double>(row) * first.height());
}

void paintTable(QPainter& painter, const QRectF& first, const Table& table, const QFont& font,
                const QFont& headFont, const Theme& theme) {
    const double head = lineHeight(headFont);
    const qsizetype rows = std::ssize(table.rows);
    const QRectF whole = first.united(cellAt(first, rows - 1, table.heads.size() - 1));
    painter.fillRect(whole.adjusted(0, 0, 1, 1), theme.faint);
    for (qsizetype col = 0; col < table.heads.size(); ++col) {
        const QRectF top = cellAt(first, 0, col);
        stampText(painter, {top.left(), top.top() - head - 1, top.width(), head}, table.heads[col],
                  headFont, theme.muted);
    }
    for (qsizetype row = 0; row < rows; ++row) {
        if (const QRectF left = cellAt(first, row, 0); table.isGrid)
            stampText(painter, {left.left() - 2 * head - 4, left.top(), 2 * head, left.height()},
                      QString::number(row), headFont, theme.muted,
                      Qt::AlignRight | Qt::AlignVCenter);
        for (qsizetype col = 0; const Table::Cell& cell : table.rows[row]) {
            const QRectF rect = cellAt(first, row, col++).adjusted(1, 1, 0, 0);
            const bool isChanged = cell.tone == Tone::Active;
            painter.fillRect(rect, isChanged                   ? theme.accent
                                   : cell.tone == Tone::Marked ? theme.highlight
                                   : cell.isBlank              ? theme.well
                                                               : theme.card);
            stampText(painter, rect, cell.text, isChanged ? bold(font) : font,
                      isChanged      ? theme.onTone
                      : cell.isBlank ? theme.muted
                                     : theme.text);
        }
    }
}

} // namespace

VariablesLayout::VariablesLayout(const std::vector<Variable>& variables, const QSizeF& room,
                                 const QFont& base)
    : font(unshaped(codeFont(base))), labelFont(base),
      character(QFontMetricsF(font).horizontalAdvance(u'0')),
      line(std::ceil(lineHeight(font) * 1.15)) {
    const double width = room.width();
    const double columns = std::max(8.0, std::floor(width / character));
    QPointF at;
    bool wasTable = false;
    for (const Variable& variable : variables) {
        const Table& table = variable.table;
        const bool isTable = !table.rows.empty();
        // A short text has room to grow, so that its neighbours stay still.
        const auto length =
            static_cast<double>(std::max(captionOf(variable).size(), variable.name.size() + 5));
        QSizeF block(std::min(length, columns) * character, std::ceil(length / columns) * line);
        if (isTable) {
            const QRectF last = cellAt(firstCellOf(variable, *this, {}), std::ssize(table.rows) - 1,
                                       table.heads.size() - 1);
            block = {last.right() + 1, last.bottom() + 5};
        }
        // The first mask stands under the numbers of its columns.
        if (variable.form == Variable::Form::Bits && blocks.empty())
            at.ry() = size.rheight() = line;
        if (variable.form != Variable::Form::Text)
            block = {width, variable.form == Variable::Form::Set
                                ? std::round(lineHeight(base) * 1.5)
                                : line};
        const bool hasNextLine = size.height() + line <= room.height() + 2;
        if (at.x() > 0 && hasNextLine && (at.x() + block.width() > width || isTable != wasTable))
            at = {0, size.height()};
        if (!isTable && variable.form == Variable::Form::Text)
            block = block.boundedTo(
                {std::max(0.0, width - at.x()),
                 std::max(1.0, std::floor((room.height() + 2 - at.y()) / line)) * line});
        blocks.emplace_back(at, block);
        size = size.expandedTo({blocks.back().right(), blocks.back().bottom()});
        at.rx() += std::round(block.width() + 2 * character);
        wasTable = isTable;
    }
}

QRectF VariablesLayout::focusOf(const Variable& variable, std::size_t place) const {
    for (qsizetype row = 0; const std::vector<Table::Cell>& cells : variable.table.rows) {
        if (const auto cell = std::ranges::find(cells, Tone::Active, &Table::Cell::tone);
            cell != cells.end())
            return cellAt(firstCellOf(variable, *this, blocks[place].topLeft()), row,
                          cell - cells.begin());
        ++row;
    }
    return {blocks[place].topLeft(), QSizeF(character, std::min(blocks[place].height(), 2 * line))};
}

void paintVariables(QPainter& painter, const VariablesLayout& layout,
                    const std::vector<Variable>& variables, const BoardScene& board,
                    const Theme& theme) {
    std::size_t mostMembers = 2;
    for (const Variable& variable : variables)
        mostMembers = std::max(mostMembers, variable.members.size());
    for (std::size_t place = 0; place < variables.size(); ++place) {
        const Variable& variable = variables[place];
        if (variable.form == Variable::Form::Set)
            paintSet(painter, layout.blocks[place], variable, mostMembers, layout.labelFont, theme);
        if (variable.form == Variable::Form::Bits)
            paintMask(painter, layout.blocks[place], variable, board, place == 0, layout.labelFont,
                      theme);
        if (variable.form != Variable::Form::Text ||
            layout.blocks[place].width() < 4 * layout.character)
            continue;
        QRectF line(layout.blocks[place].topLeft(),
                    QSizeF(layout.blocks[place].width(), layout.line));
        if (!variable.table.rows.empty()) {
            const QRectF first = firstCellOf(variable, layout, line.topLeft());
            paintTable(painter, first, variable.table, layout.font, scaled(layout.font, .82),
                       theme);
            line.moveTop(first.top());
        }
        painter.setFont(variable.tone == Tone::Plain ? layout.font : bold(layout.font));
        painter.setPen(variable.tone == Tone::Plain ? theme.text : theme.color(variable.tone));
        QString caption = captionOf(variable);
        const qsizetype columns = std::max(1, qRound(line.width() / layout.character));
        if (const qsizetype room = columns * qRound(layout.blocks[place].height() / layout.line);
            caption.size() > room)
            caption = caption.left(room - 1) + u'…';
        for (qsizetype from = 0; from < caption.size();
             from += columns, line.translate(0, layout.line))
            writeLine(painter, line, Qt::AlignLeft, caption.mid(from, columns));
    }
}

Variable spelledOut(const Variable& variable, const BoardScene& board) {
    if (variable.form == Variable::Form::Text)
        return Variable::written(variable.name, variable.text, variable.tone);
    QStringList members;
    for (const int member : variable.members)
        members << signedNumber(member);
    QString bits;
    for (int col = 0; col < board.n; ++col)
        bits += std::ranges::binary_search(variable.members, board.coordinates.counted(col)) ? u'1'
                                                                                             : u'0';
    return Variable::written(
        variable.name.section(u' ', 0, 0),
        variable.form == Variable::Form::Bits ? bits : u'{' + members.join(", ") + u'}',
        variable.tone);
}

} // namespace nq
