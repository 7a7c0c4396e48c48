// Tells a finger's taps from its swipes, and leaves to the page around the app every swipe and turn of the
// wheel that the app has no use for. app/browser/pointer.cpp is the other side.
import { isEmbedded, noteTap } from "./keyboard.js";

/** A finger that moves further than this many pixels is no longer tapping. */
const SLOP = 8;
const LONG_PRESS = 550;
/** The time, in milliseconds, in which a flung list loses two thirds of its speed. */
const COASTING = 300;

/** @param {Event} event @returns {boolean} false on a dialog's title bar, which Qt handles well */
function isOnWidgets(event) {
    return event.composedPath().some(element => element.classList?.contains("qt-window-contents"));
}

/** One finger, from its landing to its lifting. */
class Stroke {
    /** @type {"tap" | "drag" | "across" | "down" | "pinch" | "over" | "page"} */
    kind = "tap";
    unused = 0;
    speed = 0;

    /** @param {object} app @param {PointerEvent} event */
    constructor(app, event) {
        this.app = app;
        this.start = this.at = { x: event.clientX, y: event.clientY };
        this.time = event.timeStamp;
        this.longPress = setTimeout(() => this.kind === "tap" && this.click(true), LONG_PRESS);
    }

    whatIsHere(across = 0, down = 0) {
        return this.app.deliver("whatIsAt", { ...this.start, across, down });
    }

    /** @param {boolean} isRight */
    click(isRight) {
        this.kind = "over";
        const { isText } = this.whatIsHere();
        noteTap(isText && !isRight);
        for (const type of ["press", "release"])
            this.app.deliver("mouse", { ...this.start, type, isRight });
    }

    /** @param {number} pixels */
    scroll(pixels) {
        this.unused += pixels;
        this.unused -= this.app.deliver("scroll", { ...this.start, across: 0, down: 0, [this.kind]: this.unused });
    }

    /** @param {PointerEvent} event */
    move(event) {
        const at = { x: event.clientX, y: event.clientY };
        const [across, down] = [this.at.x - at.x, this.at.y - at.y];
        if (this.kind === "tap") {
            if (Math.hypot(across, down) <= SLOP)
                return;
            const { drags, scrolls } = this.whatIsHere(across, down);
            this.kind = drags ? "drag" : !scrolls ? "page" : Math.abs(across) > Math.abs(down) ? "across" : "down";
            noteTap(false);
            if (drags)
                this.app.deliver("mouse", { ...this.start, type: "press" });
        }
        if (this.kind === "drag")
            this.app.deliver("mouse", { ...at, type: "move" });
        const pixels = { across, down }[this.kind];
        if (pixels !== undefined) {
            this.scroll(pixels);
            this.speed = pixels / Math.max(8, event.timeStamp - this.time);
        }
        [this.at, this.time] = [at, event.timeStamp];
    }

    /** @param {PointerEvent} event */
    end(event) {
        clearTimeout(this.longPress);
        if (this.kind === "tap" && event.type === "pointerup")
            this.click(false);
        if (this.kind === "drag")
            this.app.deliver("mouse", { ...this.at, type: "release" });
        if (event.timeStamp - this.time < 60)
            this.coast(performance.now());
    }

    /** @param {number} before */
    coast(before) {
        requestAnimationFrame(now => {
            if (Math.abs(this.speed) < 0.1)
                return;
            this.scroll(this.speed * (now - before));
            this.speed *= Math.exp((before - now) / COASTING);
            this.coast(now);
        });
    }
}

/** @param {object} app */
export function takePointer(app) {
    const area = document.getElementById("app");
    const style = new CSSStyleSheet();
    style.replaceSync(".qt-screen .qt-window, .qt-screen .qt-window-contents { touch-action: manipulation; }");
    area.firstElementChild.shadowRoot.adoptedStyleSheets = [style];

    /** @type {Map<number, Stroke>} */
    const strokes = new Map();
    let latest = null;
    const spread = () => {
        const [one, other] = strokes.values();
        return Math.hypot(one.at.x - other.at.x, one.at.y - other.at.y);
    };
    const listen = (type, handle) => area.addEventListener(type, handle, { capture: true, passive: false });
    const onTouch = (type, handle) => listen(type, event => {
        if (event.pointerType === "touch" && isOnWidgets(event)) {
            event.stopPropagation();
            handle(event, strokes.get(event.pointerId));
        }
    });
    onTouch("pointerdown", event => {
        if (latest)
            latest.speed = 0;
        if (event.isPrimary)
            strokes.clear();
        strokes.set(event.pointerId, latest = new Stroke(app, event));
        if (strokes.size > 1)
            strokes.forEach(stroke => { stroke.kind = latest.whatIsHere().zooms ? "pinch" : "page"; });
    });
    onTouch("pointermove", (event, stroke) => {
        const before = stroke?.kind === "pinch" && strokes.size > 1 ? spread() : 0;
        stroke?.move(event);
        if (before > 0)
            app.deliver("pinch", { ...latest.start, factor: spread() / before });
    });
    for (const type of ["pointerup", "pointercancel"]) {
        onTouch(type, (event, stroke) => {
            stroke?.end(event);
            strokes.delete(event.pointerId);
        });
    }
    listen("touchmove", event => latest?.kind !== "page" && latest?.kind !== "tap" && event.preventDefault());
    // The browser follows a tap with a mouse's events, which would move the focus.
    listen("mousedown", event => event.preventDefault());
    listen("pointerdown", event => event.pointerType === "mouse" && noteTap(true));
    listen("dragstart", event => {
        event.preventDefault();
        event.stopPropagation();
    });
    listen("wheel", event => {
        if (!isEmbedded)
            return;
        const { zooms, scrolls } = app.deliver("whatIsAt", { x: event.clientX, y: event.clientY, across: event.deltaX, down: event.deltaY });
        if (!document.hasFocus() || !(zooms || scrolls))
            event.stopPropagation();
    });
}
