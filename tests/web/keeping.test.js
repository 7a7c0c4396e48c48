// Typing, pasting, files, Back and reloading lose nothing.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ONLY_CHROMIUM, packed, read, withBrowser } from "./driver.js";

const PYTHON = read("tests/app/programs/students/sets.txt");
const JAVASCRIPT = read("tests/app/programs/samples/first-outside.js");
const now = withBrowser();
const { open, downloaded } = now;
const textsOf = drafts => drafts.map(({ text }) => text).sort();

test("typing closes brackets and indents", async () => {
    const app = await open("#page=code");
    await app.click("Your program");
    await app.page.keyboard.type("def Go(n):\nreturn [n, 'a");
    await app.keeps("def Go(n):\n    return [n, 'a']");
});

test("a paste over a program keeps it, with its date, and tells the language", ONLY_CHROMIUM, async () => {
    const app = await open();
    await app.pasteProgram(PYTHON);
    await app.pasteProgram("print('another')");
    await app.pasteProgram(JAVASCRIPT);
    const dates = () => app.page.evaluate(() => Object.entries(localStorage).filter(([key]) => /^date of .*earlier/.test(key)));
    const before = await dates();
    await app.reload();
    assert.deepEqual((await app.drafts()).map(({ language }) => language).sort(), ["js", "py"]);
    assert.deepEqual(textsOf(await app.drafts("earlier")), [PYTHON]);
    assert.equal(before.length, 1);
    assert.deepEqual(await dates(), before);
});

test("a paste writes nothing to the clipboard", ONLY_CHROMIUM, async () => {
    const app = await open();
    await app.page.evaluate(() => {
        window.writes = 0;
        navigator.clipboard.write = async () => { ++window.writes; };
    });
    await app.pasteProgram(PYTHON);
    assert.equal(await app.page.evaluate(() => window.writes), 0);
});

test("an answer takes the place of its skeleton", ONLY_CHROMIUM, async () => {
    const app = await open("#page=code");
    await app.click("Start in Python");
    await app.until(() => Object.values(localStorage).join().includes("placeQueens"));
    await app.setClipboard("def placeQueens(n):\n    return []\n");
    await app.click("Your program");
    await app.press("Control+v");
    await app.keeps("def placeQueens(n):\n    return []\n");
});

test("a menu's Paste and Shift+Insert take the clipboard as it is now", ONLY_CHROMIUM, async () => {
    const app = await open();
    await app.pasteProgram("print(1)\n");
    await app.setClipboard("# second\n");
    await app.press("Control+End Shift+Insert");
    await app.keeps("print(1)\n# second\n");
    await app.setClipboard("# third\n");
    await app.click("Your program", { button: "right" });
    await app.press("p");
    await app.keeps("print(1)\n# second\n# third\n");
});

test("files of one name stay two drafts", ONLY_CHROMIUM, async () => {
    const app = await open("#page=code");
    const texts = ["print('first')", "print('second')"];
    for (const [number, text] of texts.entries()) {
        mkdirSync(`${now.folder}/${number}`);
        writeFileSync(`${now.folder}/${number}/mine.py`, text);
        await app.openFile(`${now.folder}/${number}/mine.py`);
        await app.keeps(text);
    }
    for (const text of ["print('third')", "print('fourth')"]) {
        await app.go(`#page=code&lang=python&program=${packed(text)}`);
        await app.keeps(text);
        await app.press("Control+s Enter");
        await downloaded(app, "queens.py");
        rmSync(`${now.folder}/queens.py`);
        texts.push(text);
    }
    await app.reload();
    const drafts = await app.drafts();
    assert.deepEqual(textsOf(drafts), texts.sort());
    assert.ok(drafts.every(({ path }) => path === ""));
});

test("Back leaves the slides, and a reload leaves them unsaved", ONLY_CHROMIUM, async () => {
    const app = await open("#n=6");
    await app.addSlide("One", 1);
    await app.press("]");
    await app.isAt(/^#n=7/);
    await app.addSlide("Two", 2);
    await app.press("Control+s Enter");
    await downloaded(app, "queens-7.nqueens");
    await app.page.evaluate(() => history.back());
    await app.says(/6 × 6/);
    await app.press("ArrowRight");
    await app.isAt(/^#n=6&step=2/);
    assert.deepEqual(await app.slides(), ["One", "Two"]);

    await app.addSlide("Three", 3);
    await app.reload();
    await app.says(/^Place a queen/);
    // No question is in the way of the keys, and the one copy of the slides is still there.
    await app.press("ArrowRight");
    await app.isAt(/^#n=6&step=3/);
    assert.deepEqual(await app.slides(), ["One", "Two", "Three"]);
    assert.equal(await app.page.evaluate(() => Object.keys(localStorage).filter(key => /^nqueens.recovery/.test(key)).length), 1);
});

test("leaving asks about a draft that the storage has no room for", ONLY_CHROMIUM, async () => {
    const app = await open("#page=code");
    await app.page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("full"); }; });
    await app.click("Your program");
    await app.page.keyboard.type("mine = 1");
    const asked = new Promise(answer => app.page.once("dialog", answer));
    await app.page.close({ runBeforeUnload: true });
    const dialog = await asked;
    assert.equal(dialog.type(), "beforeunload");
    await dialog.accept();
});
