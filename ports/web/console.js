// The console: the WebAssembly module of exports.c, in JavaScript's terms. It knows nothing of the
// page, so the tests can run it without a browser.

const WIDTH = 640;
const HEIGHT = 480;
const FRAME_RATE = 60;
const FRAME_SAMPLES = 525;

/** @typedef {Record<string, (...values: (number | boolean)[]) => number>} Exports */

class Tessera {
    /**
     * @param {BufferSource} code the module
     * @param {(line: string) => void} log takes the game's log
     */
    static async load(code, log) {
        /** @type {Tessera} */
        let made;
        const env = {log_line: (/** @type {number} */ line) => log(made.text(line) ?? '')};
        const {instance} = await WebAssembly.instantiate(code, {env});
        made = new Tessera(instance.exports);
        return made;
    }

    /** @param {WebAssembly.Exports} exports */
    constructor(exports) {
        this.wasm = /** @type {Exports} */ (exports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory).buffer; // it never grows
        this.largestFile = this.wasm.inbox_size();
        this.wasm.blank_saves();
    }

    /** @param {number} address of a C string, or 0 */
    text(address) {
        const bytes = new Uint8Array(this.memory, address);
        return address ? new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))) : null;
    }

    /**
     * Hands a file to one of the module's functions.
     * @param {Uint8Array} file
     * @param {string} taker
     * @returns {string | null} why it was refused, in words that follow the file's name
     */
    give(file, taker) {
        if (file.length > this.largestFile) {
            return 'is too large';
        }
        new Uint8Array(this.memory, this.wasm.inbox_address()).set(file);
        return this.text(this.wasm[taker](file.length));
    }

    /** @param {Uint8Array} rom */
    checkRom(rom) {
        return this.give(rom, 'check_rom');
    }

    /** @param {Uint8Array} rom that has passed the check */
    nameOf(rom) {
        this.checkRom(rom);
        return this.text(this.wasm.rom_name()) ?? '';
    }

    /** @param {Uint8Array} rom that has passed the check */
    identify(rom) {
        const name = this.nameOf(rom);
        return {name, hasId: this.wasm.has_id() !== 0, checksum: this.wasm.header_checksum()};
    }

    /**
     * Fills the flash. Games exit to the first ROM.
     * @param {Uint8Array[]} roms
     * @returns {boolean} whether they are undamaged, and fit
     */
    insert(roms) {
        this.wasm.erase();
        return roms.every(rom => !this.give(rom, 'add_rom'));
    }

    /**
     * @param {number} rom which of those in the flash
     * @param {number} seed
     * @param {boolean} demo
     */
    powerOn(rom, seed, demo) {
        this.wasm.power_on(rom, seed, demo);
    }

    /**
     * @param {number} player 0 or 1
     * @param {number} buttons
     */
    hold(player, buttons) {
        this.wasm.hold(player, buttons);
    }

    /**
     * @param {{lastUpdate?: number, blind?: boolean}} how
     * @returns {boolean} false if the frame is the last
     */
    runFrame({lastUpdate = 0, blind = false} = {}) {
        return this.wasm.run_frame(lastUpdate, blind) !== 0;
    }

    get updates() {
        return this.wasm.updates();
    }

    /** Why the game has stopped, or null. */
    get problem() {
        return this.text(this.wasm.problem());
    }

    /** The latest picture, as RGBA. */
    paint() {
        return new Uint8ClampedArray(this.memory, this.wasm.paint(), WIDTH * HEIGHT * 4);
    }

    /** The latest frame's sound: left, right, left and so on. */
    get samples() {
        return new Int16Array(this.memory, this.wasm.samples(), FRAME_SAMPLES * 2);
    }

    /** The saves, as the simulator's save file. */
    get saveFile() {
        const size = this.wasm.save_file_size();
        return new Uint8Array(this.memory, this.wasm.save_file_address(), size);
    }

    /** Whether the game has saved something that `saveFile` lacks. */
    get hasSaved() {
        return this.wasm.has_saved() !== 0;
    }

    /** @param {Uint8Array} file is what the browser has stored */
    noteStoredSaves(file) {
        return this.give(file, 'note_stored_saves');
    }

    /** Makes `saveFile` that file plus the game's changes, and returns whether there was room. */
    followSaves() {
        return this.wasm.follow_saves() !== 0;
    }

    /** The browser has stored `saveFile`, so the game's changes are counted afresh. */
    settleSaves() {
        this.wasm.settle_saves();
    }

    /** @param {Uint8Array} file is merged into `saveFile`; power on again afterwards */
    importSaves(file) {
        return this.give(file, 'import_saves');
    }
}

/** @param {string} text */
function fromBase64(text) {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) {
        bytes[i] = characters.charCodeAt(i);
    }
    return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
    return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
}
