#include "app/languages/toolchains/toolchain.h"

#include "app/base/files.h"
#include "app/base/json.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace nq {

QString Toolchain::fileBlamedIn(const QString& errors, const QStringList& paths) const {
    // A compiler says how it came to a file before it says what is wrong there.
    static const QRegularExpression onTheWay(
        R"(included from|^ +from |required from|: (note|warning):)");
    QStringList lines = paths.isEmpty() ? QStringList() : errors.split(u'\n');
    lines.removeIf([](const QString& line) { return line.contains(onTheWay); });
    if (namesCauseLast)
        std::ranges::reverse(lines);
    const QString report = lines.join(u'\n');
    QString blamed;
    qsizetype first = report.size();
    for (const QString& path : paths) {
        const QRegularExpression mention(R"((?<![\w.-]))" +
                                         QRegularExpression::escape(QFileInfo(path).fileName()) +
                                         R"((:|", line )\d)");
        if (const qsizetype place = report.indexOf(mention); place >= 0 && place < first) {
            first = place;
            blamed = path;
        }
    }
    return blamed;
}

QString Recipe::addResource(const BuildRequest& request, const QString& name) {
    files[name] = Files::resource(name).toUtf8();
    return request.folder + u'/' + name;
}

void Recipe::passArguments(const BuildRequest& request, const Entry& entry) {
    if (entry.arguments.isEmpty())
        return;
    QJsonArray all;
    for (const QJsonArray& arguments : entry.arguments)
        all.append(arguments);
    files["arguments.json"] = jsonText(all);
    environment["NQ_ARGUMENTS"] = request.folder + "/arguments.json";
}

QString callIn(const Entry& entry, const QString& makeObject, const QString& spread) {
    const QString call = entry.name + (!entry.arguments.isEmpty() ? u'(' + spread + "n)"
                                       : entry.takesN             ? QString("(n)")
                                                                  : QString("()"));
    const QString owner = entry.owners.join(u'.');
    return owner.isEmpty()  ? call
           : entry.isStatic ? owner + u'.' + call
                            : makeObject + owner + (entry.ownerTakesN ? "(n)." : "().") + call;
}

} // namespace nq
