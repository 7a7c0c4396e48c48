// The start of every sandboxed worker: its way to programs.js.
/* exported serve, OUTPUT, ERRORS, RECORDING */
const OUTPUT = 0;
const ERRORS = 1;
const RECORDING = 2;

/** What a run writes. A message for each write of a flood would choke the page, so later ones wait. */
class Streams {
    /** @param {MessagePort} port */
    constructor(port) {
        this.port = port;
        this.waiting = [[], [], []];
        this.bytes = 0;
        this.writes = 0;
        this.sentAt = 0;
    }

    /** @param {number} stream @param {Uint8Array} bytes which it may keep */
    write(stream, bytes) {
        const NOTE_OF_CALLER = 0x1e;
        this.waiting[stream].push(bytes);
        this.bytes += bytes.length;
        if (++this.writes < 500 || this.bytes > 1 << 16 || bytes[0] === NOTE_OF_CALLER || Date.now() > this.sentAt + 20)
            this.flush();
    }

    flush() {
        this.waiting.forEach((pieces, stream) => {
            const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
            pieces.splice(0).reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
            if (bytes.length > 0)
                this.port.postMessage({ stream, bytes }, [bytes.buffer]);
        });
        this.bytes = 0;
        this.sentAt = Date.now();
    }

    /** The page cannot tell sleep from work. @param {number} milliseconds */
    sleep(milliseconds) {
        this.flush();
        this.port.postMessage({ sleeps: milliseconds });
    }

    /** @param {number} exitCode @param {boolean} isSound whether the interpreter could run another */
    end(exitCode, isSound) {
        this.flush();
        this.port.postMessage({ exitCode, isSound });
    }
}

/**
 * The first message has the interpreter's own files, and each later one is an order.
 * @param {function(Object<string, ArrayBuffer>): Promise<function(object, Streams): void>} load
 */
function serve(load) {
    self.onmessage = ({ ports: [port] }) => {
        let loading = null;
        port.onmessage = ({ data }) => {
            if (!loading) {
                loading = load(data);
                return;
            }
            loading.then(run => {
                port.postMessage({ started: true });
                run(data, new Streams(port));
            }, error => port.postMessage({ failure: String(error) }));
        };
    };
}
