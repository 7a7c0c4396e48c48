#include "app/study/file_version.h"

#include "app/study/saved_run.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace nq {

FileVersion FileVersion::of(const QString& path) {
    const QFileInfo info(path);
    FileVersion version{info.absoluteFilePath()};
    if (QFile file(path); info.isFile() && file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = file.read(std::min(file.size(), SavedRun::largestFile + 1));
        version.digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    }
    return version;
}

bool FileVersion::superseded() const {
    return QFileInfo(path).isFile() && of(path).digest != digest;
}

} // namespace nq
