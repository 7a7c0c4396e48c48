// Prints the performance table: all of it, or with "solver", "strategies", "window", "frames",
// "programs", "sizes", "stop" or "marking [COUNT]" one part. "faults [FOLDER]" takes long, and is
// not among them.
#include "app/confinement/system.h"
#include "solver/kernels/targets.h"
#include "solver/parallel_indexer.h"
#include "tests/benchmarks/frame_clock.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    nq::serveIfHelper(argc, argv);
    using namespace nq::bench;
    if (argc > 1 && argv[1] == QByteArrayView("command-job"))
        return runCommandJob(argc - 1, argv + 1);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const FrameClock application(argc, argv);
    const QString job = QCoreApplication::arguments().value(1);
    if (job == "first-frame") {
        showFirstFrame();
    } else if (job == "memory") {
        measureMemory();
    } else if (job == "long-recording") {
        measureLongRecording();
    } else if (job == "window-job") {
        runWindowJob(QCoreApplication::arguments().value(2),
                     QCoreApplication::arguments().value(3));
    } else {
        print(QString("%1 cores, kernel %2, Qt %3 on %4\n")
                  .arg(nq::coreCount())
                  .arg(nq::activeTarget().name, qVersion(), QGuiApplication::platformName()));
        print("| measure | result | target | |\n| --- | --- | --- | --- |");
        if (job.isEmpty() || job == "solver")
            benchmarkSolver();
        if (job.isEmpty() || job == "strategies")
            benchmarkStrategies();
        if (job.isEmpty() || job == "window")
            benchmarkWindow();
        if (job.isEmpty() || job == "frames")
            benchmarkFrames();
        if (job.isEmpty() || job == "programs")
            benchmarkPrograms();
        if (job.isEmpty() || job == "sizes")
            benchmarkSizes();
        if (job.isEmpty() || job == "stop")
            benchmarkStopping();
        if (job.isEmpty() || job == "marking")
            benchmarkMarking(QCoreApplication::arguments().value(2, "120").toInt());
        if (job.isEmpty() || job == "faults")
            benchmarkFaults(QCoreApplication::arguments().mid(2));
    }
}
