// Usage: node_recorder.js PROGRAM N ENTRY run|record. ENTRY may be empty.
"use strict";
const fs = require("fs");
const inspector = require("inspector");
const vm = require("vm");

const [program, size, entry, job] = process.argv.slice(2);
const mostItems = 100;
const lent = ["require", "module", "exports", "prompt", "alert"];
const identities = new WeakMap();
let identitiesGiven = 0;

/** @param {unknown} value */
function isContainer(value) {
    return Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
}

/** @param {*} value @param {number} depth */
function encode(value, depth = 0) {
    if (Number.isSafeInteger(value) || typeof value === "boolean") return value;
    if (typeof value === "string") return value.slice(0, mostItems);
    if (typeof value === "function") return { word: "<function>" };
    if (value === null || typeof value !== "object") return { word: String(value) };
    if (depth > 3) return { word: "…" };
    if (!identities.has(value)) identities.set(value, ++identitiesGiven);
    const isMap = value instanceof Map || !isContainer(value);
    const all = isContainer(value) ? Array.from(value) : Object.entries(value);
    const items = isMap ? all.slice(0, mostItems).flat() : all.slice(0, mostItems);
    const kind = isMap ? "map" : value instanceof Set ? "set" : "list";
    return { [kind]: items.map(item => encode(item, depth + 1)), id: identities.get(value) };
}

class Recorder {
    constructor() {
        this.stream = fs.openSync("recording", "w");
        this.session = new inspector.Session();
        this.stack = [];
        this.calls = 0;
        this.seen = new Map();
        this.session.connect();
        this.session.on("Debugger.scriptParsed", ({ params }) => {
            if (params.url.endsWith("program.js")) this.script = params.scriptId;
        });
        this.session.on("Debugger.paused", ({ params }) => this.stop(params.callFrames));
        this.ask("Debugger.enable", {});
        const write = process.stdout.write.bind(process.stdout);
        process.stdout.write = (text, ...rest) => {
            this.emit("output", String(text));
            return write(text, ...rest);
        };
    }

    /** In the same thread, the inspector answers at once. */
    ask(method, parameters) {
        let answer;
        this.session.post(method, parameters, (error, result) => { answer = result; });
        return answer;
    }

    /** The value behind the inspector's description of it. */
    real(remote) {
        if (!remote.objectId) return remote.value;
        this.ask("Runtime.callFunctionOn", {
            objectId: remote.objectId, functionDeclaration: "function () { process.fetched = this; }"
        });
        return process.fetched;
    }

    emit(...event) {
        fs.writeSync(this.stream, JSON.stringify(event) + "\n");
    }

    breakEverywhere() {
        const start = { scriptId: this.script, lineNumber: 0 };
        for (const location of this.ask("Debugger.getPossibleBreakpoints", { start }).locations)
            this.ask("Debugger.setBreakpoint", { location });
    }

    changes(frame) {
        const scopes = frame.scopeChain.filter(scope => scope.type !== "global").reverse();
        const self = /^(Object|global)$/.test(frame.this.className) ? {} : this.real(frame.this);
        const variables = Object.assign({}, self, ...scopes.map(scope => this.real(scope.object)));
        const before = this.seen;
        const changes = [];
        this.seen = new Map();
        for (const [name, value] of Object.entries(variables)) {
            if (value === undefined || typeof value === "function" || lent.includes(name)) continue;
            const encoded = encode(value);
            this.seen.set(name, JSON.stringify(encoded));
            if (before.get(name) !== this.seen.get(name)) changes.push([name, encoded]);
            before.delete(name);
        }
        return changes.concat([...before.keys()].map(name => [name, null]));
    }

    stop(callFrames) {
        const [frame] = callFrames;
        const line = frame.location.lineNumber + 1;
        const depth = callFrames.filter(each => each.location.scriptId === this.script).length;
        this.stack = this.stack.filter(call => call.depth <= depth);
        let top = this.stack[this.stack.length - 1];
        if (!top || top.depth < depth) {
            const changes = this.changes(frame);
            const own = frame.scopeChain.find(scope => scope.type === "local");
            const locals = Object.entries(own ? this.real(own.object) : {});
            const parameters = locals.filter(([, value]) => value !== undefined).map(([name]) => name);
            this.emit("call", top ? top.number : -1, line, changes, frame.functionName, parameters);
            this.stack.push(top = { number: this.calls++, depth });
        }
        if (top.line !== line) this.emit("line", top.number, top.line = line, this.changes(frame));
        if (frame.returnValue) {
            const value = this.real(frame.returnValue);
            this.emit("return", this.stack.pop().number, line, this.changes(frame),
                value === undefined ? null : encode(value));
        }
    }
}

/** @param {object} result */
function report(result) {
    const listed = (key, value) => isContainer(value) ? Array.from(value) : value;
    fs.writeFileSync("result.json", JSON.stringify(result, listed));
}

function run() {
    const recorder = job === "record" ? new Recorder() : null;
    // Exports mean nothing to a program that stands alone.
    const source = fs.readFileSync(program, "utf8").replace(/^export (default |\{.*\};?)?/gm, "");
    const handOver = entry ? `\n;return ${entry.replace(/^(\w+)\.(\w+)/, "n => new $1().$2(n)")};` : "";
    const body = vm.compileFunction(source + handOver, lent, { filename: "program.js" });
    process.argv = [process.argv[0], program, size];
    const self = require.main;
    const load = () => body(require, self, self.exports, () => size, console.log);
    const solve = entry ? load() : null;
    if (recorder) recorder.breakEverywhere();
    if (solve) report({ returned: solve(Number(size)) });
    else load();
}

process.on("uncaughtException", error => {
    const place = /program\.js:(\d+)/.exec(error.stack);
    report({ error: String(error), line: place ? Number(place[1]) : 0 });
    process.exit(1);
});
run();
