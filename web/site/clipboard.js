// Hands each paste to app/browser/keyboard.cpp, before Qt can take it for typing. Copies for the app, and
// where the browser refuses that, lets the person do it.
const manual = document.getElementById("manual-copy");

/** @param {object} app */
export function takePastes(app) {
    addEventListener("paste", event => {
        event.preventDefault();
        event.stopPropagation();
        const text = event.clipboardData.getData("text/plain");
        if (text && !manual.open)
            app.deliver("pasted", text);
    }, true);
    addEventListener("copy", event => manual.open && event.stopPropagation(), true);
}

/** For a menu's Paste. The browser may ask the person first. @param {object} app */
export async function readClipboard(app) {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== "")
        app.deliver(text ? "pasted" : "clipboardRefused", text ?? "");
}

/** @param {object} app @param {() => Promise<void>} write @param {HTMLElement} shown */
async function copy(app, write, shown) {
    try {
        await write();
    } catch {
        manual.querySelector("div").replaceChildren(shown);
        manual.showModal();
        shown.select?.();
        return;
    }
    app.deliver("copied", "");
}

/** @param {object} app @param {string} text */
export function copyText(app, text) {
    copy(app, () => navigator.clipboard.writeText(text),
        Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 6, ariaLabel: "What to copy" }));
}

/** @param {object} app @param {string} base64 a PNG file */
export function copyPicture(app, base64) {
    const src = `data:image/png;base64,${base64}`;
    copy(app, () => navigator.clipboard.write([new ClipboardItem({ "image/png": fetch(src).then(data => data.blob()) })]),
        Object.assign(new Image(), { src, alt: "The picture to copy" }));
}
