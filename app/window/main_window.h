#pragma once

#include "app/window/links.h"
#include "app/window/screen_choice.h"
#include "app/window/settings_keeper.h"

#include <QMainWindow>

namespace nq {

class GrowthTab;
class Presenter;
class PuzzlesPage;
class RaceTab;
class WatchPage;
class YourCodePage;

/// Owns the workspace and the commands, and wires the pages to them and to each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Settings& settings);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    const Commands& commands() const { return commands_; }
    RunFile& runFile() { return runFile_; }
    Links& links() { return *links_; }
    /// Keeps the settings and the draft.
    void remember();
    /// A draft or unsaved slides are nowhere but in this window.
    bool holdsOnlyCopy();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildHeader();
    void connectCommands();
    void connectYourCode(RaceTab& race);
    void restore(const Settings& settings);
    void describe(Settings& settings) const;
    /// Calls `proceed` unless the person would rather save the draft.
    void askAboutDraft(const Draft& draft, const std::function<void()>& proceed);
    void fitMinimumSize();
    void exportDialog();
    void watchFrom(const Position& position);
    void watch(const Problem& problem, Count step = 1);

    Workspace workspace_;
    Commands commands_;
    RunFile runFile_;
    ScreenChoice screenChoice_;
    SettingsKeeper keeper_;
    SlideNavigator* navigator_ = nullptr;
    Links* links_ = nullptr;
    Presenter* presenter_ = nullptr;
    WatchPage* watchPage_ = nullptr;
    YourCodePage* yourCodePage_ = nullptr;
    PuzzlesPage* puzzles_ = nullptr;

    GrowthTab* growthTab_ = nullptr;
    bool mayClose_ = false;
};

} // namespace nq
