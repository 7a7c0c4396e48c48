#include "app/confinement/scratch_folder.h"

#include "app/base/failure.h"
#include "app/confinement/system.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace nq {

ScratchFolder::ScratchFolder() {
    QTemporaryDir folder(QDir::temp().filePath("nqueens-XXXXXX"));
    if (!folder.isValid()) {
        ++shortages_;
        throw Failure(tr("Cannot make a scratch folder: %1.").arg(folder.errorString()));
    }
    path_ = QDir(folder.path()).canonicalPath();
    guard_ = guardAgainstLeaving(path_);
    folder.setAutoRemove(false);
}

ScratchFolder::~ScratchFolder() {
    removeFolder(path_);
}

QString ScratchFolder::addFolder() const {
    const QString folder = path_ + u'/' + QString::number(++folders_);
    if (!QDir().mkdir(folder)) {
        ++shortages_;
        throw Failure(tr("Cannot make a folder in %1.").arg(path_));
    }
    checkRoom();
    return folder;
}

void ScratchFolder::checkRoom(const QByteArray& errors) const {
    constexpr std::uintmax_t leastRoom = 4 << 20;
    // Where the room is not known, it is given as the largest number.
    std::error_code unknown;
    if (std::filesystem::space(path_.toStdU16String(), unknown).available < leastRoom ||
        errors.contains("No space left on device") || errors.contains("Disk quota exceeded"))
        ++shortages_;
}

} // namespace nq
