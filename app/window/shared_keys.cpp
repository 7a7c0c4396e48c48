#include "app/window/shared_keys.h"

#include <QAction>

namespace nq {

void shareKeys(Commands& commands) {
    using enum Command;
    const auto usual = [&](Command command) { return commands[command]->shortcuts(); };
    const auto give = [&commands](Command command, const QList<QKeySequence>& keys) {
        commands[command]->setShortcuts(keys);
    };
    const auto share = [&commands, give, undo = usual(Undo), redo = usual(Redo)] {
        const QList<QKeySequence> noKeys;
        const auto keys = [](const char* names) { return QKeySequence::listFromString(names); };
        // Clickers send the arrows to turn slides, and B to blank the screen.
        const bool presents = commands.presenting();
        give(GoOn, keys(presents ? "PgDown; Right; Down" : "PgDown"));
        give(GoBack, keys(presents ? "PgUp; Left; Up" : "PgUp"));
        give(Forward, keys(presents ? "Shift+Right" : "Right"));
        give(Back, keys(presents ? "Shift+Left" : "Left"));
        give(NextSlide, keys(presents ? "Ctrl+PgDown" : "B; Ctrl+PgDown"));
        give(Blank, keys(presents ? ".; B" : "."));
        // An editor keeps Backspace for itself.
        give(PresentFromHere, presents ? noKeys : keys("Shift+F5"));
        give(EndDetour, keys(presents ? "Backspace; Shift+F5" : "Backspace"));
        // A program and a puzzle have a history of their own.
        const bool edits = commands.screen() == Screen::YourCode;
        const bool undoesSlides = !edits && commands.screen() != Screen::Puzzles;
        give(UndoSlides, undoesSlides ? undo : noKeys);
        give(RedoSlides, undoesSlides ? redo : noKeys);
    };
    QObject::connect(&commands, &Commands::screenChanged, &commands, share);
}

} // namespace nq
