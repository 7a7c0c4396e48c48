#pragma once

#include "app/base/channel.h"
#include "app/course/marking/hand_in.h"
#include "app/judge/tasks/task.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include <optional>

namespace nq {

/// Asks for a class's download and for what was set, and shows what it makes of both.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    /// `paths` are what was dropped, if anything was.
    MarkingDialog(QWidget* parent, const QStringList& paths);

signals:
    void chosen(const nq::Download& download, const nq::Task& task);

private:
    QLayout* buildTaskChoice();
    void read(const QStringList& paths);
    void useModel(const QString& path);
    void setTask(const Task& task, const QString& name);
    void refresh();

    std::optional<Download> download_;
    Task task_;
    QLabel* found_;
    QLabel* asked_;
    QPushButton* mark_ = nullptr;
    Channel reading_;
    Channel modelling_;
};

} // namespace nq
