#include "tests/sound/wav.h"

#include <glib.h>
#include <sndfile.h>

#include "format/sound.h"

void wav_write(const char *path, int sides, int instants, short (*sample)(int instant, int side)) {
    SF_INFO info = {
        .samplerate = SOUND_RATE, .channels = sides, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    for (int i = 0; file && i < instants; i++) {
        sf_writef_short(file, (short[]){sample(i, 0), sample(i, 1)}, 1);
    }
    if (!file || sf_close(file) != 0) {
        g_error("cannot write %s", path);
    }
}
