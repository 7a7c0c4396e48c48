#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/variables_view.h"
#include "app/widgets/button.h"
#include "app/widgets/live_label.h"

namespace nq {

/// The listing, over the program's variables and its counts.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, Commands& commands);

    /// The button that chooses the listing, for the panel's header.
    QWidget* tools() const { return tools_; }

private:
    void connectCommands();
    void change(const std::function<void(CodeOptions&)>& edit);
    void showChoices();
    void showMoment();

    Workspace& workspace_;
    Commands& commands_;
    CodeView* code_;
    VariablesView* variables_;
    LiveLabel* counters_;
    Button* tools_ = nullptr;
};

} // namespace nq
