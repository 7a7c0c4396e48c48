// The dialogs of export and homework. Each deletes itself when it is closed.
#pragma once

#include "app/pages/page.h"

namespace nq {

/// Chooses what to export beside a preview, asks for a file and writes it in the background.
/// `name` is the file name to suggest, without a suffix.
void openExportDialog(QWidget* window, WindowState& state, const Page& page, const QString& name);
/// Chooses an exercise, asks for a file, and writes the sheet and its keys in the background. A
/// puzzle that is on screen is offered too.
void openHomeworkDialog(QWidget* window, WindowState& state, const Place& onScreen);
/// Marks an answer as it is typed, or a table of answers. It starts with the homework at that path.
void openHomeworkMarking(QWidget* window, const QString& homework = {});

} // namespace nq
