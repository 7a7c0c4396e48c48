#pragma once

#include "app/course/marking/zip_file.h"
#include "app/judge/source.h"

#include <stop_token>

namespace nq {

/// What one student handed in, wherever its files lie. Nothing is read until it is loaded.
struct HandIn {
    /// The limit on what is unpacked or copied, at any depth.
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

    /// Reads its program. Of several files, the one named is recorded, or else the one with the
    /// search. Throws Failure.
    Source load(const QString& recorded = {}, const std::stop_token& stop = {}) const;

    /// Its path, or what its names in a download begin with.
    QString file;
    /// Only in a download.
    QString student;
    std::vector<Part> parts;
};

/// A class's work as a learning platform hands it over, sorted by student.
/// docs/reference/marking.md has the layouts.
struct Download {
    static constexpr int mostEntries = 20'000;

    /// One folder or zip holds the class. Several paths are its entries. Throws Failure.
    static Download of(const QStringList& paths);

    /// The folder or the zip.
    QString path;
    /// Empty if the names are of no known platform. Each entry is then one student's.
    QString platform;
    std::vector<HandIn> handIns;
};

} // namespace nq
