#pragma once

#include "app/judge/source.h"

#include <QFileInfo>

namespace nq {

/// What a stranger's folder holds, less what tools and archivers leave there. All of it throws
/// Failure.
struct FolderListing {
    static constexpr int mostEntries = 2000;
    static constexpr int mostSources = 100;
    static constexpr qint64 mostBytes = 2 << 20;

    /// Lists one submission, at any depth.
    static FolderListing of(const QString& folder);
    /// The paths of a folder's own entries, in the order in which a person would sort them.
    static QStringList entriesOf(const QString& folder, int most = mostEntries);
    /// Puts 2 before 10 in any locale, which QCollator does not.
    static QString sortKeyOf(const QString& name);
    /// Whether tools and archivers leave a file or a folder of that name.
    static bool isClutter(const QString& name);
    /// Whether the path, with its links followed, is outside the folder or leads nowhere.
    static bool leadsOutOf(const QString& folder, const QString& path);
    static bool isHeader(const QString& path);

    /// By their paths in the folder.
    QMap<QString, Source> sources;
    /// The other plain files, which have not been read.
    QMap<QString, QFileInfo> data;
};

/// Finds the one program in a folder. Returns the file that is named, or else the one with the
/// search, with the rest as that file's project. Throws a Failure if the folder has no program, or
/// leaves a doubt which is meant.
Source programInFolder(const QString& folder, const QString& recorded = {});

} // namespace nq
