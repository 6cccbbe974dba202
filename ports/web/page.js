// The page: joins the console to the screen, the speaker, the pads, the saves and the menu.

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} holder */
function embeddedFile(holder) {
    return fromBase64(holder.textContent ?? '');
}

const canvas = /** @type {HTMLCanvasElement} */ (element('screen'));
const menu = /** @type {HTMLDialogElement} */ (element('menu'));

// ---- Messages. They are only ever set as text.

let noticeTimer = 0;

/** @param {string} text */
function notify(text) {
    element('notice').textContent = text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => element('notice').replaceChildren(), 8000);
}

/** @param {string | null} text */
function showProblem(text) {
    element('problem').textContent = text === null ? '' : `The game has stopped.\n${text}`;
}

// ---- The screen

/**
 * Makes each of the console's pixels a whole number of the display's. On a phone that would often
 * leave half of the width unused, and its dots are too small to see, so there the picture fills it.
 */
function fitScreen() {
    const room = element('stage').getBoundingClientRect();
    const fit = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const phone = devicePixelRatio >= 2 && fit < devicePixelRatio;
    const whole = Math.floor(fit + 0.001);
    const scale = whole === 0 || phone ? fit : whole;
    canvas.style.width = `${WIDTH * scale / devicePixelRatio}px`;
    canvas.style.height = `${HEIGHT * scale / devicePixelRatio}px`;
    canvas.style.imageRendering = scale < 1 ? 'auto' : 'pixelated';
}

function toggleFullScreen() {
    if (document.fullscreenElement) {
        document.exitFullscreen();
    } else {
        document.documentElement.requestFullscreen().catch(error => notify(error.message));
    }
}

// ---- The game

class Page {
    /**
     * @param {Tessera} tessera
     * @param {Uint8Array[]} roms
     */
    constructor(tessera, roms) {
        const query = new URLSearchParams(location.search);
        this.demo = query.has('demo');
        this.lastUpdate = Number(query.get('frames')) >>> 0;
        this.seed = query.has('seed') || this.lastUpdate ? Number(query.get('seed')) : null;

        this.tessera = tessera;
        this.roms = roms;
        this.name = tessera.nameOf(roms[0]);
        this.first = 0; // the ROM that starts
        this.running = false;
        this.screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        this.pace = new Pace();
        this.speaker = new Speaker();
        this.saves = new StoredSaves(tessera, this.name, notify);
        this.pads = new Pads(element('touch'), (player, buttons) => tessera.hold(player, buttons));
        if (!tessera.insert(roms)) {
            throw new Error('this page is damaged');
        }
        if (!this.lastUpdate) {
            this.saves.checkNamesakes(roms[0], location.pathname);
        }
    }

    powerOn() {
        this.tessera.powerOn(this.first, this.seed ?? Math.random() * 2 ** 32, this.demo);
        this.running = true;
        showProblem(null);
    }

    restart() {
        this.saves.gather();
        this.powerOn();
    }

    show() {
        this.screen.putImageData(new ImageData(this.tessera.paint(), WIDTH, HEIGHT), 0, 0);
        if (!this.running) {
            showProblem(this.tessera.problem);
        }
    }

    /** @param {number} now */
    refresh(now) {
        requestAnimationFrame(then => this.refresh(then));
        let due = this.pace.framesDue(now, this.speaker.speed);
        if (due === 0 || !this.running || menu.open) {
            return;
        }
        this.pads.update();
        while (due-- > 0 && this.running) {
            this.running = this.tessera.runFrame({blind: due > 0});
            this.speaker.play(this.tessera.samples);
        }
        this.saves.follow();
        this.show();
    }

    /** For `?frames=N`: runs at full speed and with blank saves, and still draws every frame. */
    async runToLastUpdate() {
        this.powerOn();
        while (this.running) {
            const breather = performance.now() + 250;
            while (this.running && performance.now() < breather) {
                this.running = this.tessera.runFrame({lastUpdate: this.lastUpdate});
            }
            this.show();
            await new Promise(resume => setTimeout(resume));
        }
        document.title = this.tessera.problem === null ? 'done' : 'crashed';
    }

    // ---- Files

    exportSaves() {
        this.saves.gather();
        const link = document.createElement('a');
        link.href = `data:application/octet-stream;base64,${toBase64(this.tessera.saveFile)}`;
        link.download = `${this.name}.saves`;
        link.click();
    }

    /** @param {Uint8Array} file */
    importSaves(file) {
        const refusal = this.saves.import(file);
        if (!refusal) {
            this.powerOn();
            notify('The saves have been imported.');
        }
        return refusal;
    }

    /**
     * A ROM joins the page's own, in the place of its namesake, or has the flash to itself.
     * @param {Uint8Array} rom
     */
    playRom(rom) {
        const refusal = this.tessera.checkRom(rom);
        if (refusal) {
            return refusal;
        }
        const name = this.tessera.nameOf(rom);
        const namesake = this.roms.findIndex(other => this.tessera.nameOf(other) === name);
        if (namesake >= 0) {
            const shares = !this.tessera.identify(rom).hasId;
            notify(`This takes the place of the page's ${name}${shares ? ', and its saves' : ''}.`);
        }
        this.saves.checkNamesakes(rom, null);
        const together = [...this.roms];
        this.first = namesake < 0 ? together.length : namesake;
        together[this.first] = rom;
        if (!this.tessera.insert(together)) {
            this.first = 0;
            this.tessera.insert([rom]);
        }
        this.restart();
        return null;
    }

    /**
     * @param {File | undefined} file
     * @param {(bytes: Uint8Array) => string | null} take returns why it refuses the file
     */
    async open(file, take) {
        if (file) {
            const start = file.slice(0, this.tessera.largestFile + 1);
            const refusal = take(new Uint8Array(await start.arrayBuffer()));
            if (refusal) {
                notify(`${file.name} ${refusal}.`);
            }
        }
    }
}

// ---- The page's controls

/**
 * @param {string} id of a button, which then gives the keyboard back to the game
 * @param {() => void} action
 */
function onClick(id, action) {
    element(id).addEventListener('click', () => {
        menu.close();
        /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
        action();
    });
}

/**
 * @param {Page} page
 * @param {string} id of a file input
 * @param {string[]} buttons the ids of those that open it
 * @param {(bytes: Uint8Array) => string | null} take
 */
function onChosenFile(page, id, buttons, take) {
    const input = /** @type {HTMLInputElement} */ (element(id));
    buttons.forEach(button => onClick(button, () => input.click()));
    input.addEventListener('change', async () => {
        await page.open(input.files?.[0], take);
        input.value = '';
    });
}

/** Shows the touch controls to a player who touches, and the keys to one who has yet to use any. */
function followTheWayOfPlaying() {
    let hasPlayed = false;
    const showHint = () => {
        const needsClick = window !== top && !document.hasFocus(); // a frame in another page does
        element('hint').textContent = needsClick ? 'Click here to play.'
                                      : hasPlayed ? ''
                                                  : 'Arrows move. X is A, Z is B, and Enter is Start.';
    };
    showHint();
    addEventListener('focus', showHint);
    addEventListener('blur', showHint);
    for (const input of ['keydown', 'gamepadconnected']) {
        addEventListener(input, () => {
            hasPlayed = true;
            showHint();
            document.body.classList.remove('touched');
        });
    }
    document.body.classList.toggle('touched', matchMedia('(pointer: coarse)').matches);
    addEventListener('pointerdown', event => {
        focus();
        if (event.pointerType === 'touch') {
            document.body.classList.add('touched');
        }
    });
}

/** @param {Page} page one with a launcher, which is a whole console and takes other ROMs too */
function acceptRoms(page) {
    element('drop').hidden = element('menu-rom').hidden = false;
    onChosenFile(page, 'rom-file', ['rom', 'menu-rom'], rom => page.playRom(rom));
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
        event.preventDefault();
        page.open(event.dataTransfer?.files[0], rom => page.playRom(rom));
    });
}

/** @param {Page} page */
function connectControls(page) {
    onClick('full', toggleFullScreen);
    onClick('open-menu', () => menu.showModal());
    onClick('resume', () => {});
    onClick('restart', () => page.restart());
    onClick('export', () => page.exportSaves());
    onChosenFile(page, 'import-file', ['import'], file => page.importSaves(file));
    element('full').hidden = !document.fullscreenEnabled;
    for (const gesture of ['keydown', 'pointerup', 'gamepadconnected']) {
        addEventListener(gesture, () => page.speaker.wake());
    }
    followTheWayOfPlaying();
    if (page.roms.length > 1) {
        acceptRoms(page);
    }
}

async function main() {
    new ResizeObserver(fitScreen).observe(element('stage'));
    addEventListener('resize', fitScreen);
    const tessera = await Tessera.load(embeddedFile(element('player')), line => console.log(line));
    const page = new Page(tessera, Array.from(document.querySelectorAll('.rom'), embeddedFile));
    if (page.lastUpdate) {
        await page.runToLastUpdate();
        return;
    }
    connectControls(page);
    page.restart();
    page.refresh(performance.now());
}

main().catch(error => showProblem(error.message));
