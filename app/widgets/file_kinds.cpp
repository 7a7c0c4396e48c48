// What the desktop's and the browser's file dialogs share.
#include "app/widgets/dialogs.h"

#include <QFileInfo>

namespace nq {

QString Dialogs::whyNotWritten(const QString& name, const QList<FileKind>& kinds) {
    // Not the system's own list, which would take “lecture.1” for a manual page.
    static const QStringList known =
        QStringLiteral(
            "apng avif bmp emf eps gif heic ico jpeg jpg png ps psd svg svgz tif tiff "
            "webp wmf avi mkv mov mp4 webm csv doc docx htm html json jsonl md odp ods "
            "odt pdf ppt pptx rtf tex tsv txt xls xlsx xml zip nqueens c cc cpp java js py")
            .split(u' ');
    const QString suffix = QFileInfo(name).suffix().toLower();
    QStringList offered;
    for (const FileKind& kind : kinds) {
        if (kind.suffix.toLower() == suffix)
            return {};
        offered << u'.' + kind.suffix;
    }
    offered.removeDuplicates();
    return known.contains(suffix)
               ? tr("%1 was not written, since this cannot be saved as .%2. It can be saved as: %3")
                     .arg(QFileInfo(name).fileName(), suffix, offered.join(", "))
               : QString();
}

} // namespace nq
