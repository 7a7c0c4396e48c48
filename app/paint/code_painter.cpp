#include "app/paint/code_painter.h"

#include "app/languages/language_table.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTextCharFormat>

namespace nq {
namespace {

/// One capture group for each colour of syntaxColors().
QRegularExpression tokensOf(const QString& commentSign, QString keywords) {
    return QRegularExpression(
        u'(' + commentSign + R"(.*)|("[^"]*"|'[^']*'|\b(?:\d+|[Tt]rue|[Ff]alse|None|null)\b)|\b()" +
        keywords.replace(u' ', u'|') +
        R"()\b|\b(cols|(?<=in |to |from |~\(|, )rows)\b|\b(diag)\b|\b(anti)\b)");
}

/// Each stretch of one colour is placed by its column, so another font cannot shift it.
void paintCodeText(QPainter& painter, const QSizeF& size, const CodeColumns& columns,
                   const QString& text, Listing::Range struck, Language language,
                   const Theme& theme) {
    std::vector<QColor> colors(text.size(), theme.text);
    for (const auto& [start, length, format] : syntaxColors(text, language, theme))
        std::fill_n(colors.begin() + start, length, format.foreground().color());
    const qsizetype struckEnd = std::min<qsizetype>(struck.from + struck.length, text.size());
    if (struck.from < struckEnd) {
        std::fill(colors.begin() + struck.from, colors.begin() + struckEnd, theme.bad);
        painter.fillRect(QRectF(QPointF(columns.xOf(struck.from), size.height() / 2 - .5),
                                QPointF(columns.xOf(struckEnd), size.height() / 2 + 1)),
                         theme.bad);
    }
    painter.setFont(columns.font);
    for (qsizetype from = columns.indent, to = from; from < text.size(); from = to) {
        while (to < text.size() && colors[to] == colors[from])
            ++to;
        painter.setPen(colors[from]);
        writeLine(painter, {columns.xOf(from), 0, 0, size.height()}, Qt::AlignLeft,
                  text.sliced(from, to - from));
    }
}

/// A bar in the right margin, named on the first of its rows that leaves room.
void paintPart(QPainter& painter, const QRectF& row, const CodeColumns& columns,
               const Listing& listing, int index, const Theme& theme) {
    const QString& part = listing.rows[index].part;
    if (part.isEmpty())
        return;
    int first = index;
    while (first > 0 && listing.rows[first - 1].part == part)
        --first;
    painter.fillRect(row.adjusted(row.width() - 3, first == index ? 3 : 0, -1, 0), theme.faint);
    const double width = static_cast<double>(part.size()) * columns.character + 4;
    const QRectF label(row.right() - width - 8, row.top(), width, row.height());
    while (first <= index &&
           row.left() + columns.xOf(listing.rows[first].text.size()) > label.left())
        ++first;
    if (first == index)
        stampText(painter, label, part, withPixelSize(painter.font(), columns.font.pixelSize()),
                  theme.muted, Qt::AlignRight | Qt::AlignVCenter);
}

/// Boxes the clause that is true. Its value stands at the end of that row, or else of a next one.
void paintClause(QPainter& painter, const QRectF& row, const CodeColumns& columns,
                 const Listing& listing, int index, const std::pair<Line, QString>& trueClause,
                 const Theme& theme) {
    const auto& [set, value] = trueClause;
    const QColor color = theme.color(toneOf(set));
    const double width = static_cast<double>(value.size() + 1) * columns.character;
    const auto endOf = [&](int other) { return columns.xOf(listing.rows[other].text.size() + 1); };
    for (int own = std::max(0, index - 2); own <= index; ++own) {
        const auto clause =
            std::ranges::find(listing.rows[own].clauses, set, &Listing::Clause::set);
        if (clause == listing.rows[own].clauses.end())
            continue;
        const double start = columns.xOf(clause->range.from);
        if (own == index)
            fillRounded(painter,
                        {row.left() + start - 3, row.top(),
                         clause->range.length * columns.character + 5, row.height()},
                        4, theme.card, QPen(color, 1.5));
        int beside = own;
        while (beside < index && endOf(beside) + width > row.width())
            ++beside;
        if (beside != index || endOf(index) + width > row.width())
            continue;
        const double left =
            own == index ? endOf(index) : std::clamp(start, endOf(index), row.width() - width);
        const QRectF label(row.left() + left, row.top() + 1, width, row.height() - 2);
        fillRounded(painter, label, 4, color);
        stampText(painter, label, value, bold(columns.font), theme.onTone);
    }
}

} // namespace

QList<QTextLayout::FormatRange> syntaxColors(const QString& line, Language language,
                                             const Theme& theme) {
    static const QMap<Language, QRegularExpression> ofLanguages = [] {
        QMap<Language, QRegularExpression> all;
        for (const LanguageFacts& facts : LanguageFacts::all())
            all[facts.language] = tokensOf(facts.commentSign, facts.keywords);
        return all;
    }();
    static const QRegularExpression ofPseudocode =
        tokensOf("//", "and break continue do else for from function if in let not or return then "
                       "to while");
    const std::array colors{theme.muted,  theme.literal, theme.keyword,
                            theme.column, theme.falling, theme.rising};

    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match :
         ofLanguages.value(language, ofPseudocode).globalMatch(line)) {
        QTextCharFormat format;
        format.setForeground(colors[match.lastCapturedIndex() - 1]);
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

CodeColumns::CodeColumns(const QFont& codeFont, int gutterCharacters, int hiddenIndent)
    : font(codeFont),
      character(QFontMetricsF(codeFont).horizontalAdvance(QString(100, u'0')) / 100),
      gutter(gutterCharacters), indent(hiddenIndent) {}

QColor bandOf(const LineState& state, const Theme& theme) {
    return state.isFaulty ? mixed(theme.card, theme.bad, .16)
           : state.runs   ? theme.highlight
           : state.waits  ? theme.waiting
                          : QColor(Qt::transparent);
}

void paintGutter(QPainter& painter, const QRectF& row, const CodeColumns& columns, int line,
                 const LineState& state, const Theme& theme) {
    const double character = columns.character;
    const QRectF sign(row.left() + 3 + .3 * character, row.center().y() - .6 * character,
                      1.2 * character, 1.2 * character);
    if (state.runs)
        painter.fillRect(
            QRectF(row.topLeft(),
                   QSizeF(columns.gutter < CodeColumns::wideGutter ? 1 : 3, row.height())),
            theme.marked);
    if (state.hasBreakpoint)
        fillRounded(painter, sign, sign.width() / 2, theme.bad);
    else if (state.isFaulty)
        stampText(painter, {sign.left(), row.top(), sign.width(), row.height()}, "✗", columns.font,
                  theme.bad);
    stampText(painter, {row.topLeft(), QSizeF((columns.gutter - .8) * character, row.height())},
              QString::number(line), columns.font, state.isFaulty ? theme.bad : theme.muted,
              Qt::AlignRight | Qt::AlignVCenter);
}

void paintCodeRow(QPainter& painter, const QRectF& row, const CodeColumns& columns,
                  const Listing& listing, int index, const LineState& state,
                  const decltype(Moment::trueClause)& trueClause, const Theme& theme,
                  bool showsMistake) {
    if (const QColor band = bandOf(state, theme); band.alpha() > 0)
        painter.fillRect(row, band);
    paintGutter(painter, row, columns, index + 1, state, theme);
    paintPart(painter, row, columns, listing, index, theme);
    if (trueClause)
        paintClause(painter, row, columns, listing, index, *trueClause, theme);

    QString text = listing.rows[index].text;
    Listing::Range struck = listing.rows[index].struck.value_or(Listing::Range());
    if (!showsMistake) {
        text.replace(struck.from, struck.length, QString(struck.length, u' '));
        struck = {};
    }
    const auto room =
        std::max<qsizetype>(1, qRound((row.width() - columns.xOf(0)) / columns.character - .4));
    if (text.size() > room)
        text = text.left(room - 1) + u'…';
    stamp(painter,
          {row.topLeft(),
           QSizeF(std::clamp(columns.xOf(text.size() + 1), 0.0, row.width()), row.height())},
          qHashMulti(8, text, struck.from, struck.length, columns.font, columns.xOf(0),
                     qToUnderlying(listing.language), theme.text.rgba()),
          [&](QPainter& sprite, const QSizeF& size) {
              paintCodeText(sprite, size, columns, text, struck, listing.language, theme);
          });
}

} // namespace nq
