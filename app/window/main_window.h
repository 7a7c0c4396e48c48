#pragma once

#include "app/window/file_opener.h"
#include "app/window/link_sharing.h"
#include "app/window/settings.h"

#include <QMainWindow>

namespace nq {

/// The menus, the tabs and the pages, with the lecture around them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Settings& settings);
    ~MainWindow() override;

    WindowState& state() { return state_; }
    PageStack& pages() { return *pages_; }
    SlideNavigator& navigator() { return navigator_; }
    Presenter& presenter() { return *presenter_; }
    RunFile& runFile() { return runFile_; }
    FileOpener& opener() { return opener_; }
    LinkSharing& links() { return *links_; }

    /// Keeps the settings and the pages' work. False if some work is nowhere but in this window.
    bool remember();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildHeader();
    void fitHeader();
    void connectCommands();
    void exportDialog();
    void restore(const Settings& settings);
    void describe(Settings& settings) const;

    WindowState state_;
    PageStack* pages_;
    SlideNavigator navigator_;
    RunFile runFile_;
    FileOpener opener_;
    ScreenChoice screenChoice_;
    SettingsKeeper keeper_;
    Presenter* presenter_ = nullptr;
    LinkSharing* links_ = nullptr;
    QWidget* tabs_ = nullptr;
    bool mayClose_ = false;
};

} // namespace nq
