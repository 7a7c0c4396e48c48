#include "app/programs/marking/mark_table.h"

#include <QRegularExpression>

namespace nq {

namespace {

QString csvCell(const QString& text) {
    // Where the decimal sign is a comma, a spreadsheet starts a new cell after each semicolon.
    static const QRegularExpression formula(R"((^|;)(?=[\s"]*[-=+@＝＋－＠]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression needsQuotes(R"([",;]|^ | $)");
    QString cell = withVisibleControls(text).replace(formula, R"(\1')");
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', R"("")") + u'"' : cell;
}

} // namespace

QString csvRow(const QString& file, const Mark& mark) {
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QString(); };
    return QStringList{
        csvCell(file),     std::array{"right", "wrong", ""}[qToUnderlying(mark.state)],
        number(mark.n),    mark.kind ? QString(nameOf(*mark.kind)) : QString(),
        number(mark.line), csvCell(mark.text)}
        .join(u',');
}

QString withVisibleControls(QString text) {
    constexpr char16_t firstControlPicture = 0x2400;
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        // Unicode's own line breaks, and its overrides and isolates of direction.
        const bool rearranges =
            (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (code < u' ')
            character = QChar(firstControlPicture + code);
        else if (rearranges || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace nq
