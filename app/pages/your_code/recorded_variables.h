#pragma once

#include "app/paint/variables_painter.h"
#include "app/widgets/canvas.h"

#include <QScrollArea>

namespace nq {

/// The variables of a person's program. It scrolls to what each step changes.
class RecordedVariables : public QScrollArea {
    Q_OBJECT

public:
    RecordedVariables();

    void display(const std::vector<Variable>& variables);
    const std::vector<Variable>& variables() const { return variables_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Sheet;

    void arrange();

    std::vector<Variable> variables_;
    VariablesLayout layout_;
};

} // namespace nq
