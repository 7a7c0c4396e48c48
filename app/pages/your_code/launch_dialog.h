#pragma once

#include "app/programs/launch/launch.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace nq {

/// The form in which a launch is changed. What is left alone there goes on being guessed.
class LaunchDialog : public QDialog {
    Q_OBJECT
public:
    LaunchDialog(QWidget* parent, const ProgramOutline& outline, const Launch& shown,
                 LaunchChoices choices);

signals:
    void chosen(const nq::LaunchChoices& choices);

private:
    QComboBox* buildEntry(const ProgramOutline& outline, const Launch& shown);
    /// Says why, and stays open, if the call or its result cannot be read.
    void acceptIfWellFormed();
    QPlainTextEdit* buildInput();
    QWidget* buildSizes(const Launch& shown);
    QWidget* buildWanted(const Launch& shown);

    LaunchChoices choices_;
    QLineEdit* call_;
    QLineEdit* expected_;
    QLabel* error_;
};

} // namespace nq
