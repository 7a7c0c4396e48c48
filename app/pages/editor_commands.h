#pragma once

namespace nq {

class CodeEditor;
class Commands;

/// Lets the Edit menu and its keys work on the editor of Your code.
void connectEditorCommands(Commands& commands, CodeEditor& editor);

} // namespace nq
