#include "app/window/recovery.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/widgets/dialogs.h"
#include "app/window/settings.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QTimer>
#include <QUuid>

#include <utility>

namespace nq {
namespace {

QString recoveryFolder() {
    return QFileInfo(Settings::path()).path() + "/recovery";
}

QString describe(const RecoveryCopy::Work& work) {
    const Count count = std::ssize(work.run.slides);
    const QString slides = tr("%1 slide(s)", nullptr, pluralOf(count)).arg(grouped(count));
    const QString what = work.origin.path.isEmpty()
                             ? tr("It has %1, and no file yet.").arg(slides)
                             : tr("It belongs to %1, and has %2.")
                                   .arg(QFileInfo(work.origin.path).fileName(), slides);
    return tr("%1 Recovering opens it in this window.").arg(what);
}

} // namespace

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

Recovery::Recovery(QWidget& window) : window_(window), copy_(recoveryFolder()) {}

void Recovery::keep(const RecoveryCopy::Work& work) {
    const QString failure = failureOf([&] { copy_.keep(work); });
    if (std::exchange(failing_, !failure.isEmpty()) || failure.isEmpty())
        return;
    // Queued, so that the dialog in which the change was made has closed.
    QTimer::singleShot(0, this, [=, this] {
        Dialogs::ask(&window_, tr("No recovery copy"),
                     tr("Your work has no recovery copy, so save it soon.\n\n%1").arg(failure),
                     {{tr("OK"), QMessageBox::RejectRole}});
    });
}

void Recovery::discard() {
    copy_.discard();
    failing_ = false;
}

std::optional<FileVersion> Recovery::takeOverCopyOf(const std::vector<Slide>& slides) {
    RecoveryCopy::Work work;
    std::optional<RecoveryCopy> claimed =
        RecoveryCopy::claimAbandoned(recoveryFolder(), [&](const RecoveryCopy& copy) {
            return failureOf([&] { work = copy.read(); }).isEmpty() && work.run.slides == slides;
        });
    if (!claimed)
        return std::nullopt;
    copy_ = std::move(*claimed);
    return work.origin;
}

void Recovery::offerAbandonedWork() {
    // A browser's locks keep nobody out, not even this window from its own copy.
    std::optional<RecoveryCopy> claimed = RecoveryCopy::claimAbandoned(
        recoveryFolder(), [this](const RecoveryCopy& other) { return other != copy_; });
    if (!claimed)
        return;
    const auto copy = std::make_shared<RecoveryCopy>(std::move(*claimed));
    RecoveryCopy::Work work;
    const QString failure = failureOf([&] { work = copy->read(); });

    const auto recover = [=, this] {
        emit recovered(work);
        // Until this window has a copy of its own, that one is all there is.
        if (failing_)
            copy_ = std::move(*copy);
        else
            copy->discard();
    };
    const auto giveUp = [=, this] {
        copy->discard();
        offerAbandonedWork();
    };
    QList<Reply> replies{{tr("&Later"), QMessageBox::RejectRole},
                         {tr("&Discard"), QMessageBox::DestructiveRole, giveUp}};
    if (failure.isEmpty())
        replies.prepend({tr("&Recover"), QMessageBox::AcceptRole, recover});
    QString question = tr("A window closed with unsaved work, last changed on %1.\n\n%2")
                           .arg(QLocale().toString(copy->written(), tr("d MMMM 'at' HH:mm")),
                                failure.isEmpty() ? describe(work) : failure);
    if (RecoveryCopy::claimAbandoned(recoveryFolder(), [&](const RecoveryCopy& other) {
            return other != copy_ && other != *copy;
        }))
        question += tr("\n\nWork from another window is waiting too, and stays until it is "
                       "recovered or discarded.");
    Dialogs::ask(&window_, tr("Unsaved work"), question, replies);
}

} // namespace nq
