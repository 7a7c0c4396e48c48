#pragma once

#include "app/base/tr.h"

#include <memory>
#include <mutex>
#include <vector>

struct zip;

namespace nq {

/// A stranger's zip archive, which any thread may read. All of it throws Failure.
class ZipFile {
public:
    static constexpr qint64 mostEntries = 200'000;

    struct Entry {
        /// With "/" between folders. It may still lead anywhere.
        QString path;
        /// What the archive claims.
        qint64 size = 0;
        bool isLink = false;
        qint64 index = 0;
    };

    static bool isNamedAsOne(const QString& path) {
        return path.endsWith(".zip", Qt::CaseInsensitive);
    }

    explicit ZipFile(const QString& path);

    /// Without its folders.
    const std::vector<Entry>& entries() const { return entries_; }
    /// It stops, and returns more than `limit` bytes, as soon as it has that many.
    QByteArray read(const Entry& entry, qint64 limit) const;

private:
    QString name_;
    std::shared_ptr<zip> archive_;
    std::vector<Entry> entries_;
    mutable std::mutex reading_;
};

} // namespace nq
