#include "app/course/marking/hand_in.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/confinement/scratch_folder.h"
#include "app/judge/folders/folder_listing.h"
#include "app/judge/notebook.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace nq {
namespace {

void refuseGarbledName(const QString& path) {
    if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
        throw Failure(tr("Its name is not UTF-8, so it cannot be opened. Rename it."));
}

/// Copies a student's files into a folder of ours, with archives unpacked and notebooks made
/// programs.
class Unpacker {
public:
    Unpacker(QString folder, std::stop_token stop)
        : folder_(std::move(folder)), stop_(std::move(stop)) {}

    void add(const std::vector<HandIn::Part>& parts, int depth) {
        QStringList environments;
        for (const HandIn::Part& part : parts) {
            if (part.name.endsWith("/pyvenv.cfg"))
                environments << part.name.left(part.name.lastIndexOf(u'/') + 1);
        }
        for (const HandIn::Part& part : parts) {
            throwIfStopped(stop_);
            if (std::ranges::none_of(environments,
                                     [&](const QString& at) { return part.name.startsWith(at); }))
                addPart(part, depth);
        }
    }

    /// The paths of all that has been added.
    QStringList finish() {
        for (const QString& path : QStringList(files_)) {
            const QString program = path.left(path.lastIndexOf(u'.')) + ".py";
            if (!Notebook::isNamedAsOne(path))
                continue;
            files_.removeOne(path);
            // Such a file is the notebook as the student exported it.
            if (!files_.contains(program))
                write(program, Notebook::programIn(folder_ + u'/' + path).toUtf8());
        }
        return files_;
    }

private:
    void addPart(const HandIn::Part& part, int depth) {
        const QStringList steps = part.name.split(u'/');
        if (part.name.startsWith(u'/') || steps.contains("..") || steps.first().endsWith(u':'))
            throw Failure(
                tr("The archive has an entry that leads out of its folder: %1.").arg(part.name));
        if (std::ranges::any_of(steps, [](const QString& step) {
                return step != u"." && FolderListing::isClutter(step);
            }))
            return;
        if (++count_ > FolderListing::mostEntries)
            throw Failure(tr("It is over the limit of %1 files and folders.")
                              .arg(grouped(FolderListing::mostEntries)));
        const QFileInfo onDisk(part.onDisk);
        const bool isZip = ZipFile::isNamedAsOne(part.name);
        const bool matters = isZip || part.name.isEmpty() || Source::languageOfFile(part.name) ||
                             FolderListing::isHeader(part.name) ||
                             Notebook::isNamedAsOne(part.name);
        if (part.archive ? part.entry.isLink : onDisk.isSymLink()) {
            if (matters)
                throw Failure(tr("%1 is a link, and links are not followed.")
                                  .arg(part.archive ? part.name : onDisk.fileName()));
        } else if (onDisk.isDir()) {
            std::vector<HandIn::Part> inside;
            for (const QString& path : FolderListing::entriesOf(part.onDisk))
                inside.push_back(
                    {QDir::cleanPath("./" + part.name + u'/' + QFileInfo(path).fileName()), path});
            add(inside, depth);
        } else if (matters || (part.archive      ? part.entry.size
                               : onDisk.isFile() ? onDisk.size()
                                                 : HandIn::mostBytes) <= FolderListing::mostBytes) {
            write(part.name, bytesOf(part));
            if (isZip)
                unpack(part.name, depth + 1);
        }
    }

    QByteArray bytesOf(const HandIn::Part& part) {
        if (!part.archive) {
            refuseGarbledName(part.onDisk);
            Files::refuseStream(part.onDisk);
        }
        QByteArray bytes = part.archive ? part.archive->read(part.entry, room_)
                                        : Files::read(part.onDisk, HandIn::mostBytes);
        if ((room_ -= bytes.size()) < 0)
            throw Failure(tr("It is over the limit of %1 MB when it is unpacked.")
                              .arg(HandIn::mostBytes >> 20));
        return bytes;
    }

    void unpack(const QString& name, int depth) {
        if (depth > HandIn::deepestZip)
            throw Failure(tr("It is over the limit of %1 archives, one inside another.")
                              .arg(HandIn::deepestZip));
        const auto archive = std::make_shared<const ZipFile>(folder_ + u'/' + name);
        files_.removeOne(name);
        // An archive that is all there is needs no folder of its own.
        const QString folder = count_ == 1 ? QString() : name.chopped(4) + u'/';
        std::vector<HandIn::Part> inside;
        for (const ZipFile::Entry& entry : archive->entries())
            inside.push_back({entry.path.startsWith(u'/') ? entry.path : folder + entry.path,
                              {},
                              archive,
                              entry});
        add(inside, depth);
    }

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(folder_ + u'/' + name);
        if (file.exists())
            throw Failure(tr("It has two files called %1.").arg(name));
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
            file.write(bytes) != bytes.size())
            throw Failure(tr("Cannot unpack %1: %2.").arg(name, file.errorString()));
        files_ << name;
    }

    QString folder_;
    std::stop_token stop_;
    QStringList files_;
    qint64 room_ = HandIn::mostBytes;
    int count_ = 0;
};

Source sourceAt(const QString& path, const QString& recorded) {
    if (QFileInfo(path).isDir())
        return programInFolder(path, recorded);
    Files::refuseStream(path);
    return Source::load(path);
}

} // namespace

std::vector<HandIn> HandIn::ofPaths(const QStringList& paths) {
    std::vector<HandIn> all;
    for (const QString& path : paths)
        all.push_back({path});
    return all;
}

Source HandIn::load(const QString& recorded, const std::stop_token& stop) const {
    if (student.isEmpty()) {
        refuseGarbledName(file);
        return sourceAt(file, recorded);
    }
    const ScratchFolder scratch;
    try {
        Unpacker unpacker(scratch.path(), stop);
        unpacker.add(parts, 0);
        const QStringList files = unpacker.finish();
        if (std::ranges::none_of(files, [](const QString& name) {
                return Source::languageOfFile(name).has_value();
            }))
            throw Failure(
                tr("No program was handed in. A program's name ends in %1, and it may be in a zip.")
                    .arg(Source::usualSuffixes()) +
                (files.isEmpty() ? QString()
                                 : u' ' + tr("There is only %1.").arg(files.mid(0, 4).join(", "))));
        return sourceAt(files.size() == 1 ? scratch.path() + u'/' + files.first() : scratch.path(),
                        recorded);
    } catch (const Failure& failure) {
        scratch.checkRoom();
        throw Failure(QString(failure.message()).remove(scratch.path() + u'/'));
    }
}

} // namespace nq
