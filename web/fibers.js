// For Emscripten: the turns of solver/browser/fiber.cpp. The browser suspends a fiber's calls, and
// this swaps the stack that C++ keeps in memory.
/* global addToLibrary, turns, stackSave, stackRestore, wasmTable */
addToLibrary({
    $turns__deps: ["$stackSave", "$stackRestore"],
    $turns: {
        urgent: [],
        patient: [],
        port: null,
        /** Where the page's own stack stands between events. */
        pageStack: 0,
        /** Each turn is a task of its own, so that input and frames come in between. */
        add(resume, isUrgent) {
            if (!turns.port) {
                const channel = new MessageChannel();
                turns.port = channel.port1;
                channel.port2.onmessage = () => {
                    turns.pageStack = stackSave();
                    (turns.urgent.shift() ?? turns.patient.shift())();
                };
            }
            (isUrgent ? turns.urgent : turns.patient).push(resume);
            turns.port.postMessage(null);
        },
    },

    nq_start_fiber__deps: ["$turns", "$wasmTable"],
    nq_start_fiber: (run, fiber, stackTop, isUrgent) => turns.add(() => {
        stackRestore(stackTop);
        WebAssembly.promising(wasmTable.get(run))(fiber).finally(() => stackRestore(turns.pageStack));
    }, isUrgent),

    nq_suspend__deps: ["$turns"],
    nq_suspend__postset: "_nq_suspend = new WebAssembly.Suspending(_nq_suspend);",
    nq_suspend: function (milliseconds, isUrgent) {
        const ownStack = stackSave();
        stackRestore(turns.pageStack);
        return new Promise(resolve => {
            const queue = () => turns.add(() => {
                stackRestore(ownStack);
                resolve();
            }, isUrgent);
            if (milliseconds > 0) setTimeout(queue, milliseconds);
            else queue();
        });
    },
});
