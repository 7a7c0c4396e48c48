#include "app/cli/command_line.h"
#include "app/confinement/system.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

int main(int argc, char** argv) {
    nq::serveIfHelper(argc, argv);
    const std::variant<int, nq::WindowRequest> outcome = nq::runCommandLine(argc, argv);
    if (const int* exitCode = std::get_if<int>(&outcome))
        return *exitCode;
    const auto& request = std::get<nq::WindowRequest>(outcome);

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
    if (request.run)
        window.runFile().adopt(*request.run, request.file);
    if (request.problem)
        window.pages().watch(*request.problem, request.step);
    if (request.play)
        window.pages().current().commands.run(nq::Command::Play);
    window.show();
    if (!request.link.isEmpty())
        window.links().open(request.link);
    if (!request.work.isEmpty())
        window.opener().openFile(request.work);
    window.runFile().offerAbandonedWork();
    return QApplication::exec();
}
