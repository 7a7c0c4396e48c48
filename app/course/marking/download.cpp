#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/course/marking/hand_in.h"
#include "app/judge/folders/folder_listing.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <utility>

namespace nq {
namespace {

using Parts = std::vector<HandIn::Part>;

/// How a platform names an entry. `key` is the same for all of a student's, `own` is the file's own
/// name, and `receipt` marks what the platform has written itself.
struct PlatformLayout {
    const char* platform;
    QRegularExpression names;
};

const std::vector<PlatformLayout>& platformLayouts() {
    static const std::vector<PlatformLayout> all{
        {"Moodle",
         QRegularExpression(
             R"(^(?<key>(?<student>[^_]+)(_\d+)?)_assignsubmission_(file(_(?<own>.*))?|(?<receipt>.+))$)")},
        {"Blackboard",
         QRegularExpression(
             R"(^(?<key>(?<student>.+))_[^_]+_(?<attempt>\d{4}(-\d\d){5})(_(?<own>.+)|(?<receipt>\.txt))$)")},
        {"Canvas",
         QRegularExpression(
             R"(^(?<key>((?<student>.+?)_)??((?i)LATE_)?(anon_[^_]+|\d+))_(\d{3,}_(?<own>.+)|(?<receipt>(text|link)\.html))$)")},
        {"Gradescope", QRegularExpression(R"(^(?<key>submission_\d+)$)")}};
    return all;
}

constexpr QLatin1String gradescopesIndex("submission_metadata.yml");

QString firstStepOf(const HandIn::Part& part) {
    return part.name.section(u'/', 0, 0, QString::SectionSkipEmpty);
}

Parts partsAt(const QStringList& paths) {
    Parts parts;
    for (const QString& path : paths)
        parts.push_back({QFileInfo(QDir::cleanPath(path)).fileName(), QDir::cleanPath(path)});
    return parts;
}

/// The layout that fits most of the entries; null if none does.
const PlatformLayout* layoutOf(const Parts& parts) {
    QSet<QString> names;
    for (const HandIn::Part& part : parts)
        names << firstStepOf(part);
    names.remove(gradescopesIndex);
    for (const PlatformLayout& layout : platformLayouts()) {
        if (2 * std::ranges::count_if(
                    names, [&](const QString& name) { return name.contains(layout.names); }) >
            names.size())
            return &layout;
    }
    return nullptr;
}

Parts partsOfFolder(const QString& folder) {
    Parts parts = partsAt(FolderListing::entriesOf(folder, Download::mostEntries));
    // Unpacking a download often puts it in a folder of its own.
    if (parts.size() == 1 && layoutOf(parts) == nullptr && QFileInfo(parts[0].onDisk).isDir() &&
        !QFileInfo(parts[0].onDisk).isSymLink()) {
        if (Parts inside =
                partsAt(FolderListing::entriesOf(parts[0].onDisk, Download::mostEntries));
            layoutOf(inside) != nullptr)
            return inside;
    }
    return parts;
}

Parts partsOfZip(const QString& path) {
    const auto archive = std::make_shared<const ZipFile>(path);
    Parts parts;
    for (const ZipFile::Entry& entry : archive->entries()) {
        const HandIn::Part part{
            entry.path.mid(entry.path.startsWith("./") ? 2 : 0), {}, archive, entry};
        if (firstStepOf(part) == u".." || !FolderListing::isClutter(firstStepOf(part)))
            parts.push_back(part);
    }
    const QString top = parts.empty() ? QString() : firstStepOf(parts.front()) + u'/';
    if (layoutOf(parts) == nullptr && std::ranges::all_of(parts, [&](const HandIn::Part& part) {
            return part.name.startsWith(top);
        })) {
        for (HandIn::Part& part : parts)
            part.name.remove(0, top.size());
        std::erase_if(parts, [](const HandIn::Part& part) {
            return firstStepOf(part) != u".." && FolderListing::isClutter(firstStepOf(part));
        });
    }
    return parts;
}

/// The names of those who handed in each of Gradescope's numbered folders.
QHash<QString, QStringList> submittersIn(const HandIn::Part& index) {
    constexpr qint64 largest = 256 << 20;
    static const QRegularExpression wanted(
        R"re(^(?:(submission_\d+):|  [- ] :name: (?|"(.*)"|'(.*)'|(.*?)))\r?$)re",
        QRegularExpression::MultilineOption);
    if (!index.archive)
        Files::refuseStream(index.onDisk);
    const QString text = Files::decode(index.archive ? index.archive->read(index.entry, largest)
                                                     : Files::read(index.onDisk, largest))
                             .text;
    QHash<QString, QStringList> submitters;
    QString folder;
    for (const QRegularExpressionMatch& line : wanted.globalMatch(text)) {
        if (line.hasCaptured(1))
            folder = line.captured(1);
        else
            submitters[folder] << line.captured(2).replace("''", "'");
    }
    return submitters;
}

/// Sorts a download's entries by whose they are.
class Sorter {
public:
    explicit Sorter(const PlatformLayout* layout) : layout_(layout) {}

    void add(HandIn::Part part) {
        // Canvas numbers a name that the student has used before.
        static const QRegularExpression repeatMark(R"(-\d+(?=\.\w+$))");
        const QString top = firstStepOf(part);
        const QString below = part.name.section(u'/', 1, -1, QString::SectionSkipEmpty);
        if (layout_ != nullptr && top == gradescopesIndex) {
            submitters_ = submittersIn(part);
            return;
        }
        const QRegularExpressionMatch match =
            layout_ != nullptr ? layout_->names.match(top) : QRegularExpressionMatch();
        const QString key = match.hasMatch() ? match.captured("key") : top;
        Student& student = students_[FolderListing::sortKeyOf(key)];
        student.handIn.file = key;
        student.handIn.student =
            match.captured("student").isEmpty() ? key : match.captured("student");
        student.isPlatforms = match.hasMatch();
        if (match.hasCaptured("receipt") || match.captured("attempt") < student.attempt)
            return;
        if (std::exchange(student.attempt, match.captured("attempt")) != student.attempt)
            student.handIn.parts.clear();
        QString own = match.captured("own");
        if (match.hasMatch() && layout_->platform == QLatin1String("Canvas"))
            own.remove(repeatMark);
        if (!part.name.startsWith(u'/') && top != u"..")
            part.name = !below.isEmpty()                                     ? below
                        : !own.isEmpty()                                     ? own
                        : match.hasMatch() || QFileInfo(part.onDisk).isDir() ? QString()
                                                                             : top;
        student.handIn.parts.push_back(std::move(part));
    }

    std::vector<HandIn> finish() {
        const qsizetype ofTitle = lengthOfSharedTitle();
        QHash<QString, int> namesakes;
        for (auto& [key, student] : students_) {
            HandIn& handIn = student.handIn;
            handIn.student =
                submitters_
                    .value(handIn.file, {handIn.student.mid(student.isPlatforms ? ofTitle : 0)})
                    .join(", ");
            ++namesakes[handIn.student];
        }
        std::vector<HandIn> all;
        for (auto& [key, student] : students_) {
            all.push_back(std::move(student.handIn));
            if (namesakes[all.back().student] > 1)
                all.back().student +=
                    QStringLiteral(" (%1)").arg(all.back().file.section(u'_', -1));
        }
        return all;
    }

private:
    struct Student {
        HandIn handIn;
        /// Its time. Only the last attempt counts.
        QString attempt;
        bool isPlatforms = false;
    };

    /// Blackboard puts the assignment's title before each user name, and both may have underscores.
    qsizetype lengthOfSharedTitle() const {
        if (layout_ == nullptr || layout_->platform != QLatin1String("Blackboard"))
            return 0;
        std::optional<QString> shared;
        for (const auto& [key, student] : students_) {
            const QString& name = student.handIn.student;
            if (student.isPlatforms)
                shared =
                    shared ? shared->left(std::ranges::mismatch(std::as_const(*shared), name).in2 -
                                          name.begin())
                           : name;
        }
        return shared.value_or(QString()).lastIndexOf(u'_') + 1;
    }

    const PlatformLayout* layout_;
    std::map<QString, Student> students_;
    QHash<QString, QStringList> submitters_;
};

} // namespace

Download Download::of(const QStringList& paths) {
    const QFileInfo first(QDir::cleanPath(QFileInfo(paths.first()).absoluteFilePath()));
    if (paths.size() == 1 && !first.isDir() && !ZipFile::isNamedAsOne(first.fileName()))
        throw Failure(tr("%1 is neither a folder nor a zip.").arg(paths.first()));
    const Parts parts = paths.size() > 1 ? partsAt(paths)
                        : first.isDir()  ? partsOfFolder(first.filePath())
                                         : partsOfZip(first.filePath());
    const PlatformLayout* layout = layoutOf(parts);
    Sorter sorter(layout);
    for (const HandIn::Part& part : parts)
        sorter.add(part);
    Download download{paths.size() > 1 ? first.path() : first.filePath(),
                      layout != nullptr ? layout->platform : "", sorter.finish()};
    if (download.handIns.empty())
        throw Failure(tr("There is nothing to mark in %1.").arg(first.fileName()));
    if (std::ssize(download.handIns) > mostEntries)
        throw Failure(
            tr("%1 is over the limit of %2 students.").arg(first.fileName(), grouped(mostEntries)));
    return download;
}

} // namespace nq
