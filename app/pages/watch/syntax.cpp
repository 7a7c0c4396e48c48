#include "app/pages/watch/syntax.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTextCharFormat>

namespace nq {

QList<QTextLayout::FormatRange> syntaxColors(const QString& line, const Theme& theme) {
    // One capture group for each colour below.
    static const QRegularExpression token(
        R"(((?:#|//) .*)|("[^"]*"|'[^']*'|\b(?:\d+|[Tt]rue|[Ff]alse|None)\b))"
        R"(|\b(def|if|else|for|in|or|and|not|return|continue|break|yield|from|lambda|static|public)"
        R"(|while|then|do|to|class|self|this|long|unsigned|void|bool|boolean|int|char|const|let|new|function|auto)\b)"
        R"(|\b(cols|(?<=in |to |from |~\(|, )rows)\b|\b(diag)\b|\b(anti)\b)");
    const std::array colors{theme.muted,  theme.literal, theme.keyword,
                            theme.column, theme.falling, theme.rising};

    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        QTextCharFormat format;
        format.setForeground(colors[match.lastCapturedIndex() - 1]);
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

} // namespace nq
