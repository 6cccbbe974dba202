// Runs the parts of a built page that need no browser, under Node.js. test_web.sh calls it:
//   node no_browser.js PAGE COMMAND ARGUMENT...
'use strict';
const assert = require('assert');
const fs = require('fs');

const [page, command, ...words] = process.argv.slice(2);
const html = fs.readFileSync(page, 'utf8');
const contents = (/** @type {string} */ tag) =>
    [...html.matchAll(new RegExp(`<script ${tag}[^>]*>([^<]*)`, 'g'))].map(found => found[1]);
const storage = new Map();
let storageIsFull = false;
const localStorage = {
    getItem: (/** @type {string} */ key) => storage.get(key) ?? null,
    setItem(/** @type {string} */ key, /** @type {string} */ value) {
        assert(!storageIsFull);
        storage.set(key, value);
    },
};
const parts = html.split('<script type="module">')[1].split('// The page: ')[0];
const source = `${parts}; return {Tessera, Pace, StoredSaves, BUTTON, fromBase64};`;
const {Tessera, Pace, StoredSaves, BUTTON, fromBase64} =
    new Function('localStorage', source)(localStorage);

/** @param {Uint8Array[]} roms */
async function openTab(roms = contents('class="rom"').map(fromBase64)) {
    /** @type {string[]} */
    const log = [];
    const note = (/** @type {string} */ line) => log.push(line);
    const tessera = await Tessera.load(fromBase64(contents('id="player"')[0]), note);
    assert(tessera.insert(roms));
    const saves = new StoredSaves(tessera, 'test', note);
    const play = (/** @type {number} */ frames, tapped = 0) => {
        tessera.hold(0, tapped);
        tessera.hold(0, 0);
        while (frames-- > 0) {
            assert(tessera.runFrame());
            saves.follow();
        }
    };
    saves.gather();
    tessera.powerOn(0, 0, false);
    return {tessera, saves, log, play};
}

/** @type {Record<string, (...words: string[]) => Promise<void>>} */
const commands = {
    // Writes the last picture and all the sound, as the simulator would.
    async demo(seed, updates) {
        const {tessera} = await openTab();
        tessera.powerOn(0, Number(seed), true);
        const sound = [];
        for (let more = true; more;) {
            more = tessera.runFrame({lastUpdate: Number(updates)});
            if (tessera.updates > 0) {
                sound.push(Buffer.from(tessera.samples.slice().buffer));
            }
        }
        fs.writeFileSync('picture', tessera.paint());
        fs.writeFileSync('sound', Buffer.concat(sound));
        console.log(tessera.problem ?? 'no problem');
    },

    // For a game that logs a saved count at its start, and adds one to it for A.
    async saves(imported, exported) {
        const first = await openTab();
        assert.equal(first.saves.import(fs.readFileSync(page)), 'is not a Tessera save file');
        assert.equal(first.saves.import(fs.readFileSync(imported).subarray(0, 99)), 'is damaged');
        assert.equal(first.saves.import(fs.readFileSync(imported)), null);

        const second = await openTab();
        second.play(20);
        second.play(20, BUTTON.a);
        assert(second.log.includes('count 1 at the start'));
        fs.writeFileSync(exported, (await openTab()).tessera.saveFile);

        // What cannot be read is not written over.
        const [key] = storage.keys();
        storage.set(key, 'from the future');
        second.play(20, BUTTON.a);
        assert.equal(storage.get(key), 'from the future');
        assert(second.log.some(line => line.includes('not keeping saves')));
    },

    // For that game and another like it, in two tabs. The storage is full when the first saves.
    async full(other) {
        const [first, second] = [await openTab(), await openTab([fs.readFileSync(other)])];
        first.play(20);
        second.play(20);
        storageIsFull = true;
        first.play(20, BUTTON.a);
        first.play(20, BUTTON.a);
        assert.equal(first.log.filter(line => line.includes('not keeping saves')).length, 1);
        first.saves.gather();
        first.tessera.powerOn(0, 0, false);
        storageIsFull = false;
        second.play(20, BUTTON.a);
        first.play(20);
        first.play(20, BUTTON.a);
        for (const tab of [await openTab(), await openTab([fs.readFileSync(other)])]) {
            tab.play(20);
            console.log(tab.log.join(' '));
        }
    },

    // For that game, and another of its name. Prints what each visit is told.
    async namesakes(other) {
        const own = fromBase64(contents('class="rom"')[0]);
        const namesake = fs.readFileSync(other);
        /** @type {[string, Uint8Array, string | null][]} */
        const visits = [['first', own, '/a'], ['moved', own, '/b'], ['updated', namesake, '/b'],
                        ['namesake', own, '/a'], ['dropped', namesake, null]];
        for (const [visit, rom, address] of visits) {
            const tab = await openTab();
            tab.saves.checkNamesakes(rom, address);
            console.log(`${visit}: ${tab.log.join(' ')}`);
            tab.play(20);
            tab.play(20, BUTTON.a);
        }
    },

    async pace() {
        for (const hertz of [24, 30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240]) {
            const pace = new Pace();
            const counts = Array.from({length: Math.round(100 * hertz)},
                                      (_, i) => pace.framesDue(i * 1000 / hertz + i * 7 % 3, 1));
            assert(Math.abs(counts.reduce((a, b) => a + b) - 6000) < 4, `${hertz} Hz`);
            assert(hertz !== 60 || counts.every(count => count === 1));
            assert.equal(pace.framesDue(1e6, 1), 1);
        }
    },
};

commands[command](...words).catch(error => {
    console.error(error);
    process.exit(1);
});
