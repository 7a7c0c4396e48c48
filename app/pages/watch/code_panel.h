#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/code_view.h"
#include "app/widgets/button.h"
#include "app/widgets/live_label.h"
#include "app/widgets/variables_view.h"

namespace nq {

/// The listing, over the program's variables and its counts.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, CommandScope& commands);

    /// The button that chooses the listing, for the panel's header.
    QWidget* tools() const { return tools_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectCommands();
    void change(const std::function<void(CodeOptions&)>& edit);
    void explainLanguage();
    void showChoices();
    void showMoment();

    Workspace& workspace_;
    CommandScope& commands_;
    CodeView* code_;
    VariablesView* variables_;
    LiveLabel* counters_;
    /// The variables and the counts.
    QWidget* state_ = nullptr;
    Button* tools_ = nullptr;
};

} // namespace nq
