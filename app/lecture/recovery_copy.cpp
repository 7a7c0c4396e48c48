#include "app/lecture/recovery_copy.h"

#include "app/base/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace nq {

RecoveryCopy::RecoveryCopy(const QString& folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128) + ".nqueens") {}

RecoveryCopy::RecoveryCopy(const QString& folder, const QString& name)
    : path_(QDir(folder).filePath(name)), lock_(std::make_unique<QLockFile>(path_ + ".lock")) {
    // The system's own lock guards a living window's file, however old. A dead one's may be from
    // another machine, whose processes Qt cannot ask about.
    lock_->setStaleLockTime(1);
}

std::optional<RecoveryCopy>
RecoveryCopy::claimAbandoned(const QString& folder,
                             const std::function<bool(const RecoveryCopy&)>& isWanted) {
    for (const QString& name : QDir(folder).entryList({"*.nqueens"}, QDir::Files, QDir::Time)) {
        RecoveryCopy copy(folder, name);
        if (isWanted && !isWanted(copy))
            continue;
        // A full disk has no room for a lock, which is no reason to withhold the work.
        if (copy.lock_->tryLock(0) || copy.lock_->error() != QLockFile::LockFailedError)
            return copy;
    }
    return std::nullopt;
}

/// The copy is a saved run with one more key, so that File › Open reads it too.
void RecoveryCopy::keep(const Work& work) {
    // Whatever stops these two stops the write as well, which names the cause.
    QDir().mkpath(QFileInfo(path_).path());
    if (!lock_->isLocked())
        lock_->tryLock(0);
    work.run.save(path_, {{"origin", QJsonObject{{"path", work.origin.path},
                                                 {"digest", QString(work.origin.digest)}}}});
}

RecoveryCopy::Work RecoveryCopy::read() const {
    const QJsonDocument copy =
        QJsonDocument::fromJson(Files::readText(path_, SavedRun::largestFile).utf8);
    return {SavedRun::load(path_),
            {copy["origin"]["path"].toString(), copy["origin"]["digest"].toString().toLatin1()}};
}

QDateTime RecoveryCopy::written() const {
    return QFileInfo(path_).lastModified();
}

void RecoveryCopy::discard() {
    QFile::remove(path_);
    lock_->unlock();
}

} // namespace nq
