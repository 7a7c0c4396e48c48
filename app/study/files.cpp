#include "app/study/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace nq {

QByteArray Files::read(const QString& path, qint64 limit) {
    const bool isStdin = path == u"-";
    const QString name = isStdin ? tr("the standard input") : path;
    if (!isStdin && QFileInfo(path).isDir())
        throw Failure(tr("Cannot read %1: it is a folder.").arg(name));
    QFile file(path);
    if (!(isStdin ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Failure(tr("Cannot read %1: %2.").arg(name, file.errorString()));

    // Pipes and devices do not know their size, so the limit is checked as the bytes come.
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw Failure(tr("Cannot read %1: %2.").arg(name, file.errorString()));
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw Failure(tr("Cannot read %1: it is over the limit of %2 MB.")
                      .arg(name, QString::number(limit >> 20)));
}

void Files::refuseStream(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir())
        throw Failure(tr("Cannot read %1: it is not a regular file.").arg(path));
}

bool Files::write(const QString& path, const std::function<bool(QIODevice&)>& fill) {
    const auto fail = [&](const QString& cause) {
        return Failure(tr("Cannot write %1: %2.").arg(path, cause));
    };
    // QSaveFile would put a plain file in the place of a device.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw fail(tr("it is not a regular file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw fail(file.errorString());
    const bool filled = fill(file);
    // Without the flush, commit() overlooks a disk that fills up on the last write.
    if (file.error() != QFile::NoError || (filled && (!file.flush() || !file.commit())))
        throw fail(file.errorString());
    return filled;
}

} // namespace nq
