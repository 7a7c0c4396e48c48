#pragma once

#include "app/programs/source.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace nq {

/// The person's program between launches, and the file that it was opened from.
class Draft : public QObject {
    Q_OBJECT
public:
    /// It is kept in the file `store`.
    explicit Draft(QString store);
    ~Draft() override { keep(); }

    const Source& source() const { return source_; }
    /// From the editor, which has it already.
    void edit(const Source& source);
    /// From now on, it follows that file as it is saved. Throws Failure.
    void open(const QString& path);
    /// A text that comes from no file.
    void take(const Source& source);

signals:
    /// The editor is to show source().
    void replaced();
    void noticed(const QString& text);

private:
    void follow(const QString& path);
    void reload();
    void keep();

    QString store_;
    Source source_;
    QString path_;
    /// What that file held when it was last read.
    QString onDisk_;
    QFileSystemWatcher watcher_;
    /// Runs while there are changes to keep.
    QTimer unsaved_;
};

} // namespace nq
