#include "app/cli/display_guard.h"

#include "app/cli/subcommands.h"

#include <QMessageLogContext>

#include <cstdlib>

namespace nq {
namespace {

void explainFatalError(QtMsgType type, const QMessageLogContext&, const QString& message) {
    // The first complaint names the cause; the fatal one only says that Qt gives up.
    static QString cause;
    if (cause.isEmpty() && type != QtDebugMsg && !message.contains("XDG_RUNTIME_DIR"))
        cause = message.section(u'\n', 0, 0).trimmed();
    if (type != QtFatalMsg)
        return;
    tellUser(cause.contains("connect to display") || cause.contains("wl_display")
                 ? cli::Text::tr("There is no display to open the window on. The subcommands need "
                                 "none; see nqueens --help.")
                 : cli::Text::tr("Qt cannot start: %1").arg(cause));
    std::_Exit(badUsage);
}

} // namespace

DisplayGuard::DisplayGuard() : previous_(qInstallMessageHandler(explainFatalError)) {}

DisplayGuard::~DisplayGuard() {
    qInstallMessageHandler(previous_);
}

} // namespace nq
