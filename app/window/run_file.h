#pragma once

#include "app/teaching/slide_navigator.h"
#include "app/window/recovery.h"

#include <QMenu>

namespace nq {

/// The lecture and the place on screen as a document: saving, recovery, recent files and the
/// window's title.
class RunFile : public QObject {
    Q_OBJECT

public:
    RunFile(QWidget& window, WindowState& state, SlideNavigator& navigator,
            QStringList recentFiles);

    void open(const QString& path);
    /// For a run that has been read already.
    void adopt(const SavedRun& run, const FileVersion& file);
    /// Calls `proceed` once any unsaved slides are saved or given up.
    void askAboutSlides(const std::function<void()>& proceed);
    /// For the start: the unsaved work of a window that is gone.
    void offerAbandonedWork();

    /// For what is exported: the file's own name, or else the problem's, without a suffix.
    QString suggestedName() const;
    Recovery& recovery() { return recovery_; }
    QMenu& recentMenu() { return recentMenu_; }
    const QStringList& recentFiles() const { return recentFiles_; }

signals:
    void adopted();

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
    WindowState& state_;
    SlideNavigator& navigator_;
    /// As it was last opened or saved.
    FileVersion file_;
    Recovery recovery_{window_};
    QStringList recentFiles_;
    QMenu recentMenu_;
};

} // namespace nq
