#include "app/judge/launch/paste_repair.h"

#include "app/base/tr.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/constructs.h"

#include <algorithm>

namespace nq {
namespace {

void note(PasteRepair& repair, int line, const QString& finding) {
    if (repair.line == 0) {
        repair.line = line;
        repair.finding = finding.arg(line);
    }
}

/// For each byte, whether it lies in a string or a comment, where anything may stand.
std::vector<bool> freeTextOf(const SyntaxTree& tree) {
    std::vector<bool> isFree(tree.bytes().size() + 1);
    for (const SyntaxNode node : tree.root().all()) {
        if (syntax::isComment(node) || (syntax::isString(node) && !node.text().startsWith("``")))
            std::fill(isFree.begin() + node.start(), isFree.begin() + node.end(), true);
    }
    return isFree;
}

void removeFences(PasteRepair& repair, Language language, const std::stop_token& stop) {
    QStringList lines = repair.mended.split(u'\n');
    const auto isFence = [](const QString& line) { return line.trimmed().startsWith("```"); };
    const auto opening = std::ranges::find_if(lines, isFence);
    if (opening == lines.end())
        return;
    const qsizetype place = opening - lines.begin();
    const qsizetype byte = QStringList(lines.first(place) << QString()).join(u'\n').toUtf8().size();
    if (freeTextOf(SyntaxTree(repair.mended.toUtf8(), language, stop))[byte])
        return;
    note(repair, static_cast<int>(place) + 1,
         tr("Line %1 is a Markdown fence, ```, which is not part of the program."));
    lines.removeIf(isFence);
    repair.mended = lines.join(u'\n');
}

std::optional<QString> plainFormOf(QChar character, Language language) {
    // JavaScript takes any space for a space.
    if (character.unicode() > 127 && character.isSpace() && !factsOf(language).takesAnySpace)
        return " ";
    if (character.category() == QChar::Other_Format)
        return "";
    if (QStringView(u"“”„").contains(character))
        return "\"";
    if (QStringView(u"‘’‚").contains(character))
        return "'";
    if (QStringView(u"–−").contains(character))
        return "-";
    return std::nullopt;
}

QString findingOf(QChar character, const QString& plain) {
    if (character == QChar::Nbsp)
        return tr(
            "Line %1 has a no-break space, which looks like a space but is another character.");
    if (plain.trimmed().isEmpty())
        return tr("Line %1 has an invisible character, of a kind that web pages use.");
    return plain == "-" ? tr("Line %1 has a dash in the place of a minus sign.")
                        : tr("Line %1 has curly quotes in the place of straight ones.");
}

void replaceLookalikes(PasteRepair& repair, Language language, const std::stop_token& stop) {
    if (std::ranges::all_of(repair.mended, [](QChar each) { return each.unicode() < 128; }))
        return;
    const std::vector<bool> isFree = freeTextOf(SyntaxTree(repair.mended.toUtf8(), language, stop));
    QString mended;
    std::size_t byte = 0;
    int line = 1;
    for (const QChar character : std::as_const(repair.mended)) {
        const std::optional<QString> plain =
            isFree[byte] ? std::nullopt : plainFormOf(character, language);
        if (plain)
            note(repair, line, findingOf(character, *plain));
        mended += plain.value_or(character);
        line += character == u'\n' ? 1 : 0;
        byte += character.isSurrogate() ? 2 : QStringView(&character, 1).toUtf8().size();
    }
    repair.mended = mended;
}

void removeCommonIndent(PasteRepair& repair) {
    QStringList lines = repair.mended.split(u'\n');
    const auto isCode = [](const QString& line) {
        return !line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#');
    };
    const auto first = std::ranges::find_if(lines, isCode);
    if (first == lines.end())
        return;
    const QString indent = first->left(first->indexOf(first->trimmed()));
    if (indent.isEmpty() || !std::ranges::all_of(lines, [&](const QString& line) {
            return !isCode(line) || line.startsWith(indent);
        }))
        return;
    note(repair, static_cast<int>(first - lines.begin()) + 1,
         tr("Every line is indented, from line %1 on, and Python needs the outermost lines to "
            "start at the left edge."));
    for (QString& line : lines)
        line.remove(0, line.startsWith(indent) ? indent.size() : 0);
    repair.mended = lines.join(u'\n');
}

} // namespace

std::optional<PasteRepair> PasteRepair::of(const Source& source, const std::stop_token& stop) {
    PasteRepair repair{.mended = source.text};
    removeFences(repair, source.language, stop);
    replaceLookalikes(repair, source.language, stop);
    if (factsOf(source.language).isIndented)
        removeCommonIndent(repair);
    return repair.line > 0 ? std::optional(repair) : std::nullopt;
}

} // namespace nq
