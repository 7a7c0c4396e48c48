// Prints the web version's figures beside their targets.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { App, ROOT, SCREENS, launch, read, serve } from "./driver.js";
import { Monkey } from "./monkey.js";

const server = await serve();
const browser = await launch();
const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const report = (measure, result, most, unit) =>
    console.log(`| ${measure} | ${result.toFixed(1)} ${unit} | ${most} ${unit} | ${result <= most ? "met" : "**missed**"} |`);

/** The times between frames, in milliseconds, while `work` runs. */
async function framesDuring(app, work) {
    await app.page.evaluate(() => {
        const times = window.frameTimes = [];
        const note = time => times.push(time) && window.frameTimes === times && requestAnimationFrame(note);
        requestAnimationFrame(note);
    });
    await work();
    const times = await app.page.evaluate(() => window.frameTimes ?? []);
    return times.slice(1).map((time, index) => time - times[index]);
}

const starts = [];
let app;
for (let visit = 0; visit < 5; ++visit) {
    await app?.page.browserContext().close();
    server.requests.length = 0;
    app = await App.open(await browser.createBrowserContext(), server.site + "#n=8&mode=all", page =>
        page.evaluateOnNewDocument(() => new MutationObserver(() => {
            if (document.getElementById("sentence")?.textContent.includes("8 × 8"))
                requestAnimationFrame(() => { window.boardAt ??= performance.now(); });
        }).observe(document, { subtree: true, childList: true })));
    await app.until(() => window.boardAt);
    starts.push(await app.page.evaluate(() => window.boardAt));
}
const first = server.requests.slice(0, server.requests.findIndex(({ url }) => url.endsWith("service-worker.js")));
report("download before the first board", first.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6, 6, "MB");
report("first board of a first visit, median of five", median(starts), 1000, "ms");

await app.until(() => navigator.serviceWorker.controller);
async function timePlay(played, where) {
    await played.press("= = = = = = Space");
    const frames = await framesDuring(played, () => played.isAt(/step=\d{3}/));
    report(`mean frame in play, n = 8, ${where}`, frames.reduce((sum, time) => sum + time) / frames.length, 17, "ms");
    await played.press("Space");
}
await timePlay(app, "1366 × 768");
for (const panel of ["code", "none", "tree"]) {
    const phone = await App.open(await browser.createBrowserContext(), `${server.site}#n=8&mode=all&panel=${panel}`,
        page => page.setViewport({ ...SCREENS.phone, deviceScaleFactor: 3, isMobile: true }));
    await timePlay(phone, `390 × 844 at three pixels to one, panel: ${panel}`);
    await phone.page.browserContext().close();
}

const pauses = [];
for (const seed of [11, 12, 13]) {
    const played = await App.open(await browser.createBrowserContext(), server.site, page => page.setViewport(SCREENS.phone));
    const monkey = new Monkey(played, seed);
    for (let action = 0; action < 150; ++action) {
        // A reload forgets the frames, so loading the app is not counted.
        pauses.push(...await framesDuring(played, async () => {
            await delay(20);
            await monkey.act();
            await delay(60);
        }));
        await monkey.checkKeys();
    }
    await played.page.browserContext().close();
}
report("the longest frame in 450 actions of the monkey", Math.max(...pauses), 200, "ms");
await app.page.bringToFront();

const totals = readFileSync(ROOT + "tests/reference/totals-all.tsv", "utf8").split("\n").map(line => line.split("\t"));
for (const [n, most] of [[14, 500], [16, 15_000]]) {
    const [, steps, , , solutions] = totals.find(row => row[0] === String(n));
    const start = performance.now();
    const frames = await framesDuring(app, async () => {
        await app.go(`#n=${n}&mode=all&step=${steps}`);
        await app.says(new RegExp(`found ${Number(solutions).toLocaleString("en")} `));
    });
    report(`all of n = ${n} measured, and its last step shown`, performance.now() - start, most, "ms");
    report("the longest frame meanwhile", Math.max(...frames), 100, "ms");
}

const children = parent => execFileSync("sh", ["-c", `cat /proc/${parent}/task/*/children`], { encoding: "utf8" })
    .split(" ").filter(Boolean).flatMap(child => [child, ...children(child)]);
const peaks = children(browser.process().pid).filter(id => readFileSync(`/proc/${id}/cmdline`, "utf8").includes("renderer"))
    .map(id => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024);
report("peak memory of the page's process", Math.max(...peaks), 500, "MB");

/** From Esc to the word that it has stopped, in milliseconds. */
async function timeToStop() {
    const start = performance.now();
    await app.press("Escape");
    await app.says(/^Stopped/);
    return performance.now() - start;
}

const search = read("tests/app/programs/students/sets.txt");
await app.pasteProgram(search);
await app.press("Control+Enter");
await app.says(/result is right/);
const long = Array.from({ length: 5000 }, (_, i) => `def f${i}(n):\n    return f${i + 1}(n)\n`).join("") + search;
for (const [name, text, verdict] of [
    ["a program that prints for ever", read("tests/app/programs/samples/prints-for-ever.py"), /does not come to an end/],
    ["a program of 10,000 lines", long, /result is right/],
]) {
    await app.pasteProgram(text);
    const start = performance.now();
    const frames = await framesDuring(app, async () => {
        await app.press("Control+Enter");
        await app.says(verdict);
    });
    const whole = performance.now() - start;
    report(`the verdict on ${name}`, whole, 10_000, "ms");
    report("the longest frame meanwhile", Math.max(...frames), 1000, "ms");
    const stops = [];
    for (const share of [0.05, 0.2, 0.4]) {
        await app.press("Control+Enter");
        await delay(share * whole);
        stops.push(await timeToStop());
    }
    report("stopping it, at worst of three moments", Math.max(...stops), 1000, "ms");
}
await browser.close();
server.close();
