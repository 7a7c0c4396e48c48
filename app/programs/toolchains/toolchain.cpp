#include "app/programs/toolchains/toolchain.h"

#include "app/base/files.h"

#include <QJsonDocument>

namespace nq {

const Toolchain& Toolchain::of(Language language) {
    static const std::array table{pythonToolchain(), javaToolchain(), cppToolchain(), cToolchain(),
                                  nodeToolchain()};
    return table.at(qToUnderlying(language));
}

QString Recipe::addResource(const BuildRequest& request, const QString& name) {
    files[name] = Files::resource(name).toUtf8();
    return request.folder + u'/' + name;
}

void Recipe::passArguments(const Entry& entry) {
    if (entry.arguments)
        environment["NQ_ARGUMENTS"] =
            QJsonDocument(*entry.arguments).toJson(QJsonDocument::Compact);
}

QString callIn(const Entry& entry, const QString& makeObject, const QString& spread) {
    const QString call = entry.name + (entry.arguments ? u'(' + spread + "n)"
                                       : entry.takesN  ? QString("(n)")
                                                       : QString("()"));
    const QString owner = entry.owners.join(u'.');
    return owner.isEmpty()  ? call
           : entry.isStatic ? owner + u'.' + call
                            : makeObject + owner + (entry.ownerTakesN ? "(n)." : "().") + call;
}

} // namespace nq
