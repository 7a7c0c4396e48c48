#pragma once

#include "app/judge/judgement.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>

namespace nq {

class TestTable;

/// The form in which a task is changed, chosen, opened or saved. What is left alone there goes on
/// being guessed.
class TaskDialog : public QDialog {
    Q_OBJECT
public:
    /// `judgement` is empty unless it is of the program as it is now.
    TaskDialog(QWidget* parent, const ProgramOutline& outline, const Launch& shown,
               const Task& task, const Judgement& judgement);

    static QMenu* menuOfTasks(QObject* receiver, const std::function<void(const Task&)>& take);

signals:
    void chosen(const nq::Task& task);

private:
    QLayout* buildSources();
    QComboBox* buildEntry(const ProgramOutline& outline);
    QPlainTextEdit* buildInput();
    QWidget* buildSizes();
    QComboBox* buildChoice(const QString& name, const QStringList& items, int current,
                           const std::function<void(int)>& changed);
    /// Nothing, and the reason on show, if a call or its result cannot be read.
    std::optional<Task> entered();
    void choose(const Task& task);
    void save();

    Launch shown_;
    Task task_;
    TestTable* tests_;
    QLabel* error_;
};

} // namespace nq
