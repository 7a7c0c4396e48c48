#pragma once

#include "app/base/channel.h"
#include "app/lecture/homework_mark.h"
#include "app/lecture/homework_table.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace nq {

class BoardView;
class NumberBox;

/// Marks an answer to a variant of a homework as it is typed, or a table of answers, in the
/// coordinates of the homework's file.
class HomeworkMarkDialog : public QDialog {
    Q_OBJECT
public:
    /// Opens one, which deletes itself when it is closed.
    static void openOver(QWidget* window, const QString& homework = {});

private:
    explicit HomeworkMarkDialog(QWidget* parent);

    void load(const QString& path);
    void mark();
    QWidget* buildTable();
    void markTable(const QString& path);
    void showVerdict(const QString& verdict, QPalette::ColorRole role, const QString& remarks);

    std::optional<HomeworkFile> file_;
    QLabel* fileName_;
    NumberBox* variant_;
    QLabel* howToAnswer_;
    QPlainTextEdit* answer_;
    QLabel* verdict_;
    QLabel* remarks_;
    BoardView* board_;
    QAction* openTable_ = nullptr;
    QWidget* results_ = nullptr;
    QListWidget* rows_ = nullptr;
    QLabel* summary_ = nullptr;
    HomeworkTable table_;
    Channel channel_;
};

} // namespace nq
