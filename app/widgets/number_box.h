#pragma once

#include <QSpinBox>
#include <QValidator>

namespace nq {

/// A spin box that leaves Space, the arrows and the letters to the window's commands, except while
/// a number is being typed into it.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox(const QString& name, int least, int most);

    /// Shows a value without announcing it as a change.
    void display(int value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void fixup(QString& input) const override;
    QValidator::State validate(QString& input, int& position) const override;

private:
    bool typing_ = false;
};

} // namespace nq
