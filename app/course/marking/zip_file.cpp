#include "app/course/marking/zip_file.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"

#include <QFile>
#include <QFileInfo>

#include <array>

#if NQ_HAS_ZIP
#include <zip.h>
#endif

namespace nq {

#if NQ_HAS_ZIP

ZipFile::ZipFile(const QString& path) : name_(QFileInfo(path).fileName()) {
    Files::refuseStream(path);
    int code = 0;
    zip_t* opened = zip_open(QFile::encodeName(path), ZIP_RDONLY, &code);
    if (opened == nullptr) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw Failure(tr("Cannot open %1: %2.").arg(name_, cause));
    }
    archive_.reset(opened, zip_discard);
    const qint64 count = zip_get_num_entries(opened, 0);
    if (count > mostEntries)
        throw Failure(tr("%1 is over the limit of %2 entries.").arg(name_, grouped(mostEntries)));
    for (qint64 index = 0; index < count; ++index) {
        constexpr zip_uint32_t kindMask = 0170000;
        constexpr zip_uint32_t link = 0120000;
        zip_stat_t facts{};
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_stat_index(opened, index, 0, &facts);
        zip_file_get_external_attributes(opened, index, 0, &system, &attributes);
        // Some archivers on Windows write its separator.
        const QString inside = QString::fromUtf8(facts.name).replace(u'\\', u'/');
        if (!inside.endsWith(u'/'))
            entries_.push_back({inside, static_cast<qint64>(facts.size),
                                system == ZIP_OPSYS_UNIX && (attributes >> 16 & kindMask) == link,
                                index});
    }
}

QByteArray ZipFile::read(const Entry& entry, qint64 limit) const {
    const std::scoped_lock lock(reading_);
    const auto failure = [&](const char* cause) {
        return Failure(tr("Cannot unpack %1 from %2: %3.").arg(entry.path, name_, cause));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    if (!file)
        throw failure(zip_strerror(archive_.get()));
    QByteArray bytes;
    std::array<char, 1 << 14> piece{};
    while (bytes.size() <= limit) {
        const qint64 length = zip_fread(file.get(), piece.data(), piece.size());
        if (length < 0)
            throw failure(zip_file_strerror(file.get()));
        if (length == 0)
            break;
        bytes.append(piece.data(), length);
    }
    return bytes;
}

#else

ZipFile::ZipFile(const QString& path) : name_(QFileInfo(path).fileName()) {
    throw Failure(
        tr("This build cannot open %1, since it was made without libzip. Unpack it first.")
            .arg(name_));
}

QByteArray ZipFile::read(const Entry&, qint64) const {
    return {};
}

#endif

} // namespace nq
