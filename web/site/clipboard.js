// Hands each paste to app/browser/text_input.cpp, before Qt can take it for typing.

/** @param {object} app */
export function takePastes(app) {
    addEventListener("paste", event => {
        event.preventDefault();
        event.stopPropagation();
        const text = event.clipboardData.getData("text/plain");
        if (text)
            app.deliver("pasted", text);
    }, true);
    // Qt would take this key for itself, and paste an older clipboard.
    addEventListener("keydown", event => event.shiftKey && event.key === "Insert" && event.stopPropagation(), true);
}

/** For a menu's Paste. The browser may ask the person first. @param {object} app */
export async function readClipboard(app) {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== "")
        app.deliver(text ? "pasted" : "clipboardRefused", text ?? "");
}
