// The two interpreters that web/site/sandbox/ has.
#include "app/languages/toolchains/installation.h"

#include "app/base/failure.h"

namespace nq {

Installation Installation::find(const QStringList& commands, const QString&, const Inquiry&) {
    if (commands.first() == "python3")
        return {.name = "Python", .version = QVersionNumber(3, 13), .runner = "python3"};
    // Every browser that can run this app understands the JavaScript of this version of Node.
    if (commands.first() == "node")
        return {.name = "JavaScript",
                .version = QVersionNumber(22),
                .runner = "node",
                .runsModules = false};
    throw Failure(
        tr("In a browser, only Python and JavaScript run. This language needs the desktop app."));
}

std::optional<QString> Installation::ask(const QString&, const QStringList&, const QByteArray&) {
    return std::nullopt;
}

QString Installation::nullDevice() {
    return "/dev/null";
}

} // namespace nq
