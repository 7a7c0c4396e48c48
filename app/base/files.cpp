#include "app/base/files.h"

#include "app/base/failure.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace nq {

QString Files::shown(const QString& path) {
    return reachDisk                   ? path
           : path.startsWith("/home/") ? tr("the browser's storage")
                                       : QFileInfo(path).fileName();
}

QByteArray Files::read(const QString& path, qint64 limit) {
    const bool isStdin = path == u"-";
    const QString name = isStdin ? tr("the standard input") : shown(path);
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

Files::Decoded Files::decode(QByteArrayView bytes) {
    const auto encoding = QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8);
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return {text, encoding, !decoder.hasError()};
}

Files::Text Files::readText(const QString& path, qint64 limit) {
    const Decoded decoded = decode(read(path, limit));
    return {decoded.text.toUtf8(), decoded.intact};
}

QString Files::resource(const QString& name) {
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("%s is not among the resources", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

void Files::refuseStream(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir())
        throw Failure(tr("Cannot read %1: it is not a regular file.").arg(path));
}

bool Files::write(const QString& path, const std::function<bool(const Append&)>& fill) {
    const auto fail = [&](const QString& cause) {
        return Failure(tr("Cannot write %1: %2.").arg(shown(path), cause));
    };
    // QSaveFile would put a plain file in the place of a device.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw fail(tr("it is not a regular file"));
    // With a buffer, it would take a short last write for a whole one.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw fail(file.errorString());
    const auto append = [&](QByteArrayView bytes) {
        // A short write gives no cause; the write of its remainder does.
        while (!bytes.isEmpty()) {
            const qint64 written = file.write(bytes.data(), bytes.size());
            if (written <= 0)
                throw fail(file.errorString());
            bytes = bytes.sliced(written);
        }
    };
    if (!fill(append))
        return false;
#ifdef Q_OS_UNIX
    // A network disk may tell only now that it is full, and commit() does not listen.
    if (fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        throw fail(qt_error_string(errno));
#endif
    if (!file.commit())
        throw fail(file.errorString());
    return true;
}

void Files::write(const QString& path, const QByteArray& bytes) {
    write(path, [&](const Append& append) {
        append(bytes);
        return true;
    });
}

FileVersion FileVersion::of(const QString& path) {
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        return holding(path, file.read(std::min(file.size(), largestFile + 1)));
    return {QFileInfo(path).absoluteFilePath()};
}

FileVersion FileVersion::holding(const QString& path, const QByteArray& bytes) {
    return {QFileInfo(path).absoluteFilePath(),
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()};
}

bool FileVersion::superseded() const {
    return QFileInfo(path).isFile() && of(path).digest != digest;
}

} // namespace nq
