// Keeps the app's folder of settings and drafts in the browser's storage, a key for each file.
// Other tabs' changes arrive as changes of those files, which the app merges as it does on a desktop.
const FOLDER = "/home/web_user/.config/nqueens/";
const PREFIX = "nqueens/";
const RECOVERY = PREFIX + "recovery/";
/** Before a file's key, it names the time of its last change. */
const DATES = "date of ";
const NO_SPACE = 51;
/** The person has read the warning. It goes when the rest of the storage does. */
const WARNED = "nqueens warned about storage";

/** @param {string} path @returns {string | null} */
function keyOf(path) {
    return path.startsWith(FOLDER) ? PREFIX + path.slice(FOLDER.length) : null;
}

/** @returns {string[]} none where the browser denies its storage */
function storedKeys() {
    try {
        return Object.keys(localStorage).filter(key => key.startsWith(PREFIX));
    } catch {
        return [];
    }
}

/** A file that an earlier release has stored gets the time at which it is first seen. @param {string} key @returns {number} */
function dateOf(key) {
    return Number(localStorage.getItem(DATES + key)) || setDate(key);
}

/** @param {string} key @returns {number} */
function setDate(key) {
    const now = Date.now();
    try {
        localStorage.setItem(DATES + key, String(now));
    } catch {
        // The file matters more than its date.
    }
    return now;
}

let hasAskedToKeep = false;
/** A program that only came with a link or a lecture is not the person's work. */
let hasWritten = false;
["input", "paste"].forEach(type => addEventListener(type, () => { hasWritten = true; }, true));

/** Firefox puts the question to the person, so it waits until there is some work to keep. */
async function askToKeep() {
    if (hasAskedToKeep)
        return;
    hasAskedToKeep = true;
    if (localStorage.getItem(WARNED) || await navigator.storage?.persist?.().catch(() => false))
        return;
    const warning = document.getElementById("storage-warning");
    warning.hidden = false;
    warning.querySelector("button").onclick = () => {
        warning.hidden = true;
        localStorage.setItem(WARNED, "yes");
    };
}

/** @param {object} FS */
export async function keepSettings(FS) {
    const { rename, unlink } = FS;
    const load = key => {
        const path = FOLDER + key.slice(PREFIX.length);
        const text = localStorage.getItem(key);
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        if (text !== null) {
            FS.writeFile(path, text);
            FS.utime(path, dateOf(key), dateOf(key));
        } else if (FS.analyzePath(path).exists) {
            unlink(path);
        }
    };
    // The recovery copy of a tab that is still open is not abandoned work.
    const locks = await navigator.locks?.query().catch(() => null);
    const inUse = new Set(locks?.held.map(lock => lock.name));
    storedKeys().filter(key => !inUse.has(key)).forEach(load);
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && !key.startsWith(RECOVERY) && load(key));

    FS.rename = (from, to) => {
        const key = keyOf(to);
        try {
            if (key)
                localStorage.setItem(key, FS.readFile(from, { encoding: "utf8" }));
        } catch {
            throw new FS.ErrnoError(NO_SPACE);
        }
        if (key)
            setDate(key);
        if (key?.startsWith(RECOVERY) || (key?.startsWith(PREFIX + "drafts/") && hasWritten))
            askToKeep();
        if (key?.startsWith(RECOVERY) && !inUse.has(key)) {
            inUse.add(key);
            navigator.locks?.request(key, () => new Promise(() => {}));
        }
        rename(from, to);
    };
    FS.unlink = path => {
        unlink(path);
        if (storedKeys().includes(keyOf(path)))
            [keyOf(path), DATES + keyOf(path)].forEach(key => localStorage.removeItem(key));
    };
}
