// A person's files. One that is opened is copied into FOLDER; one that the app saves there is downloaded.
const FOLDER = "/Downloads/";
const MOST_MEGABYTES = 256;

let received = 0;

/** @param {object} app @param {File} file @param {string} event */
async function receive(app, file, event) {
    // In a folder of its own, so that nothing which is saved later seems to replace it.
    const folder = `${FOLDER}${++received}/`;
    try {
        if (file.size > MOST_MEGABYTES << 20)
            throw new Error(`It is over the limit of ${MOST_MEGABYTES} MB.`);
        app.FS.mkdir(folder);
        app.FS.writeFile(folder + file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
        app.deliver("error", `Cannot read ${file.name}. ${error.message}`);
        return;
    }
    app.deliver(event, folder + file.name);
}

/** @param {string} name @param {Uint8Array} bytes */
function download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {object} app */
export function chooseFile(app) {
    const input = document.createElement("input");
    input.type = "file";
    input.onchange = () => receive(app, input.files[0], "chosen");
    input.click();
}

/** @param {object} app */
export function shareFiles(app) {
    const { FS } = app;
    FS.mkdirTree(FOLDER);
    // The app writes each file under another name, and renames it when it is whole.
    const rename = FS.rename;
    FS.rename = (from, to) => {
        rename(from, to);
        if (!to.startsWith(FOLDER))
            return;
        download(to.split("/").at(-1), FS.readFile(to));
        // The next file of that name is another, and replaces nothing.
        FS.unlink(to);
    };
    const take = (type, handle) => addEventListener(type, event => {
        event.preventDefault();
        event.stopPropagation();
        handle(event.dataTransfer);
    }, true);
    take("dragover", () => {});
    take("drop", dropped => dropped.files.length > 0 ? receive(app, dropped.files[0], "droppedFile")
        : app.deliver("droppedText", dropped.getData("text/plain")));
}
