#include "app/pages/your_code/draft.h"

#include "app/base/failure.h"
#include "app/base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace nq {

Draft::Draft(QString store) : store_(std::move(store)) {
    QJsonDocument kept;
    failureOf([&] {
        kept = QJsonDocument::fromJson(Files::readText(store_, 16 * Source::largestFile).utf8);
    });
    const QJsonObject fields = kept.object();
    source_ = {fields["text"].toString(),
               Source::languageOfFile(fields["suffix"].toString()).value_or(Language::Python)};
    onDisk_ = fields["onDisk"].toString();
    follow(fields["path"].toString());
    unsaved_.setInterval(500);
    connect(&unsaved_, &QTimer::timeout, this, &Draft::keep);
    // Editors save by putting a new file in the old one's place, which only the folder notices.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Draft::reload);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Draft::reload);
    // Later, so that the editor has the kept text to undo to.
    QTimer::singleShot(0, this, &Draft::reload);
}

void Draft::edit(const Source& source) {
    if (source.text == source_.text && source.language == source_.language)
        return;
    source_ = source;
    unsaved_.start();
}

void Draft::open(const QString& path) {
    Files::refuseStream(path);
    onDisk_ = Source::load(path);
    take({onDisk_, Source::languageOfFile(path).value_or(source_.language)});
    follow(QFileInfo(path).absoluteFilePath());
}

void Draft::take(const Source& source) {
    follow({});
    source_ = source;
    unsaved_.start();
    emit replaced();
}

void Draft::follow(const QString& path) {
    path_ = path;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (QFileInfo(path).isFile())
        watcher_.addPaths({path, QFileInfo(path).path()});
}

void Draft::reload() {
    QString text;
    // A file that is gone or empty is in the middle of being saved.
    if (!QFileInfo(path_).isFile() || !failureOf([&] { text = Source::load(path_); }).isEmpty() ||
        text.isEmpty())
        return;
    follow(QString(path_));
    if (std::exchange(onDisk_, text) == text)
        return;
    source_.text = text;
    unsaved_.start();
    emit replaced();
    emit noticed(tr("%1 has changed, and is shown anew. Undo brings the last text back.")
                     .arg(QFileInfo(path_).fileName()));
}

void Draft::keep() {
    if (!unsaved_.isActive())
        return;
    unsaved_.stop();
    QDir().mkpath(QFileInfo(store_).path());
    const QJsonObject fields{{"text", source_.text},
                             {"suffix", u'.' + Source::suffixOf(source_.language)},
                             {"path", path_},
                             {"onDisk", path_.isEmpty() ? QString() : onDisk_}};
    if (const QString failure =
            failureOf([&] { Files::write(store_, QJsonDocument(fields).toJson()); });
        !failure.isEmpty())
        emit noticed(tr("Your program will not survive a restart. %1").arg(failure));
}

} // namespace nq
