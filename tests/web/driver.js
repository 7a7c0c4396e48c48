// A real browser on the built site, which a plain server offers under a path of its own.
import { execFileSync } from "node:child_process";
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname } from "node:path";
import { afterEach, beforeEach } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BROWSER = process.env.NQ_BROWSER ?? "chromium";
const PATH = "/course/week%203/";
const TYPES = { ".html": "text/html", ".htm": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export const ONLY_CHROMIUM = { skip: BROWSER.includes("firefox") && "Puppeteer can do this only in Chromium" };
export const SCREENS = {
    smallPhone: { width: 360, height: 600, hasTouch: true },
    phone: { width: 390, height: 844, hasTouch: true },
    sideways: { width: 844, height: 390, hasTouch: true },
    smallSideways: { width: 600, height: 360, hasTouch: true },
    tablet: { width: 820, height: 1100, hasTouch: true },
    laptop: { width: 1366, height: 768, hasTouch: true },
};
export const read = path => readFileSync(ROOT + path, "utf8");
export const packed = text => deflateSync(text).toString("base64url");

/** `pages` are served beside the site, by their paths. With `dropsHtml` it redirects x.html to x, as some hosts do. */
export async function serve(pages = {}, { dropsHtml = false } = {}) {
    const requests = [];
    const server = createServer(({ url }, response) => {
        if (dropsHtml && url.endsWith(".html"))
            return response.writeHead(308, { Location: url.replace(/(index)?\.html$/, "") }).end();
        const named = `${ROOT}build-web/site/${url.slice(PATH.length) || "index.html"}`;
        const file = dropsHtml && existsSync(named + ".html") ? named + ".html" : named;
        const isFile = url.startsWith(PATH) && existsSync(file);
        requests.push({ url, bytes: isFile ? statSync(file).size : 0 });
        response.writeHead(isFile || pages[url] ? 200 : 404, { "Content-Type": TYPES[extname(isFile ? file : url)] ?? "application/octet-stream" });
        isFile ? createReadStream(file).pipe(response) : response.end(pages[url]);
    });
    await new Promise(listening => server.listen(0, "127.0.0.1", listening));
    const { port } = server.address();
    const close = () => server.close().closeAllConnections();
    return { site: `http://localhost:${port}${PATH}`, port, requests, close };
}

export function launch() {
    const isFirefox = BROWSER.includes("firefox");
    return puppeteer.launch({
        browser: isFirefox ? "firefox" : "chrome",
        executablePath: execFileSync("which", [BROWSER], { encoding: "utf8" }).trim(),
        args: isFirefox ? [] : ["--disable-gpu", "--disable-component-update", ...process.getuid() === 0 ? ["--no-sandbox"] : []],
        defaultViewport: { width: 1366, height: 768 },
    });
}

/** Gives each test a browser and a server of its own. */
export function withBrowser(...serving) {
    const now = { open: (fragment = "", prepare) => App.open(now.context, now.server.site + fragment, prepare) };
    beforeEach(async () => {
        now.browser = await launch();
        now.server = await serve(...serving);
        now.folder = mkdtempSync(`${tmpdir()}/nqueens-`);
        now.context = await now.browser.createBrowserContext(
            ONLY_CHROMIUM.skip ? {} : { downloadBehavior: { policy: "allow", downloadPath: now.folder } });
    });
    afterEach(async () => {
        now.server.close();
        await now.browser.close();
        rmSync(now.folder, { recursive: true });
    });
    /** Waits for a download, and returns its path. */
    now.downloaded = async (app, name) => {
        await app.page.exposeFunction("hasArrived", () => existsSync(`${now.folder}/${name}`));
        await app.until(() => globalThis.hasArrived());
        await app.page.removeExposedFunction("hasArrived");
        return `${now.folder}/${name}`;
    };
    return now;
}

/** The app in one tab. It is seen as a person without sight would: by its address, its sentence and the names of its controls. */
export class App {
    static async open(context, address, prepare = async () => {}) {
        const app = new App();
        app.page = app.frame = await context.newPage();
        app.errors = [];
        app.page.on("pageerror", error => app.errors.push(error));
        await prepare(app.page);
        await app.page.goto(address);
        return app.started();
    }

    /** In the first frame of the page at that address. */
    static async openEmbedded(context, address, prepare = async () => {}) {
        const app = new App();
        app.page = await context.newPage();
        await prepare(app.page);
        await app.page.goto(address);
        app.holder = await app.page.$("iframe");
        app.frame = await app.holder.contentFrame();
        return app.started();
    }

    async started() {
        await this.until(() => document.getElementById("loading")?.style.display === "none" && location.hash !== "");
        return this;
    }

    async until(condition, ...values) {
        try {
            await this.frame.waitForFunction(condition, { polling: 10, timeout: Number(process.env.NQ_PATIENCE ?? 60_000) }, ...values);
        } catch (error) {
            const [top, ...rest] = await this.frame.evaluate(() => globalThis.controls?.() ?? []);
            const focus = `${JSON.stringify(top)} has the focus on “${rest.find(each => each.hasFocus)?.name}”`;
            throw new Error(`${values} never came. ${focus}. It says “${await this.sentence()}” at ${await this.address()}. ${this.errors}`, { cause: error });
        }
    }

    sentence() {
        return this.frame.evaluate(() => document.getElementById("sentence").textContent);
    }

    address() {
        return this.frame.evaluate(() => location.hash);
    }

    says(pattern) {
        return this.until(source => new RegExp(source).test(document.getElementById("sentence").textContent), pattern.source);
    }

    isAt(pattern) {
        return this.until(source => new RegExp(source).test(location.hash), pattern.source);
    }

    go(fragment) {
        return this.frame.evaluate(hash => { location.hash = hash; }, fragment);
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    /** Those of the menu or the dialog that is on top, or else of the window. */
    controls() {
        return this.frame.evaluate(() => globalThis.controls());
    }

    /** Waits until a control of that name, or of that {name, role}, is on screen, and has stopped moving. */
    async control(wanted) {
        const { name = wanted, role = "" } = wanted;
        const source = name.source ?? `^${name.replace(/[.*+?()[\]]/g, "\\$&")}$`;
        await this.until((pattern, kind) => {
            const found = globalThis.controls().findLast(each => each.isEnabled && each.role.includes(kind) && new RegExp(pattern).test(each.name));
            const place = found && JSON.stringify([pattern, found.x, found.y, found.width, found.height]);
            const isStill = found && place === globalThis.lastPlace;
            [globalThis.lastPlace, globalThis.lastFound] = [isStill ? "" : place, found];
            return isStill;
        }, source, role);
        return this.frame.evaluate(() => globalThis.lastFound);
    }

    /** A point of a control, by the shares of its width and its height. */
    async pointOf(name, across = 0.5, down = 0.5) {
        const { x, y, width, height } = await this.control(name);
        const corner = await this.holder?.evaluate(frame => frame.getBoundingClientRect().toJSON()) ?? { x: 0, y: 0 };
        return [Math.round(corner.x + x + width * across), Math.round(corner.y + y + height * down)];
    }

    async tap(name, across, down) {
        await this.page.touchscreen.tap(...await this.pointOf(name, across, down));
    }

    async click(name, options) {
        await this.page.mouse.click(...await this.pointOf(name), options);
    }

    /** Taps its way through the menus, from the menu bar or from the button that stands for it. */
    async choose(...names) {
        if ((await this.controls()).some(({ name }) => name === "Menu"))
            await this.tap("Menu");
        for (const name of names)
            await this.tap(name);
    }

    /** One finger, from a point by some pixels. */
    async swipe([x, y], across, down) {
        const finger = await this.page.touchscreen.touchStart(x, y);
        for (const share of [0.25, 0.5, 0.75, 0.99, 1])
            await finger.move(x + across * share, y + down * share);
        await finger.end();
    }

    /** As in "ArrowRight Control+Enter". */
    async press(keys) {
        for (const chord of keys.split(" ")) {
            const names = chord.replace("Space", " ").split("+");
            for (const name of names)
                await this.page.keyboard.down(name);
            for (const name of names.reverse())
                await this.page.keyboard.up(name);
        }
    }

    /** Through Open and the browser's chooser. */
    async openFile(path) {
        const chooser = this.page.waitForFileChooser();
        // Puppeteer listens for the chooser only after a round trip to the page.
        await this.address();
        await this.press("Control+o");
        await (await chooser).accept([path]);
    }

    /** As another application would fill it. */
    async setClipboard(text) {
        await this.page.browserContext().overridePermissions(new URL(this.page.url()).origin,
            ["clipboard-read", "clipboard-sanitized-write"]);
        await this.page.evaluate(wanted => navigator.clipboard.writeText(wanted), text);
    }

    /** Over all that the editor holds, with the keys that a person would use. */
    async pasteProgram(text) {
        await this.setClipboard(text);
        await this.press("Control+2");
        await this.click("Your program");
        await this.press("Control+a Control+v");
        await this.keeps(text);
    }

    /** The drafts in the browser's storage, or with `folder` their earlier versions. */
    drafts(folder = "") {
        return this.page.evaluate(source => Object.keys(localStorage).filter(key => new RegExp(source).test(key))
            .map(key => JSON.parse(localStorage[key])), `^nqueens/drafts/\\w+${folder && `\\.${folder}/\\w+`}\\.json$`);
    }

    keeps(text) {
        return this.until(wanted => Object.keys(localStorage).some(key =>
            /^nqueens\/drafts\/\w+\.json$/.test(key) && JSON.parse(localStorage[key]).text === wanted), text);
    }

    async openProgram(text, language = "python") {
        await this.go(`#page=code&lang=${language}&program=${packed(text)}`);
        await this.isAt(new RegExp(`^#page=code&lang=${language}($|&lecture=)`));
    }

    /** The titles of the slides in the address. */
    async slides() {
        const lecture = new URLSearchParams((await this.address()).slice(1)).get("lecture");
        return lecture ? JSON.parse(inflateSync(Buffer.from(lecture, "base64url"))).slides.map(({ title }) => title) : [];
    }

    async addSlide(title, number) {
        await this.press("Control+b");
        await this.page.keyboard.type(title + "\n");
        await this.isAt(new RegExp(`slide=${number}`));
    }

    /** Waits until a control's name or value holds such a text. */
    shows(pattern) {
        return this.until(source => globalThis.controls().some(({ name, value }) => new RegExp(source, "m").test(`${name}\n${value}`)), pattern.source);
    }

    stored() {
        return this.page.evaluate(() => Object.values(localStorage).join("\n"));
    }
}
