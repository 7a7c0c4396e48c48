// Every page by touch alone, on every size of screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ONLY_CHROMIUM, SCREENS, packed, read, withBrowser } from "./driver.js";

const LECTURE = packed(read("resources/lectures/example.nqueens"));
const { open } = withBrowser();
const openOn = (screen, fragment) => open(fragment, page => page.setViewport(screen));
const keyboardMode = app => app.page.evaluate(() => document.activeElement.inputMode);
const isPhone = ({ width, height }) => Math.min(width, height) < 500;

/** No control is cut off by the screen, and on a phone each is large enough for a finger. */
async function assertFits(app, screen) {
    const controls = (await app.controls()).filter(({ role }) => /Button|MenuItem|ComboBox|SpinBox|Slider|CheckBox/.test(role));
    assert.ok(controls.length > 2);
    for (const { name, x, y, width, height, isWhole } of controls) {
        const where = `“${name}” is ${width} × ${height} at ${x}, ${y}`;
        assert.ok(isWhole || (x + width < screen.width && y + height < screen.height), where);
        assert.ok(!isWhole || !isPhone(screen) || Math.min(width, height) >= 44, where);
    }
}

for (const [size, screen] of Object.entries(SCREENS)) {
    test(`${size}: Watch goes by touch`, async () => {
        const app = await openOn(screen, "#n=5");
        await app.tap("Step Forward");
        await app.isAt(/^#n=5&step=2&/);
        await app.choose("Run", "Queens", "All solutions");
        await app.isAt(/^#n=5&mode=all&/);
        if (screen !== SCREENS.laptop) {
            await app.tap("The number of queens", 0.9);
            await app.isAt(/^#n=6&/);
            await app.tap("Speed");
            await assertFits(app, screen);
            await app.tap("15 steps/s");
            await app.tap("What to search for");
        } else {
            await app.tap("Strategy");
        }
        await app.tap("Forward checking");
        await app.isAt(/strategy=forward-checking/);
        assert.equal(await keyboardMode(app), "none");
        await app.swipe(await app.pointOf("Timeline", 0.1), 60, 0);
        await app.isAt(/step=\d\d/);
        for (const [tab, panel] of [["Tree", /^Search tree/], ["Steps", "Steps"], ["Solutions", "Solutions"], ["Notes", "Notes"], ["Code", "Code"]]) {
            await app.tap({ name: tab, role: "CheckBox" });
            await app.isAt(tab === "Code" ? /style=\w+($|&second-panel)/ : new RegExp(`&panel=${tab.toLowerCase()}`));
            assert.ok((await app.controls()).some(({ name, height }) => name.match(panel) && height > 60), tab);
            await assertFits(app, screen);
        }
        assert.deepEqual(app.errors, []);
    });

    test(`${size}: a puzzle and the race go by touch`, async () => {
        const app = await openOn(screen, "#n=4");
        await app.choose("Puzzles");
        const board = await app.control("Your board");
        assert.ok(Math.min(board.width, board.height) >= 200);
        await app.tap("Row 0, column 1");
        await app.says(/^Place 7 more/);
        await assertFits(app, screen);
        await app.go("#page=race&n=6");
        await app.tap("Step Forward");
        await app.isAt(/page=race.*step=1/);
        await assertFits(app, screen);
        for (const name of ["Backtracking", "Arc consistency"])
            assert.ok((await app.controls()).some(each => each.name === name && each.role === "Table" && Math.min(each.width, each.height) >= 80), name);
    });

    test(`${size}: a lecture and a recording go by touch`, async () => {
        const app = await openOn(screen, `#slide=3&lecture=${LECTURE}`);
        await app.tap("Next");
        await app.isAt(/step=5&.*slide=3/);
        await assertFits(app, screen);
        await app.go(`#slide=4&lecture=${packed(read("tests/saved_runs/version-3.nqueens"))}`);
        await app.says(/“diag” still holds/);
        await app.tap(/^Leave/);
        const before = await app.sentence();
        await app.tap("Step Back");
        await app.until(said => document.getElementById("sentence").textContent !== said, before);
        await assertFits(app, screen);
    });
}

test("a swipe scrolls the steps and the editor, and chooses nothing", async () => {
    const app = await openOn(SCREENS.phone, "#n=8&step=20&panel=steps");
    const rows = async () => (await app.controls()).filter(({ role }) => role === "ListItem").map(({ name }) => name);
    const [first] = await rows();
    await app.swipe(await app.pointOf("Steps", 0.5, 0.8), 0, -150);
    await app.until(name => !globalThis.controls().some(each => each.name === name), first);
    assert.match(await app.address(), /^#n=8&step=20&/);

    const program = Array.from({ length: 200 }, (_, line) => `line${line} = 0\n`).join("");
    await app.openProgram(program);
    await app.swipe(await app.pointOf("Your program", 0.5, 0.8), 0, -200);
    assert.equal(await keyboardMode(app), "none");
    await app.tap("Your program", 0.8, 0.05);
    assert.equal(await keyboardMode(app), "text");
    await app.page.keyboard.type("7");
    await app.until(() => Object.values(localStorage).some(text => /line\d\d+ = 07/.test(text)));
    await app.keeps((await app.drafts()).find(({ text }) => text.replace("07\n", "0\n") === program).text);
    await app.tap("Result");
    assert.equal(await keyboardMode(app), "none");
});

test("with a keyboard over half of a small phone, the editor still has room", async () => {
    const app = await openOn({ ...SCREENS.smallPhone, height: 330 }, "#page=code");
    assert.ok((await app.control("Your program")).height > 100);
});

test("two fingers zoom the tree", ONLY_CHROMIUM, async () => {
    const app = await openOn(SCREENS.phone, "#n=8&mode=all&step=900&panel=tree&tree=bars");
    const [x, y] = await app.pointOf(/^Search tree/);
    const fingers = [await app.page.touchscreen.touchStart(x - 20, y), await app.page.touchscreen.touchStart(x + 20, y)];
    await fingers[1].move(x + 70, y);
    await fingers[1].move(x + 120, y);
    for (const finger of fingers)
        await finger.end();
    await app.tap("Step Forward");
    await app.isAt(/step=901&.*zoom=/);
});

test("every dialog fits a small phone, either way round", async () => {
    const app = await openOn(SCREENS.smallPhone, "#n=6");
    for (const path of [["File", "Share", /^Export as/], ["Teach", /^Add a Slide/], ["Teach", /^Homework/], ["Teach", /^Mark Homework/],
        ["Help", "Keyboard Shortcuts"], ["Help", "About"], ["Run", "Go", /^Go to Step/]]) {
        await app.choose(...path);
        for (const screen of [SCREENS.smallSideways, SCREENS.smallPhone]) {
            await app.page.setViewport(screen);
            await app.until((_, { width, height }) => globalThis.controls().some(each =>
                /^(Cancel|Close)$/.test(each.name) && each.isWhole && each.x + each.width <= width && each.y + each.height <= height), `The way out of ${path} at a width of ${screen.width}`, screen);
        }
        await app.tap(/^(Cancel|Close)$/);
    }
    await app.tap("Step Forward");
    await app.isAt(/^#n=6&step=2&/);
});

test("after a presentation, the app still fills the page", async () => {
    const app = await open("#n=6");
    await app.press("F5");
    await app.control("Slide");
    await app.press("Escape");
    await app.control("Step Forward");
    await app.until(() => !document.fullscreenElement);
    for (const { width, height } of [{ width: 1100, height: 600 }, { width: 1500, height: 900 }]) {
        await app.page.setViewport({ width, height });
        await app.until(bottom => globalThis.controls().some(each => each.name === "Step Forward" && each.isWhole && each.y > bottom - 70), height);
    }
});
