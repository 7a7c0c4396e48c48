#include "app/confinement/child.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/confinement/system.h"

#include <QDir>
#include <QFile>

namespace nq {

namespace {

/// One of a child's streams, in a file that the child cannot name.
class Capture {
public:
    explicit Capture(const QString& path) : file_(path) {
        if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            throw Failure(tr("Cannot write %1: %2.").arg(path, file_.errorString()));
    }

    const QByteArray& readOn() { return bytes_ += file_.read(Child::mostOutput - bytes_.size()); }
    qint64 size() const { return file_.size(); }

private:
    QFile file_;
    QByteArray bytes_;
};

} // namespace

Child::Outcome Child::run(const ScratchFolder& scratch, const Watcher& watcher) const {
    if (const QString reason = confined ? whyNoConfinement() : QString(); !reason.isEmpty())
        throw Failure(reason);
    const auto requireRoom = [before = ScratchFolder::shortages()] {
        if (ScratchFolder::shortages() != before)
            throw Failure(tr("The disk of the temporary folder, %1, ran out of room, so the "
                             "program could not be run to its end.")
                              .arg(QDir::toNativeSeparators(QDir::tempPath())));
    };
    const QString folder = scratch.addFolder();
    requireRoom();
    const RunningChild::Streams streams{folder + "/input", folder + "/output", folder + "/errors"};
    Files::write(streams.input, input);
    Capture output(streams.output);
    Capture errors(streams.errors);
    Outcome outcome;
    {
        RunningChild running(*this, scratch, streams);
        End end = End::Exited;
        std::chrono::milliseconds allowed = time;
        while (end == End::Exited && running.poll()) {
            scratch.checkRoom();
            requireRoom();
            const Reply reply = watcher(output.readOn());
            if (reply.time) {
                allowed = *reply.time;
                running.working = running.waiting = {};
            }
            end = reply.stop                                   ? End::Stopped
                  : output.size() + errors.size() > mostOutput ? End::Output
                  : running.working > allowed                  ? End::Working
                  : running.waiting > allowed                  ? End::Waiting
                                                               : End::Exited;
        }
        outcome = running.outcome;
        if (end != End::Exited)
            outcome.end = end;
    }
    if (outcome.end == End::Exited && output.size() > mostOutput)
        outcome.end = End::Output;
    outcome.output = output.readOn();
    outcome.errors = errors.readOn();
    scratch.checkRoom(outcome.errors);
    removeFolder(folder);
    requireRoom();
    return outcome;
}

} // namespace nq
