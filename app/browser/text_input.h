#pragma once

class QWidget;

namespace nq {

/// Makes typing and pasting reach the widgets as they do on a desktop.
void mendTextInput(QWidget& window);

} // namespace nq
