#include "sim/outputs/wav_file.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/report.h"

// A program hears of a sound's end in the next update, and may stop a frame after that.
enum { ENDING_SAMPLES = 2 * MACHINE_LINES };

// Its sample rate tells a run's sound from somebody's music.
const output_kind wav_file_kind = {"the sound of a run",
                                   "RIFF.{4}WAVEfmt \\x10\\0{3}\\x01\\0\\x02\\0\\x0c\\x7b\\0\\0",
                                   ".wav", "RIFF.{4}WAVE"};

bool wav_file_open(wav_file *sound, const char *path, bool trims) {
    SF_INFO format = {
        .samplerate = MACHINE_SAMPLE_RATE,
        .channels = 2,
        .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    };
    *sound = (wav_file){.path = path, .scratch = tmpfile(), .trims = trims};
    if (!sound->scratch) {
        return report_error("%s: no temporary file for the sound: %s", path, strerror(errno));
    }
    sound->wav = sf_open_fd(fileno(sound->scratch), SFM_WRITE, &format, false);
    return sound->wav || report_error("%s: %s", path, sf_strerror(NULL));
}

bool wav_file_add(wav_file *sound, const machine_frame *frame) {
    for (int i = 0; i < MACHINE_LINES; i++) {
        sound->length++;
        sound->heard = frame->samples[i][0] || frame->samples[i][1] ? sound->length : sound->heard;
    }
    if (sound->length * sizeof frame->samples[0] > INT32_MAX) {
        return report_error("%s: a WAV ends at 2 GiB; use fewer --frames", sound->path);
    }
    return sf_writef_short(sound->wav, frame->samples[0], MACHINE_LINES) == MACHINE_LINES ||
           report_error("%s: cannot keep the sound: %s", sound->path, sf_strerror(sound->wav));
}

static bool copy_file(int from, const char *path) {
    size_t size = lseek(from, 0, SEEK_END);
    void *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED, from, 0);
    if (bytes == MAP_FAILED) {
        return report_error("%s: cannot write it: %s", path, strerror(errno));
    }
    bool ok = output_write(path, &wav_file_kind, bytes, size);
    munmap(bytes, size);
    return ok;
}

static void trim(wav_file *sound) {
    sf_count_t least = sound->length - ENDING_SAMPLES;
    sf_count_t length = sound->heard > least ? sound->heard : least;
    sf_command(sound->wav, SFC_FILE_TRUNCATE, &length, sizeof length);
}

bool wav_file_close(wav_file *sound) {
    bool ok = true;
    if (sound->wav) {
        if (sound->trims) {
            trim(sound);
        }
        sf_close(sound->wav);
        ok = sound->length == 0 || copy_file(fileno(sound->scratch), sound->path);
    }
    if (sound->scratch) {
        fclose(sound->scratch);
    }
    return ok;
}
