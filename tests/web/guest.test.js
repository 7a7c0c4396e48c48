// Keys, the clipboard, fonts and storage, alone and inside a course's page of another origin.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { App, ONLY_CHROMIUM, ROOT, SCREENS, packed, read, withBrowser } from "./driver.js";

const COURSE = `<input id=before><div style="height: 900px"></div><iframe width=1100 height=700 style="border: 0" allow="clipboard-write 'none'"></iframe>
    <input id=after><div style="height: 3000px"></div>
    <script>document.querySelector("iframe").src = "http://127.0.0.1:" + location.port + "/course/week%203/" + location.hash; before.focus();</script>`;
const now = withBrowser({ "/course.htm": COURSE }, { dropsHtml: true });
const { open } = now;
const embed = (fragment, prepare) => App.openEmbedded(now.context, `http://localhost:${now.server.port}/course.htm${fragment}`, prepare);
const scrolled = app => app.page.evaluate(() => scrollY);
const focused = app => app.page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

async function bringIntoView(app) {
    await app.page.evaluate(() => scrollTo(0, 900));
    await app.frame.evaluate(() => new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted))));
}

test("keys work after a pop-up, a drop-down list and a dialog", async () => {
    const app = await open("#n=6");
    for (const [step, name] of ["Row 2, column 2", "Strategy", "Help", "Python, sets"].entries()) {
        await app.click(name);
        await app.press(name === "Help" ? "Escape Escape ArrowRight" : "Escape ArrowRight");
        await app.isAt(new RegExp(`^#n=6&step=${step + 2}&`));
    }
    await app.press("F1");
    await app.click("Close");
    await app.press("ArrowRight");
    await app.isAt(/^#n=6&step=6&/);
});

test("several bad links in a row lock nothing", async () => {
    const app = await open("#n=6");
    for (const link of ["#n=99", "#mode=some", "#n=0"]) {
        await app.go(link);
        await app.isAt(/^#n=6&/);
    }
    for (let closed = 0; closed < 3; ++closed)
        await (closed === 1 ? app.press("Enter") : app.click("OK"));
    await app.press("ArrowRight");
    await app.isAt(/^#n=6&step=2&/);
});

test("Undo takes back what was typed in one go; Alt+N and Esc, Tab do without the browser's keys", async () => {
    const app = await open();
    await app.openProgram("x = 1\n");
    await app.click("Your program");
    await app.page.keyboard.type("total");
    await app.keeps("x = 1\ntotal");
    await app.press("Control+z");
    await app.keeps("x = 1\n");
    await app.press("Escape Tab");
    assert.equal((await app.control("Your program")).hasFocus, false);
    await app.press("Alt+n");
    await app.until(() => globalThis.controls().some(({ name, value }) => name === "Your program" && value === ""));
    await app.keeps("x = 1\n");
});

test("embedded, it leaves the focus and the page where they are, and lets Tab through", async () => {
    const app = await embed("#n=8&mode=all&step=983");
    await app.says(/^Solution 1:/);
    assert.deepEqual([await focused(app), await scrolled(app)], ["before", 0]);
    for (const [keys, beyond] of [["Tab", "after"], ["Shift+Tab", "before"]]) {
        let presses = 0;
        do
            await app.press(keys);
        while (await focused(app) !== beyond && ++presses < 60);
        assert.ok(presses > 10 && presses < 60, `${presses} presses of ${keys}`);
    }
});

test("embedded, the wheel scrolls the course's page, until the person uses a list", async () => {
    const app = await embed("#n=8&step=20&panel=steps");
    await bringIntoView(app);
    const turnWheel = async name => {
        const before = await scrolled(app);
        await app.page.mouse.move(...await app.pointOf(name));
        await app.page.mouse.wheel({ deltaY: 60 });
        return before;
    };
    await app.page.waitForFunction(before => scrollY >= before + 59, {}, await turnWheel("Steps"));
    await app.click("Step Forward");
    await app.page.waitForFunction(before => scrollY >= before + 59, {}, await turnWheel("Board"));
    const [first] = (await app.controls()).filter(({ role }) => role === "ListItem");
    const before = await turnWheel("Steps");
    await app.until(name => !globalThis.controls().some(each => each.name === name), first.name);
    assert.equal(await scrolled(app), before);
});

test("embedded, a tap works and a swipe on the board scrolls the course's page", ONLY_CHROMIUM, async () => {
    const app = await embed("#n=8", page => page.setViewport(SCREENS.laptop));
    await bringIntoView(app);
    await app.tap("Step Forward");
    await app.isAt(/^#n=8&step=2&/);
    await app.swipe(await app.pointOf("Board"), 0, -150);
    await app.page.waitForFunction(() => scrollY > 950);
});

test("a link that the browser will not copy is shown", async () => {
    const app = await embed("#n=6&step=3");
    await bringIntoView(app);
    if (ONLY_CHROMIUM.skip)
        await app.frame.evaluate(() => { navigator.clipboard.writeText = () => Promise.reject(new Error("refused")); });
    await app.click("Step Forward");
    await app.press("Control+k");
    await app.until(() => /#n=6&step=4&/.test(document.querySelector("dialog[open] textarea")?.value));
    assert.ok(!(await app.controls()).some(({ value }) => value.includes("Copied")));
    await app.press("Escape");
    await app.until(() => !document.querySelector("dialog[open]"));
    await app.press("ArrowRight");
    await app.isAt(/^#n=6&step=5&/);
});

test("a copied link is on the clipboard, and a long one comes with a warning", ONLY_CHROMIUM, async () => {
    const app = await open("#n=6");
    await app.setClipboard("");
    await app.press("Control+k");
    await app.shows(/^Copied a link to what/);
    await app.isAt(/lang=/);
    assert.equal(await app.page.evaluate(() => navigator.clipboard.readText()), now.server.site + await app.address());
    await app.go(`#lecture=${packed(read("tests/saved_runs/version-3.nqueens"))}`);
    await app.isAt(/lecture=/);
    await app.press("Control+Shift+k");
    await app.shows(/Copied a link of [\d,]{5,} characters. A chat or a mail/);
});

test("messages name no folder, and no download replaces another", ONLY_CHROMIUM, async () => {
    const app = await open("#n=6");
    writeFileSync(`${now.folder}/broken.nqueens`, "{");
    await app.openFile(`${now.folder}/broken.nqueens`);
    await app.shows(/^Cannot open broken.nqueens\./);
    await app.press("Enter Control+s");
    await app.page.keyboard.type("broken\n");
    await app.shows(/^Saved broken.nqueens\./);
    await app.page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("full"); }; });
    await app.openProgram("mine = 1");
    await app.shows(/will not survive a restart. Cannot write the browser's storage/);
});

test("other scripts get their fonts when a text needs them, on screen and in a PDF", ONLY_CHROMIUM, async () => {
    const fonts = () => [...new Set(now.server.requests.map(({ url }) => url.split("fonts/")[1]).filter(Boolean))].sort();
    const app = await open("#n=4");
    assert.deepEqual(fonts(), []);
    const fetched = app.page.waitForResponse(response => response.url().endsWith("Thai.ttf"));
    await app.openProgram("# ราชินี\n");
    await fetched;
    assert.deepEqual(fonts(), ["Thai.ttf"]);
    const lecture = JSON.parse(read("resources/lectures/example.nqueens"));
    lecture.slides = lecture.slides.slice(0, 2);
    lecture.slides[1].title = "皇后 クイーン 여왕 रानी";
    await app.go(`#slide=1&lecture=${packed(JSON.stringify(lecture))}`);
    await app.isAt(/lecture=/);
    await app.press("Control+e Enter Enter");
    const pdf = await now.downloaded(app, "queens-6.pdf");
    assert.deepEqual(fonts(), ["Devanagari.ttf", "Han.ttf", "Thai.ttf"]);
    assert.match(execFileSync("pdffonts", [pdf], { encoding: "utf8" }), /WenQuanYi[^]*Devanagari|Devanagari[^]*WenQuanYi/);
    assert.match(execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" }), /皇后\s*クイーン\s*여왕/);
});

for (const isKept of [true, false]) {
    test(`where the browser ${isKept ? "keeps" : "may delete"} its storage, a person who writes is ${isKept ? "not " : ""}warned`, async () => {
        const app = await open("#page=code", page => page.evaluateOnNewDocument(answer => {
            StorageManager.prototype.persist = async () => {
                globalThis.wasAsked = true;
                return answer;
            };
        }, isKept));
        const isWarned = () => app.page.evaluate(() => !document.getElementById("storage-warning").hidden);
        assert.equal(await isWarned(), false);
        await app.click("Your program");
        await app.page.keyboard.type("mine = 1");
        await app.until(() => globalThis.wasAsked);
        assert.equal(await isWarned(), !isKept);
        if (!isKept)
            await app.page.click("#storage-warning button");
        await app.page.keyboard.type("2");
        await app.keeps("mine = 12");
        assert.equal(await isWarned(), false);
    });
}

test("on a host that drops .html, every page opens again, and offline", async () => {
    const app = await open();
    await app.until(() => navigator.serviceWorker.controller);
    now.server.close();
    for (const [name, title] of [["licences.html", "Licences and source"], ["licences", "Licences and source"], ["index.html", "N-Queens visualizer"]]) {
        await app.page.goto(now.server.site + name);
        assert.equal(await app.page.title(), title);
    }
    await app.started();
});

test("no file of the site is too large for a common host", () => {
    const site = ROOT + "build-web/site/";
    assert.deepEqual(readdirSync(site, { recursive: true }).filter(name => statSync(site + name).size > 25e6), []);
});
