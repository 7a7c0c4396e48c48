#include "app/judge/notebook.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/original_text.h"
#include "app/judge/source.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace nq {
namespace {

constexpr QLatin1String cellMark("# Notebook cell ");

/// What is said to Jupyter, and not to Python, stays as a comment, so that lines keep their
/// numbers.
QString pythonOf(const QJsonValue& source) {
    static const QRegularExpression otherLanguage(R"(^\s*%%(?!time|capture|prun))");
    static const QRegularExpression command(R"(^(\s*)(?=%%?[A-Za-z]\w*(\s|$)|![^=]))");
    const QString text =
        OriginalText::withPlainLineEnds(source.toVariant().toStringList().join(QString()));
    const bool isPython = !text.contains(otherLanguage);
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = !isPython ? "# " + line : line.replace(command, R"(\1pass  # )");
    return lines.join(u'\n');
}

} // namespace

QString Notebook::programIn(const QString& path) {
    // Its pictures and outputs can be far larger than its code.
    constexpr qint64 largestFile = 32 << 20;
    Files::refuseStream(path);
    const QJsonObject notebook =
        QJsonDocument::fromJson(Files::readText(path, largestFile).utf8).object();
    const auto refusal = [&](const QString& why) { return Failure(why.arg(Files::shown(path))); };
    if (!notebook["cells"].isArray())
        throw refusal(tr("%1 is damaged, or is not a notebook: it has no list of cells."));
    if (!notebook["metadata"]["kernelspec"]["language"].toString("python").startsWith(
            "python", Qt::CaseInsensitive))
        throw refusal(tr("%1 is not a notebook of Python, and no other kind can be run."));
    QString program;
    for (int number = 1; const QJsonValue cell : notebook["cells"].toArray()) {
        const QString code = cell["cell_type"] == "code" ? pythonOf(cell["source"]) : QString();
        if (!code.trimmed().isEmpty())
            program += cellMark + QString::number(number) + u'\n' + code +
                       (code.endsWith(u'\n') ? "\n" : "\n\n");
        ++number;
    }
    if (program.isEmpty())
        throw refusal(tr("%1 has no code in its cells."));
    if (program.size() > Source::largestFile)
        throw refusal(tr("The code in %1 is over the limit of 1 MB."));
    return program.chopped(1);
}

QString Notebook::whereIs(int line, const QString& program) {
    if (!program.startsWith(cellMark))
        return {};
    const QStringList lines = program.split(u'\n');
    for (int above = std::min(line, static_cast<int>(lines.size())) - 1; above >= 1; --above) {
        if (lines[above - 1].startsWith(cellMark))
            return tr("In the notebook, line %1 is line %2 of cell %3.")
                .arg(QString::number(line), QString::number(line - above),
                     lines[above - 1].mid(cellMark.size()));
    }
    return {};
}

} // namespace nq
