#include "sim/outputs/run_stats.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

const output_kind run_stats_kind = {"the figures of a run", "\\{\\s*\"updates\":", ".json",
                                    "(\\xef\\xbb\\xbf)?\\s*[[{]\\s*[^]}\\s]"};

void run_stats_add(run_stats *stats, const machine_frame *frame, double start, double end) {
    if (stats->video_frames == 0) {
        if (frame->updates == 0) {
            return;
        }
        stats->start = start;
    }
    stats->end = end;
    stats->video_frames++;
    stats->updates = frame->updates;
    stats->late_frames += frame->late;
    stats->overflow_lines += frame->overflow_lines;
    stats->audio_underruns += frame->audio_underruns;
    stats->cpu_busy_max = MAX(stats->cpu_busy_max, frame->cpu_busy);
    uint16_t most = stats->sprite_pixels_max;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        most = MAX(most, frame->sprite_pixels[y]);
    }
    stats->sprite_pixels_max = most;
}

bool run_stats_write(const run_stats *stats, const char *path) {
    json_t *json = json_object();
    json_object_set_new(json, "updates", json_integer(stats->updates));
    json_object_set_new(json, "video_frames", json_integer(stats->video_frames));
    json_object_set_new(json, "seconds", json_real(stats->end - stats->start));
    json_object_set_new(json, "late_frames", json_integer(stats->late_frames));
    json_object_set_new(json, "cpu_busy_max", json_real(stats->cpu_busy_max));
    json_object_set_new(json, "sprite_pixels_max", json_integer(stats->sprite_pixels_max));
    json_object_set_new(json, "overflow_lines", json_integer(stats->overflow_lines));
    json_object_set_new(json, "audio_underruns", json_integer(stats->audio_underruns));
    json_object_set_new(json, "dropped", json_integer(stats->dropped));
    g_autofree char *object = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    json_decref(json);
    g_autofree char *text = g_strconcat(object, "\n", NULL);
    return output_write(path, &run_stats_kind, text, strlen(text));
}
