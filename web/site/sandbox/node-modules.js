// As much of Node's library as students' programs, and our own runtimes, use. A buffer is a string.
/* exported Emitter, partOfNode, inputStream, inspect, format, readline */

/**
 * What is missing of it fails as a missing module does, for which no program is blamed.
 * @param {string} name @param {object} part
 */
function partOfNode(name, part) {
    return new Proxy(part, {
        get: (target, key) => key in target || typeof key === "symbol" || key === "then" ? target[key]
            : function () { throw new Error(`Cannot find module member '${name}.${key}' in a browser`); },
    });
}

class Emitter {
    constructor() {
        this.listeners = new Map();
    }

    on(event, listener) {
        this.listeners.set(event, [...this.listeners.get(event) ?? [], listener]);
        return this;
    }

    once(event, listener) {
        const once = (...values) => {
            this.off(event, once);
            listener(...values);
        };
        return this.on(event, once);
    }

    off(event, listener) {
        this.listeners.set(event, (this.listeners.get(event) ?? []).filter(other => other !== listener));
        return this;
    }

    removeAllListeners(event) {
        event === undefined ? this.listeners.clear() : this.listeners.delete(event);
        return this;
    }

    /** @returns {boolean} whether anyone listened */
    emit(event, ...values) {
        const listeners = this.listeners.get(event) ?? [];
        listeners.forEach(listener => listener(...values));
        return listeners.length > 0;
    }
}

/** @param {string} text */
function inputStream(text) {
    const unread = [text];
    const stream = Object.assign(new Emitter(), {
        text,
        fd: 0,
        read: () => unread.pop() || null,
        async* [Symbol.asyncIterator]() { yield text; },
    });
    for (const name of ["setEncoding", "resume", "pause", "destroy"])
        stream[name] = function () { return this; };
    // The input waits for its first listener.
    stream.on = function (event, listener) {
        delete stream.on;
        setImmediate(() => {
            stream.emit("readable");
            stream.emit("data", text);
            stream.emit("end");
        });
        return this.on(event, listener);
    };
    return partOfNode("stdin", stream);
}

/** @param {unknown} value @param {number} depth @returns {string} on one line, where Node would wrap */
function inspect(value, depth = 0) {
    const inner = item => typeof item === "string" ? `'${item}'` : inspect(item, depth + 1);
    const listed = (open, items, close) => items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
    if (value instanceof Error)
        return value.stack;
    if (typeof value === "function")
        return `[Function: ${value.name}]`;
    if (typeof value !== "object" || value === null)
        return typeof value === "bigint" ? `${value}n` : String(value);
    if (depth > 2)
        return Array.isArray(value) ? "[Array]" : "[Object]";
    if (Array.isArray(value) || ArrayBuffer.isView(value))
        return listed("[", Array.from(value, inner), "]");
    if (value instanceof Set)
        return listed(`Set(${value.size}) {`, Array.from(value, inner), "}");
    if (value instanceof Map)
        return listed(`Map(${value.size}) {`, Array.from(value, pair => pair.map(inner).join(" => ")), "}");
    return listed("{", Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`), "}");
}

/** @param {...unknown} values */
function format(...values) {
    const first = typeof values[0] !== "string" ? [] : [values.shift().replace(/%[sdifjoO]/g,
        place => values.length > 0 ? inspect(values.shift()) : place)];
    return [...first, ...values.map(value => inspect(value))].join(" ");
}

const readline = {
    createInterface(options) {
        const lines = (options.input ?? options).text.split("\n").slice(0, -1);
        const reader = new Emitter();
        let answer = null;
        let isClosed = false;
        const readOn = () => {
            if (isClosed || lines.length === 0)
                return reader.close();
            const asker = answer;
            answer = null;
            asker ? asker(lines.shift()) : reader.emit("line", lines.shift());
            setImmediate(readOn);
        };
        setImmediate(readOn);
        return partOfNode("readline", Object.assign(reader, {
            prompt() {},
            setPrompt() {},
            question(text, callback) {
                options.output?.write(text);
                return new Promise(resolve => { answer = callback ?? resolve; });
            },
            close() {
                if (!isClosed) {
                    isClosed = true;
                    reader.emit("close");
                }
            },
            async* [Symbol.asyncIterator]() { yield* lines.splice(0); },
        }));
    },
};
