// Qt hears keys through one hidden input, and moves the page's focus as if it owned the page. Here the
// focus stays on that input, and only while the person is in the app. app/browser/keyboard.cpp is the other side.
export const isEmbedded = window.top !== window;

let input = null;
let isInTextField = false;
let mayShowKeyboard = !matchMedia("(any-pointer: coarse)").matches;

export function takeFocus() {
    HTMLElement.prototype.focus.call(input, { preventScroll: true });
}

function showOrHideKeyboard() {
    const mode = isInTextField && mayShowKeyboard ? "text" : "none";
    if (input.inputMode === mode)
        return;
    input.inputMode = mode;
    // Safari looks at the mode only when the focus arrives.
    if (document.hasFocus() && document.activeElement === input) {
        HTMLElement.prototype.blur.call(input);
        takeFocus();
    }
}

/** @param {boolean} isIn */
export function setInTextField(isIn) {
    isInTextField = isIn;
    showOrHideKeyboard();
}

/** A phone's keyboard comes only for a tap on the text itself. @param {boolean} isOnText */
export function noteTap(isOnText) {
    mayShowKeyboard = isOnText;
    showOrHideKeyboard();
}

/** @param {object} app */
export function takeInput(app) {
    const area = document.getElementById("app");
    input = document.querySelector("body > input");
    Object.assign(input, { inputMode: "none", autocapitalize: "off", spellcheck: false, ariaLabel: document.title });
    input.setAttribute("autocorrect", "off");
    input.focus = HTMLCanvasElement.prototype.focus = () => (!isEmbedded || document.hasFocus()) && takeFocus();
    input.blur = () => {};
    area.addEventListener("pointerdown", takeFocus, true);
    // Tab from the page around the app arrives at Qt's canvas.
    area.addEventListener("focusin", event => {
        if (event.composedPath()[0] instanceof HTMLCanvasElement) {
            takeFocus();
            app.deliver("enteredByTab", "");
        }
    });
    addEventListener("keydown", event => {
        if (event.target !== input)
            return;
        // Qt would take this key for itself, and paste an older clipboard.
        if (event.shiftKey && event.key === "Insert")
            event.stopPropagation();
        if (event.key === "Tab" && app.deliver("tabLeaves", event.shiftKey)) {
            event.stopPropagation();
            area.inert = true;
            setTimeout(() => { area.inert = false; });
        }
    }, true);
}
