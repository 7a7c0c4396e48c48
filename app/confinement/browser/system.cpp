// In a browser, a child is a worker in a sandboxed frame. web/site/programs.js starts it, gives it
// a copy of its files, and adds what it writes to the files of its streams.
#include "app/confinement/system.h"

#include "app/base/browser/page.h"
#include "app/base/failure.h"
#include "solver/browser/fiber.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nq {

struct RunningChild::Process {
    emscripten::val run;
    QElapsedTimer sincePoll;
};

RunningChild::RunningChild(const Child& child, const ScratchFolder&, const Streams& streams) {
    QJsonObject environment;
    for (const auto& [name, value] : child.environment.asKeyValueRange())
        environment[name] = value;
    const QJsonObject order{
        {"command", QJsonArray::fromStringList(child.command)},
        {"environment", environment},
        {"workingFolder", child.workingFolder},
        {"folders", QJsonArray::fromStringList(child.readable + QStringList{child.ownFolder})},
        {"input", streams.input},
        {"output", streams.output},
        {"errors", streams.errors}};
    process_ = std::make_unique<Process>(
        Process{page::call("startProgram", QJsonDocument(order).toJson())});
    process_->sincePoll.start();
}

RunningChild::~RunningChild() {
    process_->run.call<void>("end");
}

bool RunningChild::poll() {
    fiber::wait(std::chrono::milliseconds(5));
    const emscripten::val& run = process_->run;
    if (run["failure"].isString())
        throw Failure(tr("The program could not be started. %1")
                          .arg(QString::fromEcmaString(run["failure"])));
    // The time that its interpreter takes to load is not the program's. Nor is that in which the
    // browser has put the whole page to sleep.
    const std::chrono::milliseconds elapsed(std::min<qint64>(process_->sincePoll.restart(), 1000));
    if (run["hasStarted"].as<bool>())
        (run["isAsleep"].as<bool>() ? waiting : working) += elapsed;
    if (!run["exitCode"].isNumber())
        return true;
    outcome.exitCode = run["exitCode"].as<int>();
    return false;
}

QString whyNoConfinement() {
    return {};
}

std::shared_ptr<void> guardAgainstLeaving(const QString&) {
    return {};
}

void removeFolder(const QString& folder) {
    QDir(folder).removeRecursively();
}

} // namespace nq
