#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/commands.h"

#include <QMenu>

namespace nq {

/// The workspace as a document: Open, Save, recent files and the window's title.
class RunFile : public QObject {
    Q_OBJECT

public:
    RunFile(QWidget& window, Workspace& workspace, Commands& commands, QStringList recentFiles);

    void open(const QString& path);
    /// For a run that has been read already. The path may be empty.
    void adopt(const SavedRun& run, const QString& path);
    /// For when there are unsaved bookmarks: calls `proceed` once they are saved or given up.
    void askAboutBookmarks(const std::function<void()>& proceed);

    QMenu& recentMenu() { return recentMenu_; }
    const QStringList& recentFiles() const { return recentFiles_; }

signals:
    void opened();

private:
    /// If it cannot, it says why.
    std::optional<SavedRun> load(const QString& path);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void writeTo(const QString& path, const std::function<void()>& then);
    void setPath(const QString& path);

    QWidget& window_;
    Workspace& workspace_;
    QString path_;
    QStringList recentFiles_;
    QMenu recentMenu_;
};

} // namespace nq
