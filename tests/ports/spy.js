// What browsers.py puts in each page before the page's own script. It watches the canvas, the sound
// and the downloads. With `?stepped`, it also takes over the display's refreshes.
() => {
    const sleep = ms => new Promise(resume => setTimeout(resume, ms));
    const spy = {
        async until(condition) {
            for (const end = performance.now() + 20000; !condition(); await sleep(10)) {
                if (performance.now() > end) {
                    throw new Error(`never true: ${condition}`);
                }
            }
        },
        pixels: () =>
            document.querySelector('canvas').getContext('2d').getImageData(0, 0, 640, 480).data,
        sum: () => spy.pixels().reduce((sum, byte) => sum * 31 + byte | 0, 0),

        // How many bytes of the picture differ from a PNG's.
        async differences(base64) {
            const png = new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))]);
            const other = new OffscreenCanvas(640, 480).getContext('2d');
            other.drawImage(await createImageBitmap(png, {colorSpaceConversion: 'none'}), 0, 0);
            const expected = other.getImageData(0, 0, 640, 480).data;
            return spy.pixels().filter((byte, i) => byte !== expected[i]).length;
        },
    };
    window.spy = spy;

    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function(image, ...place) {
        spy.shownAt = performance.now();
        if (!spy.firstPictureAt && image.data.some((byte, i) => i % 4 < 3 && byte > 0)) {
            spy.firstPictureAt = spy.shownAt;
        }
        put.call(this, image, ...place);
    };

    const connect = AudioNode.prototype.connect;
    spy.soundFrames = 0;
    AudioNode.prototype.connect = function(to) {
        spy.ear ??= this.context.createAnalyser();
        spy.soundFrames++;
        connect.call(this, spy.ear);
        return connect.call(this, to);
    };
    spy.hears = () => {
        const wave = new Float32Array(2048);
        spy.ear?.getFloatTimeDomainData(wave);
        return wave.some(level => Math.abs(level) > 0.01);
    };

    HTMLAnchorElement.prototype.click = function() {
        spy.download = this.href.split(',')[1];
    };

    if (!location.search.includes('stepped')) {
        return;
    }
    let refresh = null;
    let time = 1e9;
    window.requestAnimationFrame = callback => refresh = callback;
    window.AudioContext = class { // which never wakes, and so never steers the pace
        resume() {}
    };
    spy.step = async frames => {
        await spy.until(() => refresh);
        for (; frames > 0; frames -= 10) {
            refresh(time += Math.min(frames, 10) * 1000 / 60);
        }
    };

    const tap = async (...codes) => {
        codes.forEach(code => dispatchEvent(new KeyboardEvent('keydown', {code})));
        await spy.step(10);
        codes.forEach(code => dispatchEvent(new KeyboardEvent('keyup', {code})));
    };

    // The adventure saves only when asked: reads through its prologue, and picks Save from its menu.
    spy.saveFromMenu = async () => {
        const save = ['Backspace', 'ArrowDown', 'ArrowDown', 'KeyX'];
        for (const code of ['', ...Array(20).fill('KeyX'), ...save]) {
            await tap(code);
            await spy.step(30);
        }
    };

    // Starts a game for two, in which somebody must score, and presses keys at random until it has
    // saved something.
    spy.playUntilSaved = async () => {
        const pads = [
            ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'KeyX', 'KeyX', 'KeyZ'],
            ['KeyD', 'KeyA', 'KeyW', 'KeyS', 'KeyG', 'KeyG', 'KeyF'],
        ];
        let dice = 1;
        const pick = keys => keys[(dice = dice * 48271 % 2147483647) % keys.length];
        await spy.step(40);
        await tap('ArrowDown');
        await tap('Enter');
        for (let turn = 0; turn < 10000 && localStorage.length === 0; turn++) {
            const hurrying = turn >> 10 & 1; // to the right, so that a game that scrolls gets on
            await tap(...pads.flatMap(keys => [pick(keys), hurrying ? keys[0] : pick(keys)]));
            if (turn % 30 === 0) { // a round may wait for Start; if that pauses, A resumes
                for (const code of ['', 'Enter', '', 'KeyX']) {
                    await tap(code);
                }
            }
        }
        await spy.step(30);
    };
}
