#pragma once

#include "app/course/marking/zip_file.h"
#include "app/judge/source.h"

#include <stop_token>

namespace nq {

/// What one student handed in, wherever its files lie. Nothing is read until it is loaded.
struct HandIn {
    Q_DECLARE_TR_FUNCTIONS(nq::HandIn)

public:
    /// Of what is unpacked or copied, at any depth.
    static constexpr qint64 mostBytes = 64 << 20;
    static constexpr int deepestZip = 3;

    /// A file or a folder on disk, or else an entry of an archive.
    struct Part {
        /// Its path in the submission, as the student named it. Empty for the whole of that.
        QString name;
        QString onDisk;
        std::shared_ptr<const ZipFile> archive;
        ZipFile::Entry entry;
    };

    /// Each path is read as it lies, and nothing in it is unpacked.
    static std::vector<HandIn> ofPaths(const QStringList& paths);

    /// Of several files, the one with the search, or else the one named. Throws Failure.
    Source load(const QString& recorded = {}, const std::stop_token& stop = {}) const;

    /// Its path, or what its names in a download begin with.
    QString file;
    /// Only in a download.
    QString student;
    std::vector<Part> parts;
};

} // namespace nq
