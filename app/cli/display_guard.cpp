#include "app/cli/display_guard.h"

#include "app/cli/subcommands.h"

#include <cstdlib>

namespace nq {

DisplayGuard::DisplayGuard()
    : previous_(
          qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
              if (type != QtFatalMsg)
                  return;
              tellUser(cli::Text::tr(
                  "There is no display to open the window on. The subcommands trace, stats, "
                  "solve, count, check and export need none; see nqueens --help."));
              std::_Exit(badUsage);
          })) {}

DisplayGuard::~DisplayGuard() {
    qInstallMessageHandler(previous_);
}

} // namespace nq
