// Loads the app, and is its host: app/base/browser/page.h is the other side.
/* global createApp */
import { copyPicture, copyText, readClipboard, takePastes } from "./clipboard.js";
import { chooseFile, shareFiles } from "./files.js";
import { awaitFonts, fetchFontFor } from "./fonts.js";
import { isEmbedded, setInTextField, takeFocus, takeInput } from "./keyboard.js";
import { takePointer } from "./pointer.js";
import { startProgram } from "./programs.js";
import { keepSettings } from "./storage.js";

const APP_BYTES = Number("@APP_BYTES@");
/** A change of these alone is no new entry in the browser's history. */
const PASSING_KEYS = ["step", "slide", "queens", "blocked", "lecture"];
/** The state of each entry that the app has written. A link that is followed has none. */
const OWN_ENTRY = "nqueens";

let received = 0;

/** @returns {string} empty if this browser has all that the app needs */
function whatIsMissing() {
    if (typeof WebAssembly !== "object")
        return "WebAssembly, which this browser lacks or has switched off";
    if (!WebAssembly.Suspending)
        return "WebAssembly's promise integration (JSPI), which this browser does not have yet";
    return "";
}

/** The app is stored compressed, since a plain host may not compress it. @param {string} name @param {string} type @returns {Promise<Response>} */
async function download(name, type) {
    const response = await fetch(name + "-gzip");
    if (!response.ok)
        throw new Error(`The server answered ${response.status}.`);
    const bar = document.querySelector("progress");
    const counter = new TransformStream({
        transform(chunk, controller) {
            bar.value = (received += chunk.length) / APP_BYTES;
            controller.enqueue(chunk);
        },
    });
    const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(bytes, { headers: { "Content-Type": type } });
}

/** It defines createApp. */
async function loadScript() {
    const src = URL.createObjectURL(await (await download("nqueens.js", "text/javascript")).blob());
    await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
}

let wakeLock = null;
let staysAwake = false;

/** A browser lets go of the lock whenever its tab is hidden. @param {boolean} isWanted */
function keepAwake(isWanted) {
    staysAwake = isWanted;
    wakeLock?.then(lock => lock?.release());
    wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}
document.addEventListener("visibilitychange", () => keepAwake(staysAwake));

/** @param {string} fragment */
function subjectOf(fragment) {
    const keys = new URLSearchParams(fragment.slice(1));
    PASSING_KEYS.forEach(key => keys.delete(key));
    return keys.toString();
}

/** @param {object} app */
function hostOf(app) {
    // What the address said before the app had seen it is only tidied.
    let isOwnAddress = false;
    let lastSeen = "";
    const followAddress = () => {
        isOwnAddress = false;
        lastSeen = location.hash;
        app.deliver(history.state === OWN_ENTRY ? "earlierAddress" : "address", location.href);
    };
    let leaving = null;
    return {
        site: () => location.href.split("#")[0],
        prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
        announce: text => { document.getElementById("sentence").textContent = text; },
        chooseFile: () => chooseFile(app),
        readClipboard: () => readClipboard(app),
        copyText: text => copyText(app, text),
        copyPicture: base64 => copyPicture(app, base64),
        fetchFontFor: character => fetchFontFor(app, character),
        awaitFonts: () => awaitFonts(app),
        enterTextField: () => setInTextField(true),
        leaveTextField: () => setInTextField(false),
        takeInput() {
            takeInput(app);
            takePointer(app);
        },
        askToStay: () => leaving.preventDefault(),
        startProgram: order => startProgram(JSON.parse(order), app.FS),
        enterFullScreen: () => document.documentElement.requestFullscreen?.().catch(() => {}),
        keepAwake: () => keepAwake(true),
        letSleep: () => keepAwake(false),
        leaveFullScreen: () => document.fullscreenElement && document.exitFullscreen(),
        showAddress(fragment) {
            // The person has just gone to another, and its event is on its way.
            if (location.hash !== lastSeen)
                return;
            // An embedded app would fill the history of the page around it.
            if (isOwnAddress && !isEmbedded && subjectOf(fragment) !== subjectOf(location.hash))
                history.pushState(OWN_ENTRY, "", fragment);
            else if (fragment !== location.hash || history.state !== OWN_ENTRY)
                history.replaceState(OWN_ENTRY, "", fragment);
            isOwnAddress = true;
            lastSeen = location.hash;
        },
        started() {
            addEventListener("hashchange", followAddress);
            addEventListener("beforeunload", event => {
                leaving = event;
                app.deliver("leaving", "");
            });
            addEventListener("pagehide", () => app.deliver("hidden", ""));
            document.addEventListener("visibilitychange", () => document.hidden && app.deliver("hidden", ""));
            document.addEventListener("fullscreenchange",
                () => document.fullscreenElement || app.deliver("leftFullScreen", ""));
            followAddress();
            document.getElementById("loading").style.display = "none";
        },
    };
}

/** @param {string} text */
function showProblem(text) {
    document.getElementById("loading").style.display = "";
    document.querySelector("progress").hidden = true;
    document.getElementById("problem").textContent = text;
}

async function start() {
    const [compiled] = await Promise.all([WebAssembly.compileStreaming(download("nqueens.wasm", "application/wasm")), loadScript()]);
    const app = await createApp({
        noInitialRun: true,
        qtContainerElements: [document.getElementById("app")],
        qt: {},
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(compiled, imports).then(done, error => showProblem(String(error)));
        },
        onAbort: cause => showProblem(`The app has stopped (${cause}). Reload the page: your drafts and slides are kept.`),
    });
    app.host = hostOf(app);
    await keepSettings(app.FS);
    shareFiles(app);
    takePastes(app);
    globalThis.controls = () => app.deliver("controls", "");
    document.querySelector("#storage-warning button").addEventListener("click", takeFocus);
    app.callMain([]);
    // Qt follows only the size of the whole page.
    new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(document.getElementById("app"));
    // The service worker starts last, so that its downloads do not slow the first visit down.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (whatIsMissing())
    showProblem(`This needs ${whatIsMissing()}. It runs in Chrome and Edge from version 137, Firefox from 153, and Safari from 27.`);
else
    start().catch(error => showProblem(`The app could not be loaded. ${error.message}`));
