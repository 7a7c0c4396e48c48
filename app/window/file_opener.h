#pragma once

#include "app/window/run_file.h"

namespace nq {

/// Opens whatever is chosen, dropped or pasted, as what it is. The main window owns it.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(QWidget& window, WindowState& state, PageStack& pages, RunFile& runFile);

    /// Files, a folder or a text.
    void open(const QMimeData& offered);
    void openFile(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openTask(const QString& path);

    QWidget& window_;

    PageStack& pages_;
    RunFile& runFile_;
};

} // namespace nq
