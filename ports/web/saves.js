// Keeps the console's save file in the browser's local storage. What is stored is read again before
// each write, so two tabs do not undo each other. What cannot be read is never written over.

class StoredSaves {
    /**
     * @param {Tessera} tessera
     * @param {string} name of the page's first ROM
     * @param {(text: string) => void} complain
     */
    constructor(tessera, name, complain) {
        this.tessera = tessera;
        this.key = `tessera/saves/${name}`;
        this.complain = complain;
        this.failing = false; // the player has been told that saves are not being kept
        /** @type {{key: string, note: string} | null} to be stored once the game has saved */
        this.author = null;
    }

    /**
     * Games with one name and no id have the same saves. So the storage has a note of which ROM
     * last made them, and where that came from. This says so if both are different now.
     * @param {Uint8Array} rom that is about to start
     * @param {string | null} address of its page; null for a ROM that the player has brought
     */
    checkNamesakes(rom, address) {
        const {name, hasId, checksum} = this.tessera.identify(rom);
        const key = `${this.key}/saved-by/${name}`;
        this.author = hasId ? null : {key, note: JSON.stringify({checksum, address})};
        this.attempt(() => {
            const last = hasId ? null : JSON.parse(localStorage.getItem(key) ?? 'null');
            if (last && last.checksum !== checksum && (!address || last.address !== address)) {
                this.complain(`Another game called ${name}, or another version of this one, has ` +
                              'saved here. To keep its saves, export them before you play.');
            }
        });
    }

    /**
     * Does something with the storage, which a browser may forbid or have no more room in.
     * @param {() => void} action
     */
    attempt(action) {
        try {
            action();
            return true;
        } catch (error) {
            console.warn(error);
            if (!this.failing) {
                this.complain('This browser is not keeping saves. The menu can export them.');
            }
            this.failing = true;
            return false;
        }
    }

    /** Tells the console what is stored, if anything. Returns false if it cannot be read. */
    read() {
        return this.attempt(() => {
            const stored = localStorage.getItem(this.key);
            if (stored === null) {
                return;
            }
            const {size, start} = JSON.parse(stored);
            const file = new Uint8Array(size).fill(0xFF);
            file.set(fromBase64(start));
            const refusal = this.tessera.noteStoredSaves(file);
            if (refusal) {
                throw new Error(`the stored file ${refusal}`);
            }
        });
    }

    /**
     * Brings the console's save file up to date with the storage and with the game.
     * @returns {boolean} whether it may take the stored one's place
     */
    gather() {
        const readable = this.read();
        const fits = this.tessera.followSaves();
        if (!fits) {
            this.complain('There is no room for more saves.');
        }
        return readable && fits;
    }

    /**
     * Most of a save file is blank flash at its end, which is left out.
     * @returns {boolean} whether it was stored
     */
    write() {
        const file = this.tessera.saveFile;
        let used = file.length;
        while (file[used - 1] === 0xFF) {
            used--;
        }
        const stored = JSON.stringify({size: file.length, start: toBase64(file.subarray(0, used))});
        const written = this.attempt(() => localStorage.setItem(this.key, stored));
        if (written) {
            this.tessera.settleSaves();
            this.failing = false;
        }
        return written;
    }

    /** Stores what the game has saved, if anything. */
    follow() {
        const author = this.author;
        if (this.tessera.hasSaved && this.gather() && this.write() && author) {
            this.attempt(() => localStorage.setItem(author.key, author.note));
        }
    }

    /**
     * @param {Uint8Array} file the simulator's, or one that was exported
     * @returns {string | null} why it was refused
     */
    import(file) {
        const writable = this.gather();
        const refusal = this.tessera.importSaves(file);
        if (!refusal && writable) {
            this.write();
        }
        return refusal;
    }
}
