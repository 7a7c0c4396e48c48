// The web version from end to end. `.ci/run web` builds it and runs this.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ONLY_CHROMIUM, ROOT, packed, read, withBrowser } from "./driver.js";

const LECTURE = "resources/lectures/example.nqueens";
const now = withBrowser({ "/course.html": "<h1>Week 3</h1>" });
const { open } = now;

test("keys change n and the mode, step and play; Back and reload follow the address", async () => {
    const app = await open();
    await app.says(/empty 4 × 4 board/);
    await app.press("]");
    await app.isAt(/^#n=5&lang=python&style=sets$/);
    await app.press("ArrowRight ArrowRight ArrowLeft");
    await app.isAt(/^#n=5&step=2&lang=python&style=sets$/);
    await app.says(/Place a queen on row 0, column 0/);
    await app.press("a");
    await app.isAt(/^#n=5&mode=all&lang=python&style=sets$/);
    await app.press("Space");
    await app.isAt(/step=4/);
    await app.press("Space");
    await app.page.evaluate(() => history.back());
    await app.isAt(/^#n=5&step=2&lang=python&style=sets$/);
    await app.reload();
    await app.says(/Place a queen on row 0, column 0/);
    assert.deepEqual(app.errors, []);
    assert.deepEqual(now.server.requests.filter(({ url, bytes }) => bytes === 0 || url.includes("pyodide")), []);
});

test("the steps are those of the reference", async () => {
    const app = await open();
    const words = { place: "Place a queen on", reject: "attacks", remove: "emove the queen from" };
    for (const [file, run] of [["trace-all-4", "n=4&mode=all"], ["samples-all-12", "n=12&mode=all"],
        ["samples-first-30", "n=30"], ["samples-all-16", "n=16&mode=all"]]) {
        for (const line of read(`tests/reference/${file}.jsonl`).trim().split("\n").slice(0, 20)) {
            const { step, kind, row, col, solutions } = JSON.parse(line);
            const square = `${words[kind]} row ${row}, column ${col}\\b`;
            await app.go(`#${run}&step=${step}`);
            await app.says(new RegExp({
                start: "^Start",
                solution: `^Solution ${solutions}:|^Solved`,
                done: `^Done: the search found ${solutions.toLocaleString("en")} `,
            }[kind] ?? square));
        }
    }
});

test("a bad link changes nothing, and the app goes on", async () => {
    const app = await open("#n=6&step=2");
    await app.go("#n=99");
    await app.isAt(/^#n=6&step=2&lang=python&style=sets$/);
    await app.press("Enter ArrowRight");
    await app.isAt(/^#n=6&step=3&lang=python&style=sets$/);
});

test("a button's menu works, and a drag does not freeze the page", async () => {
    const app = await open("#n=6");
    await app.click("Python, sets");
    await app.press("ArrowDown Enter");
    await app.isAt(/style=scan$/);
    await app.openProgram("some = 'text to drag'\n");
    const { x, y } = await app.control("Your program");
    await app.page.mouse.click(x + 90, y + 12, { count: 2 });
    await app.page.mouse.down();
    await app.page.mouse.move(x + 290, y + 160, { steps: 5 });
    await app.page.mouse.up();
    await app.go("#n=5&step=2");
    await app.says(/^Place a queen/);
});

test("unsaved slides are offered after a reload, and Enter recovers them", async () => {
    const app = await open("#n=6");
    await app.press("Control+b Enter");
    await app.isAt(/lecture=/);
    await app.page.close();
    const later = await open();
    await later.press("Enter");
    await later.isAt(/lecture=/);
});

test("a lecture opens from a link, and is presented", async () => {
    const app = await open(`#slide=3&lecture=${packed(read(LECTURE))}`);
    await app.isAt(/strategy=brute-force&step=4&lang=python&style=sets&panel=none&split-if-room=0&slide=3/);
    await app.press("Shift+F5 ArrowRight");
    await app.isAt(/step=5&lang=python&style=sets&panel=none&split-if-room=0&slide=3/);
    await app.press("Control+PageDown");
    await app.isAt(/page=race.*slide=4/);
    await app.reload();
    await app.isAt(/page=race.*slide=4/);
});

test("a file opens through the chooser, and saving downloads one", ONLY_CHROMIUM, async () => {
    const app = await open();
    await app.openFile(ROOT + LECTURE);
    await app.isAt(/lecture=/);
    const downloaded = async name => readFileSync(await now.downloaded(app, name), "latin1");
    await app.press("Control+s");
    assert.equal(JSON.parse(await downloaded("example.nqueens")).slides.length, JSON.parse(read(LECTURE)).slides.length);
    await app.press("Control+e Enter Enter");
    assert.match(await downloaded("example.pdf"), /^%PDF/);
});

test("a dropped program becomes a draft", async () => {
    const app = await open();
    await app.page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["dropped = 1"], "mine.py"));
        document.body.dispatchEvent(Object.defineProperty(new Event("drop", { bubbles: true }), "dataTransfer", { value: dataTransfer }));
    });
    await app.isAt(/page=code/);
    await app.until(() => Object.values(localStorage).join().includes("dropped = 1"));
});

test("settings and drafts outlast a reload, and two tabs keep both their texts", async () => {
    const first = await open("#n=7");
    await first.openProgram("shared = 1\n");
    const second = await open("#page=code");
    const type = async (app, text) => {
        await app.page.bringToFront();
        await app.press("Control+a");
        await app.page.keyboard.type(text);
        await app.until(wanted => Object.values(localStorage).join().includes(wanted), text);
    };
    await type(first, "first");
    await type(second, "second");
    await first.page.close();
    await second.reload();
    assert.match(await second.stored(), /"first"/);
    assert.match(await second.stored(), /"second"/);
    await second.page.close();
    const later = await open();
    await later.isAt(/^#page=code&lang=python$/);
    await later.press("Control+1");
    await later.isAt(/^#n=7&lang=python&style=sets$/);
});

test("Python is led to its line, an endless program is stopped, and then it all works offline", async () => {
    const app = await open();
    await app.until(() => navigator.serviceWorker.controller);
    await app.openProgram("while True:\n    pass\n");
    await app.says(/^See where/);
    assert.ok(!now.server.requests.some(({ url }) => url.includes("pyodide")));
    await app.press("Control+Enter");
    await app.until(() => document.querySelector("iframe"));
    await app.press("Escape");
    await app.says(/^Stopped/);
    await app.until(() => !document.querySelector("iframe"));

    now.server.close();
    await app.reload();
    await app.openProgram(read("tests/app/programs/samples/helper-walk.py"));
    await app.press("Control+Enter");
    await app.says(/The loop on line 5 read \(1, 2\), and stopped/);
});

test("pasted programs get the verdicts of the desktop", ONLY_CHROMIUM, async () => {
    const app = await open();
    const sets = read("tests/app/programs/students/sets.txt");
    const script = read("tests/app/programs/samples/first-outside.js");
    const lines = `const reader = require("readline").createInterface({ input: process.stdin });
        reader.on("line", n => console.log("Queens:", [1, 0, 0, 2, 10, 4, 40, 92][n - 1]));`;
    for (const [text, language, verdict] of [
        [sets, "py", /result is right/],
        [sets.replace("r == n:", "r == n"), "py", /fails on line 7.*SyntaxError/],
        [sets.replace("board[r][c] = \"Q\"", "grid[r][c] = \"Q\""), "py", /fails on line 14.*NameError/],
        [read("tests/app/programs/samples/count-overwritten.py"), "py", /reaches 2 solutions, but its result is wrong/],
        [sets.replace("for c in range(n):", "while (c := 0) < n:"), "py", /loop on line 10 does not come to an end/],
        [sets.replace('board[r][c] = "Q"', 'board[c][c] = "Q"'), "py", /A change at or near line 14 makes all/],
        [script, "js", /was let through, but the queen/],
        [script.replace("used.add(col)", "used.ad(col)"), "js", /fails on line 2.*not a function/],
        [script.replace("let ways = 0", "let ways = = 0"), "js", /fails on line 4.*SyntaxError/],
        [lines, "js", /result is right/],
        [`require("fs").readSync(0);\n${script}`, "js", /[Nn]o verdict/],
        ["int totalNQueens(int n) { return 0; }", "c", /could not be tried/],
        [read("tests/app/programs/samples/prints-for-ever.py"), "py", /loop on line 4 does not come to an end/],
    ]) {
        await app.pasteProgram(text);
        assert.equal((await app.drafts()).find(draft => draft.text === text).language, language);
        await app.press("Control+Enter");
        await app.says(verdict);
    }
    assert.deepEqual(app.errors, []);
});

test("Python starts afresh in each run, and Node's usual ways of reading work", async () => {
    const app = await open("#page=code");
    for (const name of readdirSync(ROOT + "tests/web/programs")) {
        const language = name.endsWith(".py") ? "python" : "javascript";
        await app.go(`#page=code&lang=${language}&program=${packed(read("tests/web/programs/" + name))}`);
        await app.says(/^See where/);
        await app.press("Control+Enter");
        await app.says(name === "sleeps.py" ? /[Nn]o verdict/ : /result is right/);
    }
    assert.deepEqual(app.errors, []);
});

test("a challenge is accepted, and that outlasts a reload", async () => {
    const app = await open("#page=code");
    await app.click("Start in Python");
    await app.until(() => Object.values(localStorage).join().includes("placeQueens"));
    await app.press("Control+Enter");
    await app.says(/^This is only the skeleton/);
    await app.click("Your program");
    await app.press("Control+a");
    await app.page.keyboard.type("def placeQueens(n): print(next((list(p) for p in permutations(range(n)) if " +
        "len({p[r] - r for r in p}) == len({p[r] + r for r in p}) == n), []))");
    await app.press("Control+Enter");
    await app.says(/result is right/);
    await app.reload();
    await app.until(() => "nqueens/progress/one-solution.accepted" in localStorage);
});

test("a built-in task is judged and recorded, and a saved recording plays as a slide", async () => {
    const app = await open(`#slide=4&lecture=${packed(read("tests/saved_runs/version-3.nqueens"))}`);
    await app.says(/“diag” still holds/);
    assert.equal(await app.page.$("iframe"), null);
    await app.press("Escape");
    for (const language of ["python", "javascript"]) {
        await app.go(`#page=code&lang=${language}&program=${packed(read(`resources/examples/subsets.${language}.txt`))}`);
        await app.says(/^See where/);
        await app.press("Control+Enter");
        await app.says(/^The result is right/);
        await app.press("ArrowRight ArrowRight ArrowRight");
        await app.says(/^Line \d/);
    }
    assert.deepEqual(app.errors, []);
});

test("a page that comes out from under a slide is announced", async () => {
    const app = await open(`#slide=4&lecture=${packed(read("tests/saved_runs/version-3.nqueens"))}`);
    await app.says(/“diag” still holds/);
    await app.go(`#page=code&lang=python&program=${packed("mine = 1")}`);
    await app.says(/^See where/);
});

test("a program reaches neither our test's server nor the page's storage", async () => {
    const app = await open();
    // The same attempts, from a worker of the page itself, show that they can succeed.
    const attempts = `const tried = async deed => { try { await deed(); return "yes"; } catch { return "no"; } };
        const address = "http://localhost:${now.server.port}/course.html";
        const attempts = async () => [
            await tried(() => fetch(address, { mode: "no-cors" })),
            await tried(() => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); }),
            await tried(() => indexedDB.open("any")),
            await tried(() => caches.keys())].join(" ");`;
    const asked = () => now.server.requests.filter(({ url }) => url === "/course.html").length;
    await app.openProgram(`${attempts}\nasync function totalNQueens(n) { setTimeout(() => {}, 2000); throw new Error(await attempts()); }`, "javascript");
    await app.press("Control+Enter");
    await app.says(/Error: no no no no/);
    assert.equal(asked(), 0);
    assert.equal(await app.page.evaluate(text => new Promise(answer => {
        new Worker(URL.createObjectURL(new Blob([`${text} attempts().then(postMessage);`]))).onmessage = ({ data }) => answer(data);
    }), attempts), "yes yes yes yes");
    assert.ok(asked() > 0);
});

test("a browser that cannot run it is told why", async () => {
    const page = await now.context.newPage();
    await page.evaluateOnNewDocument(() => { delete WebAssembly.Suspending; });
    await page.goto(now.server.site);
    await page.waitForFunction(() => document.getElementById("problem").textContent.includes("JSPI"));
    assert.ok(!now.server.requests.some(({ url }) => url.includes("wasm")));
});
