#include "app/cli/command_line.h"
#include "app/cli/startup_guard.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

int main(int argc, char** argv) {
    const std::variant<int, nq::Launch> outcome = nq::runCommandLine(argc, argv);
    if (const int* exitCode = std::get_if<int>(&outcome))
        return *exitCode;
    const auto& launch = std::get<nq::Launch>(outcome);

    std::optional<nq::StartupGuard> guard(std::in_place);
    const QApplication application(argc, argv);
    guard.reset();
    QApplication::setApplicationVersion(NQ_VERSION);
    QApplication::setDesktopFileName("nqueens");

    // The screen may be smaller than the last one.
    nq::Settings settings = nq::Settings::load();
    settings.appearance.textPercent =
        std::min(settings.appearance.textPercent,
                 nq::Appearance::largestTextIn(QApplication::primaryScreen()->availableSize()));
    nq::MainWindow window(settings);
    if (launch.trace)
        window.workspace().take(launch.trace);
    if (!launch.file.path.isEmpty())
        window.runFile().adopt(*launch.run, launch.file);
    else if (launch.run)
        window.workspace().show(launch.run->problem, launch.run->step);
    if (launch.play)
        window.workspace().player.resume();
    window.show();
    window.runFile().recovery().offerAbandonedWork();
    return QApplication::exec();
}
