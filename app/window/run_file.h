#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"
#include "app/window/recovery.h"

#include <QMenu>

namespace nq {

/// The workspace as a document: Open, Save, recovery, recent files and the window's title.
class RunFile : public QObject {
    Q_OBJECT

public:
    RunFile(QWidget& window, Workspace& workspace, Commands& commands, QStringList recentFiles);

    void open(const QString& path);
    /// For a run that has been read already.
    void adopt(const SavedRun& run, const FileVersion& file);
    /// Asks for a file, and writes that slide alone to it. The document stays as it is.
    void saveAlone(const Slide& slide);
    /// For when there are unsaved slides: calls `proceed` once they are saved or given up.
    void askAboutSlides(const std::function<void()>& proceed);
    /// For the start: the unsaved work of a window that is gone.
    void offerAbandonedWork();

    /// For what is exported: the file's own name, or else the problem's, without a suffix.
    QString suggestedName() const;
    Recovery& recovery() { return recovery_; }
    QMenu& recentMenu() { return recentMenu_; }
    const QStringList& recentFiles() const { return recentFiles_; }

signals:
    void opened();
    void aboutToSave();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// If it cannot, it says why.
    std::optional<SavedRun> load(const QString& path);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void askBeforeWriting(const QString& path, const std::function<void()>& then);
    void writeTo(const QString& path, const std::function<void()>& then);
    void noteChange();
    void setFile(const FileVersion& version);

    QWidget& window_;
    Workspace& workspace_;
    /// As it was last opened or saved.
    FileVersion file_;
    Recovery recovery_{window_};
    QStringList recentFiles_;
    QMenu recentMenu_;
};

} // namespace nq
