#include "sim/front/capture.h"

#include <errno.h>
#include <jansson.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"

// A program hears of a sound's end in the next update, and may stop a frame after that.
enum { ENDING_SAMPLES = 2 * MACHINE_LINES };

double capture_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool check_writable(const char *path) {
    char *folder = path_folder(path);
    int error = file_is_folder(path) ? EISDIR
                : access(file_exists(path) ? path : folder, W_OK) != 0 ? errno
                                                                       : 0;
    free(folder);
    return !error || report_error("%s: cannot write it: %s", path, strerror(error));
}

bool capture_check_paths(const char *input, const char *const *outputs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!outputs[i]) {
            continue;
        }
        bool clashes = input && file_is_same(outputs[i], input);
        for (size_t j = 0; j < i; j++) {
            clashes |= outputs[j] && file_is_same(outputs[i], outputs[j]);
        }
        if (clashes) {
            return report_error(
                "%s: this run would use it for two things, and overwrite one; name another file",
                outputs[i]);
        }
        if (!check_writable(outputs[i])) {
            return false;
        }
    }
    return true;
}

char *capture_fresh_path(const char *folder, const char *stem, const char *extension) {
    char *name = alloc_text(stem);
    for (char *slash; (slash = strchr(name, '/'));) {
        *slash = '-';
    }
    char *path = NULL;
    bool taken = true;
    for (int number = 1; taken; number++) {
        free(path);
        path = alloc_printf("%s/%s-%d%s", folder, name, number, extension);
        char *picture = alloc_printf("%s/%s-%d.png", folder, name, number);
        taken = file_exists(path) || file_exists(picture);
        free(picture);
    }
    free(name);
    return path;
}

bool capture_picture(const machine_frame *frame, const char *path) {
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = MACHINE_WIDTH,
        .height = MACHINE_HEIGHT,
        .format = PNG_FORMAT_RGB,
    };
    uint8_t *rgb = alloc_zeroed(PNG_IMAGE_SIZE(image), 1);
    uint8_t *channel = rgb;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            for (int shift = 8; shift >= 0; shift -= 4) {
                *channel++ = 17 * (frame->pixels[y][x] >> shift & 15);
            }
        }
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *png = alloc_zeroed(size, 1);
    bool ok = png_image_write_to_memory(&image, png, &size, false, rgb, 0, NULL)
                  ? file_write(path, png, size)
                  : report_error("%s: %s", path, image.message);
    free(png);
    free(rgb);
    return ok;
}

bool capture_sound_open(capture_sound *sound, const char *path, bool trims) {
    SF_INFO format = {
        .samplerate = MACHINE_SAMPLE_RATE,
        .channels = 2,
        .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    };
    *sound = (capture_sound){.path = path, .scratch = tmpfile(), .trims = trims};
    if (!sound->scratch) {
        return report_error("%s: no temporary file for the sound: %s", path, strerror(errno));
    }
    sound->wav = sf_open_fd(fileno(sound->scratch), SFM_WRITE, &format, false);
    return sound->wav || report_error("%s: %s", path, sf_strerror(NULL));
}

bool capture_sound_add(capture_sound *sound, const machine_frame *frame) {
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
    bool ok = file_write(path, bytes, size);
    munmap(bytes, size);
    return ok;
}

static void trim(capture_sound *sound) {
    sf_count_t least = sound->length - ENDING_SAMPLES;
    sf_count_t length = sound->heard > least ? sound->heard : least;
    sf_command(sound->wav, SFC_FILE_TRUNCATE, &length, sizeof length);
}

bool capture_sound_close(capture_sound *sound) {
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

void capture_stats_add(capture_stats *stats, const machine_frame *frame, double start) {
    if (stats->video_frames == 0) {
        if (frame->updates == 0) {
            return;
        }
        stats->start = start;
    }
    stats->end = capture_now();
    stats->video_frames++;
    stats->updates = frame->updates;
    stats->late_frames += frame->late;
    stats->overflow_lines += frame->overflow_lines;
    stats->audio_underruns += frame->audio_underruns;
    if (frame->cpu_busy > stats->cpu_busy_max) {
        stats->cpu_busy_max = frame->cpu_busy;
    }
    uint16_t most = stats->sprite_pixels_max;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        most = frame->sprite_pixels[y] > most ? frame->sprite_pixels[y] : most;
    }
    stats->sprite_pixels_max = most;
}

bool capture_stats_write(const capture_stats *stats, const char *path) {
    json_t *json = json_object();
    json_object_set_new(json, "updates", json_integer(stats->updates));
    json_object_set_new(json, "video_frames", json_integer(stats->video_frames));
    json_object_set_new(json, "seconds", json_real(stats->end - stats->start));
    json_object_set_new(json, "late_frames", json_integer(stats->late_frames));
    json_object_set_new(json, "cpu_busy_max", json_real(stats->cpu_busy_max));
    json_object_set_new(json, "sprite_pixels_max", json_integer(stats->sprite_pixels_max));
    json_object_set_new(json, "overflow_lines", json_integer(stats->overflow_lines));
    json_object_set_new(json, "audio_underruns", json_integer(stats->audio_underruns));
    char *object = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    buffer text = {0};
    buffer_printf(&text, "%s\n", object);
    bool ok = file_write(path, text.data, text.size);
    buffer_free(&text);
    free(object);
    json_decref(json);
    return ok;
}
