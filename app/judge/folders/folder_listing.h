#pragma once

#include "app/judge/source.h"

#include <QFileInfo>

namespace nq {

/// What a stranger's folder holds, less what tools and archivers leave there. All of it throws
/// Failure.
struct FolderListing {
    Q_DECLARE_TR_FUNCTIONS(nq::FolderListing)
public:
    static constexpr int mostEntries = 2000;
    static constexpr int mostSources = 100;
    static constexpr qint64 mostBytes = 2 << 20;

    /// Of one submission, at any depth.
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

} // namespace nq
