#include "app/paint/syntax.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTextCharFormat>

namespace nq {

QList<QTextLayout::FormatRange> syntaxColors(const QString& line, bool isPython,
                                             const Theme& theme) {
    // One capture group for each colour below.
    static const QString rest =
        R"(|("[^"]*"|'[^']*'|\b(?:\d+|[Tt]rue|[Ff]alse|None)\b))"
        R"(|\b(def|if|else|for|in|or|and|not|return|continue|break|yield|from|lambda|static|public)"
        R"(|while|then|do|to|class|self|this|long|unsigned|elif|import|private|var|void|bool|boolean|int|char|const|let|new|function|auto)\b)"
        R"(|\b(cols|(?<=in |to |from |~\(|, )rows)\b|\b(diag)\b|\b(anti)\b)";
    static const QRegularExpression python("(#.*)" + rest);
    static const QRegularExpression others("(//.*)" + rest);
    const std::array colors{theme.muted,  theme.literal, theme.keyword,
                            theme.column, theme.falling, theme.rising};

    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : (isPython ? python : others).globalMatch(line)) {
        QTextCharFormat format;
        format.setForeground(colors[match.lastCapturedIndex() - 1]);
        ranges.append({static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

} // namespace nq
