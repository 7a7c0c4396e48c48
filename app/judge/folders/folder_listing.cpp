#include "app/judge/folders/folder_listing.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace nq {

namespace {

Failure overLimit(const QString& limit) {
    return Failure(tr("The folder is over the limit of %1.").arg(limit));
}

Failure overEntryLimit(int most) {
    return overLimit(tr("%1 files and folders").arg(grouped(most)));
}

} // namespace

bool FolderListing::isClutter(const QString& name) {
    static const QStringList names{"__MACOSX",   "__pycache__", "node_modules",
                                   "CMakeFiles", "Thumbs.db",   "desktop.ini"};
    return name.startsWith(u'.') || names.contains(name);
}

QString FolderListing::sortKeyOf(const QString& name) {
    static const QRegularExpression piece(R"((\d+)|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(name.toCaseFolded()))
        key += match.capturedLength(1) > 0 ? match.captured().rightJustified(20, u'0')
                                           : match.captured();
    return key + QChar() + name;
}

QStringList FolderListing::entriesOf(const QString& folder, int most) {
    namespace fs = std::filesystem;
    QMultiMap<QString, QString> sorted;
    std::error_code error;
    int seen = 0;
    // QDir would pass over a name that is not UTF-8, and so lose a student without a word.
    for (fs::directory_iterator at(QFileInfo(folder).filesystemFilePath(), error), end;
         !error && at != end; at.increment(error)) {
        if (++seen > most)
            throw overEntryLimit(most);
        if (const QFileInfo entry(at->path());
            !isClutter(entry.fileName()) && !QFileInfo::exists(entry.filePath() + "/pyvenv.cfg"))
            sorted.insert(sortKeyOf(entry.fileName()), entry.filePath());
    }
    if (error)
        throw Failure(
            tr("Cannot read %1: %2.").arg(folder, QString::fromStdString(error.message())));
    return sorted.values();
}

bool FolderListing::leadsOutOf(const QString& folder, const QString& path) {
    return !QFileInfo(path).canonicalFilePath().startsWith(QDir(folder).canonicalPath() + u'/');
}

bool FolderListing::isHeader(const QString& path) {
    static const QStringList suffixes{"h", "hpp", "hh", "hxx", "tpp", "ipp", "inl"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

FolderListing FolderListing::of(const QString& folder) {
    FolderListing listing;
    const QDir root(folder);
    QStringList sources;
    qint64 bytes = 0;
    QStringList entries = entriesOf(root.absolutePath());
    for (qsizetype place = 0; place < entries.size(); ++place) {
        const QFileInfo entry(entries[place]);
        const QString path = root.relativeFilePath(entry.filePath());
        const bool isSource = Source::languageOfFile(path) || isHeader(path);
        if (entry.isSymLink() && leadsOutOf(folder, entry.filePath())) {
            if (isSource)
                throw Failure(tr("%1 is a link that leads out of the submission.").arg(path));
        } else if (entry.isDir()) {
            // What a link inside leads to is listed under its own name.
            if (!entry.isSymLink())
                entries += entriesOf(entry.filePath());
        } else if (isSource) {
            Files::refuseStream(entry.filePath());
            sources << path;
            bytes += entry.size();
        } else if (entry.isFile()) {
            listing.data[path] = entry;
        }
        if (entries.size() > mostEntries)
            throw overEntryLimit(mostEntries);
        if (sources.size() > mostSources)
            throw overLimit(tr("%1 source files").arg(mostSources));
        if (bytes > mostBytes)
            throw overLimit(tr("%1 MB of source files").arg(mostBytes >> 20));
    }
    QList<Language> languages;
    for (const QString& path : sources) {
        if (const std::optional<Language> language = Source::languageOfFile(path))
            languages << *language;
    }
    const Language ofHeaders = nativeLanguageAmong(languages);
    for (const QString& path : sources)
        listing.sources[path] = Source::load(root.absoluteFilePath(path),
                                             Source::languageOfFile(path).value_or(ofHeaders));
    return listing;
}

} // namespace nq
