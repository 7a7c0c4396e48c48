// Qt for WebAssembly sends a paste, and each typed character, as an input method's text. No widget
// then knows a paste from typing, or sees the key. Its menus paste what it last heard of the
// clipboard, which a page is told only when a person pastes. And it leaves a pop-up that has
// closed as the window that gets the keys.
#include "app/base/browser/page.h"
#include "app/base/tr.h"
#include "app/browser/mending.h"
#include "app/widgets/dialogs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTimer>
#include <qpa/qplatformclipboard.h>
#include <qpa/qplatformintegration.h>

#include <private/qguiapplication_p.h>

#include <utility>

namespace nq {
namespace {

void pressKey(QWidget& target, QKeyCombination key, const QString& text = {}) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key.key(), key.keyboardModifiers(), text);
        QApplication::sendEvent(&target, &event);
    }
}

/// QClipboard would also write the text back to the system's clipboard, a moment later and over
/// whatever that holds by then.
void holdForPaste(const QString& text) {
    auto* data = new QMimeData;
    data->setText(text);
    QGuiApplicationPrivate::platformIntegration()->clipboard()->QPlatformClipboard::setMimeData(
        data);
}

QWidget& topOf(QWidget& window) {
    return QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget()
                                                        : window;
}

/// The control that Tab reaches from this one; null if it would go round to the other end.
QWidget* nextTabStop(QWidget& from, bool isBackwards) {
    for (QWidget* widget = &from;;) {
        widget = isBackwards ? widget->previousInFocusChain() : widget->nextInFocusChain();
        if (widget == from.window())
            return nullptr;
        if (widget->window() == from.window() && widget->isVisible() && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr)
            return widget;
    }
}

bool tabLeaves(QWidget& window, bool isBackwards) {
    QWidget* focused = window.focusWidget();
    const auto* editor = qobject_cast<QPlainTextEdit*>(focused);
    return QApplication::activePopupWidget() == nullptr && &topOf(window) == &window &&
           (editor == nullptr || editor->tabChangesFocus()) && focused != nullptr &&
           nextTabStop(*focused, isBackwards) == nullptr;
}

class Keyboard : public QObject {
public:
    explicit Keyboard(QWidget& window) : QObject(&window), window_(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::InputMethod && watched->isWidgetType())
            return typeAsKey(*static_cast<QWidget*>(watched),
                             *static_cast<QInputMethodEvent*>(event));
        if (event->type() == QEvent::Show && qobject_cast<QMenu*>(watched) != nullptr)
            redirectPaste(*static_cast<QMenu*>(watched));
        if ((event->type() == QEvent::Hide || event->type() == QEvent::Show) &&
            watched->isWindowType())
            QTimer::singleShot(0, this, [this] { activateTop(); });
        return false;
    }

private:
    void activateTop() {
        if (QApplication::activePopupWidget() == nullptr)
            topOf(window_).activateWindow();
    }

    /// False for what is composed of several keys, which is left to the widget.
    bool typeAsKey(QWidget& target, const QInputMethodEvent& event) {
        const QString& text = event.commitString();
        const bool wasComposing = std::exchange(isComposing_, !event.preeditString().isEmpty());
        if (wasComposing || isComposing_ || text.size() != 1 || event.replacementLength() != 0)
            return false;
        // An open menu has the keys, though the field under it keeps the focus.
        pressKey(QApplication::activePopupWidget() != nullptr ? *QApplication::activePopupWidget()
                                                              : target,
                 static_cast<Qt::Key>(text.front().toUpper().unicode()), text);
        return true;
    }

    static void redirectPaste(const QMenu& menu) {
        for (QAction* action : menu.actions()) {
            if (action->objectName() != u"edit-paste")
                continue;
            disconnect(action, &QAction::triggered, nullptr, nullptr);
            connect(action, &QAction::triggered, [] { page::call("readClipboard"); });
            action->setEnabled(true);
        }
    }

    QWidget& window_;
    bool isComposing_ = false;
};

} // namespace

void mendKeyboard(QWidget& window) {
    qApp->installEventFilter(new Keyboard(window));
    QObject::connect(qApp, &QGuiApplication::focusObjectChanged, [](QObject* focused) {
        QInputMethodQueryEvent query(Qt::ImEnabled);
        if (focused != nullptr)
            QApplication::sendEvent(focused, &query);
        page::call(query.value(Qt::ImEnabled).toBool() ? "enterTextField" : "leaveTextField");
    });
    page::answer("tabLeaves", [&window](const emscripten::val& isBackwards) {
        return emscripten::val(tabLeaves(window, isBackwards.as<bool>()));
    });
    page::on("enteredByTab", [&window](const QString&) {
        if (QWidget* first = nextTabStop(topOf(window), false))
            first->setFocus(Qt::TabFocusReason);
    });
    page::on("pasted", [&window](const QString& text) {
        QWidget& top = topOf(window);
        holdForPaste(text);
        pressKey(top.focusWidget() != nullptr ? *top.focusWidget() : top,
                 QKeySequence(QKeySequence::Paste)[0]);
    });
    page::on("clipboardRefused", [&window](const QString&) {
        Dialogs::showError(
            &window,
            tr("The browser does not let this page read the clipboard. "
               "Press %1 to paste.")
                .arg(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)));
    });
}

} // namespace nq
