#include "app/pages/watch/variables_view.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>
#include <utility>

namespace nq {
namespace {

void paintChip(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill,
               bool lookedUp, const QFont& font) {
    stamp(
        painter, rect, qHashMulti(7, text, fill.rgba(), lookedUp, font),
        [&](QPainter& chip, const QSizeF& size) {
            fillRounded(chip, {{}, size}, size.height() / 5, fill,
                        lookedUp ? QPen(theme().text, 2) : QPen(Qt::NoPen));
            chip.setFont(font);
            chip.setPen(theme().onTone);
            chip.drawText(QRectF({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
        },
        theme().card);
}

/// "queens =", or a caption as it is.
QString introduction(const Variable& row) {
    return row.name.endsWith(u':') ? row.name : row.name + " =";
}

} // namespace

VariablesView::VariablesView() : Canvas(QAccessible::StaticText, tr("Variables")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void VariablesView::display(const Moment& moment, bool hideAnswers) {
    std::vector<Variable> rows = moment.variables;
    for (Variable& row : rows) {
        row.revealsAnswer = row.revealsAnswer && hideAnswers;
        if (row.revealsAnswer) {
            row.members.clear();
            row.text = tr("hidden");
            row.tone = row.form == Variable::Form::Text ? Tone::Plain : row.tone;
        }
    }
    const std::tuple shown(rows, moment.board.n, moment.board.coordinates.firstNumber);
    if (auto before = std::tie(rows_, n_, firstNumber_); before != shown) {
        before = shown;
        update();
    }
}

QString VariablesView::spokenValue() const {
    QStringList parts;
    for (const Variable& row : rows_) {
        QStringList values;
        for (const int value : row.members)
            values << signedNumber(value);
        if (row.form == Variable::Form::Text) {
            parts << tr("%1 %2.").arg(introduction(row), row.text);
            continue;
        }
        parts << tr("%1: %2.").arg(row.name, row.revealsAnswer  ? tr("hidden")
                                             : values.isEmpty() ? tr("empty")
                                                                : values.join(tr(", ")));
    }
    return parts.join(u' ');
}

void VariablesView::paint(QPainter& painter) {
    const bool bits = !rows_.empty() && rows_.front().form == Variable::Form::Bits;
    const int nameWidth = em(this, 4.6);
    QRect line(0, 0, width(), bits ? height() / 5 : em(this, 1.5));
    if (bits) {
        paintBits(painter, line.adjusted(nameWidth, 0, 0, 0), nullptr);
        line.translate(0, line.height());
    }
    for (const Variable& row : rows_) {
        if (row.form == Variable::Form::Text)
            continue;
        stampText(painter, QRect(line.topLeft(), QSize(nameWidth, line.height())), row.name,
                  bold(codeFont(font())), theme().color(row.tone),
                  Qt::AlignLeft | Qt::AlignVCenter);
        const QRect rest = line.adjusted(nameWidth, 0, 0, 0);
        bits ? paintBits(painter, rest, &row) : paintSet(painter, rest, row);
        line.translate(0, line.height());
    }
    paintTexts(painter, {line.topLeft(), rect().bottomRight()});
}

void VariablesView::paintSet(QPainter& painter, const QRect& line, const Variable& row) const {
    const int answerWidth = em(this, 6.6);
    paintMembers(painter, line.adjusted(0, 0, -answerWidth, 0), row);
    if (!row.lookedUp)
        return;
    std::size_t most = 2;
    for (const Variable& other : rows_)
        most = std::max(most, other.members.size());
    // The answers stand near the members, and move only when those have grown by a few.
    const int left =
        std::min(width() - answerWidth,
                 line.left() + em(this, 2.2) * static_cast<int>((most + 3) / 4 * 4 + 1));
    const bool isIn = std::ranges::binary_search(row.members, *row.lookedUp);
    stampText(painter, QRect(left, line.top(), answerWidth, line.height()),
              (isIn ? tr("%1 is in it") : tr("%1 is not in it")).arg(signedNumber(*row.lookedUp)),
              isIn ? bold(font()) : font(), isIn ? theme().bad : theme().muted,
              Qt::AlignLeft | Qt::AlignVCenter);
}

void VariablesView::paintBits(QPainter& painter, const QRect& line, const Variable* row) const {
    const int pitch = std::min(em(this, 2), line.width() / std::max(1, n_));
    const QFont digits = withPixelSize(font(), std::min(em(this, .85), pitch));
    for (int col = 0; col < n_; ++col) {
        const int number = col + firstNumber_;
        const QRectF cell(line.left() + col * pitch, line.top() + 1, pitch - 1, line.height() - 1);
        if (row == nullptr) {
            if (pitch >= em(this, 1.2) || col % 4 == 0)
                stampText(painter, cell.adjusted(-4, 0, 4, 0), QString::number(number), digits,
                          theme().muted);
        } else if (std::ranges::binary_search(row->members, number)) {
            paintChip(painter, cell, "1", theme().color(row->tone), row->lookedUp == number,
                      digits);
        } else {
            stampText(painter, cell, row->revealsAnswer ? "?" : "0", digits, theme().muted);
        }
    }
}

/// Side by side while they fit. A long one wraps, and the last line is cut short.
void VariablesView::paintTexts(QPainter& painter, const QRect& area) const {
    painter.setFont(unshaped(codeFont(font())));
    const double character = QFontMetricsF(painter.font()).horizontalAdvance(u'0');
    const auto columns = static_cast<qsizetype>(area.width() / character);
    const int lines = area.height() / em(this, 1.1);
    qsizetype column = 0;
    int line = 0;
    for (const Variable& row : rows_) {
        QString text =
            row.form == Variable::Form::Text ? introduction(row) + u' ' + row.text : QString();
        if (column > 0 && column + text.size() > columns && line + 1 < lines)
            std::tie(line, column) = std::pair(line + 1, 0);
        painter.setPen(row.tone == Tone::Plain ? theme().text : theme().color(row.tone));
        while (!text.isEmpty() && line < lines && column < columns) {
            const qsizetype room = columns - column;
            const qsizetype gap = text.lastIndexOf(u' ', room);
            const bool isCut = text.size() > room && line + 1 == lines;
            const QString piece = text.size() <= room ? text
                                  : isCut             ? text.left(room - 1) + u'…'
                                                      : text.left(gap > 0 ? gap + 1 : room);
            writeLine(painter,
                      {static_cast<double>(column) * character,
                       area.top() + line * em(this, 1.1) + 2.0, 0, em(this, 1.1) + 0.0},
                      Qt::AlignLeft, piece);
            text.remove(0, piece.size());
            std::tie(line, column) = text.isEmpty() ? std::pair(line, column + piece.size() + 3)
                                                    : std::pair<int, qsizetype>(line + 1, 0);
        }
    }
}

/// On one line, or smaller on two. Of still more, it says how many are left out.
void VariablesView::paintMembers(QPainter& painter, const QRectF& area, const Variable& row) const {
    const auto note = [&](const QPointF& at, double height, const QString& text) {
        stampText(painter, {at, QSizeF(em(this, 4), height)}, text, scaled(font(), .92),
                  theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
    };
    if (row.members.empty())
        return note(area.topLeft(), area.height(), row.revealsAnswer ? tr("hidden") : tr("empty"));
    const int count = static_cast<int>(row.members.size());
    const int lines = count * em(this, 1.55) <= area.width() ? 1 : 2;
    const QSizeF cell(lines == 1 ? std::min<double>(em(this, 2.2), std::floor(area.width() / count))
                                 : em(this, 1.55),
                      std::floor(area.height() / lines));
    const int perLine = std::max(2, static_cast<int>(area.width() / cell.width()));
    const int shown = count <= lines * perLine ? count : lines * perLine - 2;
    const double gap = lines == 1 ? 2 : .5;
    const QFont digits = withPixelSize(
        font(), std::min({em(this, .85) + 0.0, cell.height() * .88, cell.width() * .44}));
    const auto placeOf = [&](int i) {
        const auto [line, place] = std::div(i, perLine);
        return QRectF(area.topLeft() + QPointF(place * cell.width(), line * cell.height()), cell);
    };
    for (int i = 0; i < shown; ++i)
        paintChip(painter, placeOf(i).adjusted(gap, gap, -gap, -gap), signedNumber(row.members[i]),
                  theme().color(row.tone), row.lookedUp == row.members[i], digits);
    if (shown < count)
        note(placeOf(shown).topLeft(), cell.height(), tr("+%1").arg(count - shown));
}

} // namespace nq
