// Fetches the font for a script that Qt's own lacks. app/browser/fonts.cpp is the other side.
/** Each is the name of a script in Unicode, and of a file in fonts/. */
const SCRIPTS = "@SCRIPTS@".split(" ");
const IN_HAN_FONT = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Bopomofo}\u3000-\u303f\uff00-\uffef]/u;

/** @type {Map<string, Promise<void>>} */
const fetches = new Map();

/** @param {object} app @param {string} script */
async function fetchFont(app, script) {
    const response = await fetch(`fonts/${script}.ttf`).catch(() => null);
    const bytes = response?.ok && await response.arrayBuffer().catch(() => null);
    if (!bytes)
        return app.deliver("error", `The font for ${script} characters could not be fetched, so they show as boxes. Reload the page when you have a connection.`);
    app.FS.writeFile(`/tmp/${script}.ttf`, new Uint8Array(bytes));
    app.deliver("fontArrived", `/tmp/${script}.ttf`);
}

/** @param {object} app @param {string} character */
export function fetchFontFor(app, character) {
    const script = IN_HAN_FONT.test(character) ? "Han"
        : SCRIPTS.find(name => new RegExp(`\\p{Script=${name}}`, "u").test(character));
    if (script && !fetches.has(script))
        fetches.set(script, fetchFont(app, script));
}

/** @param {object} app */
export async function awaitFonts(app) {
    await Promise.all(fetches.values());
    app.deliver("fontsSettled", "");
}
