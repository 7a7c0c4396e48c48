#include "app/pages/editor_commands.h"

#include "app/pages/commands.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/find_bar.h"

namespace nq {

void connectEditorCommands(Commands& commands, CodeEditor& editor) {
    using enum Command;
    commands.on(UndoTyping, &editor, &CodeEditor::undo);
    commands.on(RedoTyping, &editor, &CodeEditor::redo);
    commands.on(ToggleComment, &editor, &CodeEditor::toggleComment);
    commands.on(Find, &editor.findBar(), &FindBar::open);
    commands.on(FindNext, &editor.findBar(), &FindBar::findNext);
    commands.on(FindPrevious, &editor.findBar(), &FindBar::findPrevious);

    const auto showAvailability = [&commands, &editor] {
        commands.require(UndoTyping, editor.document()->isUndoAvailable(),
                         Commands::tr("There is nothing to undo."));
        commands.require(RedoTyping, editor.document()->isRedoAvailable(),
                         Commands::tr("There is nothing to redo."));
    };
    QObject::connect(&editor, &CodeEditor::undoAvailable, &commands, showAvailability);
    QObject::connect(&editor, &CodeEditor::redoAvailable, &commands, showAvailability);
    QObject::connect(&editor, &CodeEditor::textChanged, &commands, showAvailability);
    showAvailability();
}

} // namespace nq
