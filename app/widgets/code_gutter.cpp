#include "app/widgets/code_gutter.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"

#include <QHelpEvent>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace nq {

QString CodeGutter::compact(qint64 count) {
    constexpr QStringView units = u"kMGTPE";
    if (count < 1000)
        return QString::number(count);
    double value = static_cast<double>(count) / 1000;
    qsizetype unit = 0;
    for (; value >= 999.5; ++unit)
        value /= 1000;
    return QLocale().toString(value, 'f', value < 9.95 ? 1 : 0) + units[unit];
}

double CodeGutter::characterWidth() const {
    return QFontMetricsF(editor_.document()->defaultFont()).horizontalAdvance(u'0');
}

double CodeGutter::countsWidth() const {
    return editor_.highlights().counts.empty() ? 0 : 5.5 * characterWidth();
}

QSize CodeGutter::sizeHint() const {
    return {qRound(countsWidth() + (CodeColumns::wideGutter + .3) * characterWidth()), 0};
}

QRectF CodeGutter::rowOf(const QTextBlock& block) const {
    const QRect line = editor_.rectOf(block).toRect();
    return QRect(0, line.top(), width(), qRound(block.layout()->lineAt(0).height()));
}

void CodeGutter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.setFont(editor_.document()->defaultFont());
    const std::map<int, qint64>& counts = editor_.highlights().counts;
    const CodeColumns columns(painter.font());
    qint64 most = 1;
    for (const auto& [line, count] : counts)
        most = std::max(most, count);
    for (QTextBlock block = blockAt(0); block.isValid(); block = block.next()) {
        const QRectF row = rowOf(block);
        if (row.top() > height())
            break;
        const int line = block.blockNumber() + 1;
        if (const auto count = counts.find(line); count != counts.end())
            paintCount(painter, row, count->second, most);
        paintGutter(painter, row.adjusted(countsWidth(), 0, 0, 0), columns, line,
                    editor_.highlights().of(line), theme());
    }
}

void CodeGutter::paintCount(QPainter& painter, const QRectF& row, qint64 count, qint64 most) const {
    const QRectF cell(3, row.top(), countsWidth() - 3, row.height());
    const double length = cell.width() * static_cast<double>(count) / static_cast<double>(most);
    if (count > 0)
        painter.fillRect(
            QRectF(cell.left(), cell.top() + 1, std::max(1.0, length), cell.height() - 2),
            mixed(theme().card, theme().accent, .12));
    painter.setPen(theme().muted);
    writeLine(painter, cell.adjusted(0, 0, -3, 0), Qt::AlignRight, compact(count));
}

void CodeGutter::mousePressEvent(QMouseEvent* event) {
    emit editor_.lineNumberClicked(blockAt(event->pos().y()).blockNumber() + 1);
}

QString CodeGutter::toolTipAt(int y) const {
    const QTextBlock block = blockAt(y);
    const std::map<int, qint64>& counts = editor_.highlights().counts;
    const auto count = counts.find(block.blockNumber() + 1);
    if (count == counts.end() || y > rowOf(block).bottom())
        return {};
    return nq::tr("Ran %1 time(s)", nullptr, pluralOf(count->second)).arg(grouped(count->second));
}

bool CodeGutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    showPlainToolTip(help->globalPos(), toolTipAt(help->pos().y()), this);
    return true;
}

} // namespace nq
