#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/code_view.h"
#include "app/widgets/layout.h"

class QComboBox;

namespace nq {

struct NoteLink;

/// The Code, Steps and Notes tabs, with the debugger's commands.
class CodePanel : public Card {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, Commands& commands);

    /// Just the code, in large type.
    void setPresenting(bool presenting);

private:
    void connectCommands();
    void showChoices();
    void follow(const NoteLink& link);

    Workspace& workspace_;
    Commands& commands_;
    CodeView* code_;
    QComboBox* language_;
    QWidget* header_;
};

} // namespace nq
