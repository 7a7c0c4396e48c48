// A person who does things at random, but never asks for work to be deleted.
import { SCREENS } from "./driver.js";

const KEYS = ["ArrowRight", "ArrowLeft", "ArrowDown", "Escape", "Tab", "Shift+Tab", "Space", "Control+1", "Control+2", "Control+3", "Control+4",
    "Control+l", "Control+g", "Shift+F5", "Alt+2", "Alt+3", "F1", "]", "[", "p"];
const CONTROL = /Button|MenuItem|ComboBox|SpinBox|Slider|CheckBox|ListItem|Table|Chart/;
/** These change the work on purpose, or leave the app for the browser's own dialogs. */
const SPARED = /Delete|Discard|Undo|Redo|Save|Words|words|Open|Copy|Paste|Export|Comment|Recover|Example|Choose/;

export class Monkey {
    deeds = [];

    constructor(app, seed) {
        this.app = app;
        this.state = seed;
    }

    pick(choices) {
        this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
        return choices[Math.floor(this.state / 2 ** 32 * choices.length)];
    }

    async pointOnControl() {
        const found = (await this.app.controls()).filter(({ role, name, isWhole }) => CONTROL.test(role) && !SPARED.test(name) && isWhole);
        const { name, x, y, width, height } = this.pick(found) ?? { name: "the page", x: 0, y: 0, width: 300, height: 300 };
        this.deeds.push(`on “${name}”`);
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }

    async act() {
        const { app } = this;
        const deed = this.pick([...Array(12).fill("tap"), ...Array(5).fill("key"), "swipe", "swipe", "resize", "resize", "back", "reload"]);
        this.deeds.push(deed);
        if (deed === "tap") {
            await app.page.touchscreen.tap(...await this.pointOnControl());
        } else if (deed === "swipe") {
            await app.swipe(await this.pointOnControl(), 0, this.pick([-20, 20]));
        } else if (deed === "key") {
            const key = this.pick(KEYS);
            this.deeds.push(key);
            if (key.includes("Control") || !(await app.controls()).some(({ role, hasFocus }) => hasFocus && role === "EditableText"))
                await app.press(key);
        } else if (deed === "resize") {
            const screen = this.pick(Object.values(SCREENS));
            await app.page.setViewport(screen);
            await app.until(({ width, height }) => globalThis.controls().every(each => each.x + each.width <= width && each.y + each.height <= height), screen);
        } else if (deed === "back") {
            await app.page.evaluate(() => navigation.canGoBack && history.back());
        } else {
            await app.reload();
        }
    }

    /** A key must reach the menu, the dialog or the window that is on top. */
    async checkKeys() {
        const { app } = this;
        // Tab may have gone on to the browser's own controls, as it should.
        if (this.deeds.at(-1).endsWith("Tab"))
            await app.page.evaluate(() => document.querySelector("body > input").focus());
        const top = async () => (await app.controls())[0];
        await app.until(() => globalThis.controls().length > 0);
        if ((await top()).role === "Window") {
            await app.press("F1");
            await app.control("Keyboard shortcuts");
        } else if (this.pick([true, true, false])) {
            return;
        }
        const before = JSON.stringify(await top());
        const isFullScreen = await app.page.evaluate(() => document.fullscreenElement !== null);
        await app.press("Escape");
        // A browser may take that key to leave its full screen.
        await app.until((was, wasFull) => JSON.stringify(globalThis.controls()[0]) !== was || (wasFull && !document.fullscreenElement), before, isFullScreen);
    }
}
