#include "app/cli/startup_guard.h"

#include "app/cli/subcommands.h"

#include <QMessageLogContext>

#include <cstdlib>

namespace nq {
namespace {

QString explained(const QString& cause) {
    if (cause.contains("connect to display") || cause.contains("wl_display"))
        return cli::Text::tr("There is no display to open the window on. The subcommands need "
                             "none; see nqueens --help.");
    if (cause.contains("find the Qt platform plugin \"wayland"))
        return cli::Text::tr("Qt's Wayland plugin is missing. Install the package qt6-wayland "
                             "(on Fedora, qt6-qtwayland).");
    return cli::Text::tr("Qt cannot start: %1").arg(cause);
}

void explainFatalError(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // The platform's first complaint names the cause; the fatal one only says that Qt gives up.
    static QString cause;
    const bool ofThePlatform =
        QByteArrayView(context.category).startsWith("qt.qpa") || message.contains("wl_display");
    if (cause.isEmpty() && type != QtDebugMsg && (ofThePlatform || type == QtFatalMsg))
        cause = message.section(u'\n', 0, 0).trimmed();
    if (type != QtFatalMsg)
        return;
    tellUser(explained(cause));
    std::_Exit(badUsage);
}

} // namespace

StartupGuard::StartupGuard() : previous_(qInstallMessageHandler(explainFatalError)) {}

StartupGuard::~StartupGuard() {
    qInstallMessageHandler(previous_);
}

} // namespace nq
