// Loaded before a program that has been given a last line, which calls _nqCall.
"use strict";
/* global globalThis */

if (process.env.NQ_IMPORTS) {
    // Loaded only if it is used, so that its absence is reported at that line.
    Object.defineProperty(globalThis, "_", {
        configurable: true,
        get: () => require("lodash"),
        set: value => Object.defineProperty(globalThis, "_", { value, writable: true })
    });
}

/** @param {string} key @param {*} value */
function asJson(key, value) {
    if (typeof value === "bigint") return Number(value);
    return value && typeof value === "object" && Symbol.iterator in value ? Array.from(value) : value;
}

/** @param {object} content */
function note(content) {
    process.stdout.write("\x1e" + JSON.stringify(content, asJson) + "\n");
}

/** @param {function(*): *} call of n, or of the list of given arguments */
globalThis._nqCall = async call => {
    const sizes = process.argv.slice(2).map(Number);
    const given = JSON.parse(process.env.NQ_ARGUMENTS || "null");
    for (const [place, size] of sizes.entries()) {
        note({ begins: size });
        if (place === sizes.length - 1 && globalThis._nqStart) globalThis._nqStart();
        const result = asJson("", await call(given || size));
        if (globalThis._nqStop) globalThis._nqStop();
        note({ returned: result === undefined ? null : result, argument: given ? given[0] : undefined });
    }
};
