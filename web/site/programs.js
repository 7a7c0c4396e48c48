// Runs people's programs for app/confinement/browser/. Each interpreter is a worker in a sandboxed
// frame: its origin is nobody's, so it has no storage, and its policy allows no request at all.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
    onmessage = ({ data, ports }) =>
        new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(null, [...ports]);
</script>`;
const INTERPRETERS = {
    python3: {
        scripts: ["pyodide/pyodide.js", "pyodide/pyodide.asm.js", "sandbox/streams.js", "sandbox/python.js"],
        files: ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "pyodide/pyodide-lock.json", "sandbox/python.py"],
    },
    node: { scripts: ["sandbox/streams.js", "sandbox/node-modules.js", "sandbox/node.js"], files: [] },
};
/** Past what the app reads of any stream. */
const MOST_BYTES = 256 << 20;

/** Python takes seconds to start, so one that has ended its run waits for the next. */
let idlePython = null;

/** @param {string} path */
async function fetched(path) {
    const response = await fetch(path).catch(() => null);
    if (!response?.ok)
        throw new Error(`${path} could not be fetched. The first run needs a connection.`);
    return response.blob();
}

/** @param {string} name @returns {Promise<{frame: HTMLIFrameElement, port: MessagePort}>} */
async function newSandbox(name) {
    const { scripts, files } = INTERPRETERS[name];
    const [texts, contents] = await Promise.all([
        Promise.all(scripts.map(async path => (await fetched(path)).text())),
        Promise.all(files.map(async path => [path.split("/")[1], await (await fetched(path)).arrayBuffer()])),
    ]);
    const frame = document.createElement("iframe");
    frame.sandbox = "allow-scripts";
    frame.hidden = true;
    frame.srcdoc = FRAME;
    await new Promise(loaded => {
        frame.onload = loaded;
        document.body.append(frame);
    });
    const { port1, port2 } = new MessageChannel();
    // In a function, so that no name of ours is in a program's scope.
    frame.contentWindow.postMessage(`(function () {${texts.join("\n;\n")}\n})();`, "*", [port2]);
    port1.postMessage(Object.fromEntries(contents), contents.map(([, bytes]) => bytes));
    return { frame, port: port1 };
}

/** @param {object} FS @param {string} folder @returns {[string, Uint8Array][]} */
function filesIn(FS, folder) {
    return FS.readdir(folder).filter(name => name !== "." && name !== "..").flatMap(name => {
        const path = `${folder}/${name}`;
        return FS.isDir(FS.stat(path).mode) ? filesIn(FS, path) : [[path, FS.readFile(path)]];
    });
}

/** The app polls the result's fields, and calls its `end`. @param {object} order @param {object} FS */
export function startProgram(order, FS) {
    const name = order.command[0];
    const paths = [order.output, order.errors, order.environment.NQ_RECORDING];
    const streams = paths.filter(Boolean).map(path => FS.open(path, "a"));
    const files = [...new Set(order.folders)].flatMap(folder => filesIn(FS, folder));
    const input = FS.readFile(order.input);
    const sandbox = name === "python3" && idlePython ? Promise.resolve(idlePython) : newSandbox(name);
    if (name === "python3")
        idlePython = null;
    let isOver = false;
    let isSound = false;
    const run = {
        hasStarted: false,
        wakesAt: 0,
        get isAsleep() { return Date.now() < this.wakesAt; },
        exitCode: null,
        failure: null,
        end() {
            isOver = true;
            streams.forEach(stream => FS.close(stream));
            sandbox.then(used => {
                if (isSound && name === "python3" && !idlePython)
                    idlePython = used;
                else
                    used.frame.remove();
            }, () => {});
        },
    };
    // The program may have sent anything.
    const listen = ({ data }) => {
        const stream = Number.isInteger(data?.stream) && streams[data.stream];
        if (isOver || run.exitCode !== null)
            return;
        if (stream && data.bytes instanceof Uint8Array && stream.position < MOST_BYTES)
            FS.write(stream, data.bytes, 0, data.bytes.length);
        if (typeof data?.failure === "string" && !run.hasStarted)
            run.failure = data.failure;
        run.hasStarted ||= data?.started === true;
        if (Number.isFinite(data?.sleeps))
            run.wakesAt = Date.now() + data.sleeps;
        if (Number.isInteger(data?.exitCode)) {
            run.exitCode = data.exitCode & 0xff;
            isSound = data.isSound === true;
        }
    };
    sandbox.then(({ port }) => {
        port.onmessage = listen;
        port.postMessage({ ...order, files, input });
    }, error => { run.failure = error.message; });
    return run;
}
