// The ways round Qt's platform for WebAssembly. Each has a file here that gives its reasons, and a
// script of the same name in web/site/.
#pragma once

class QWidget;

namespace nq {

class Lecture;

/// Keys, typing and pasting reach the widgets as they do on a desktop.
void mendKeyboard(QWidget& window);
/// A finger taps, scrolls and drags, and the page around the app keeps the rest.
void mendPointer();
/// Fetches a font when some text needs it.
void mendFonts(const Lecture& lecture);
/// Tells the page's script the name and the place of every control on screen.
void listControls();

} // namespace nq
