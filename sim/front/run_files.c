#include "sim/front/run_files.h"

#include <glib.h>
#include <string.h>

#include "common/file.h"
#include "common/plain.h"
#include "sim/front/state_file.h"
#include "sim/outputs/clip.h"
#include "sim/outputs/run_stats.h"
#include "sim/outputs/screenshot.h"
#include "sim/outputs/wav_file.h"
#include "sim/outputs/waveform.h"
#include "sim/saves/save_memory.h"

static const output_kind saves_kind = {.name = "a save file", .own = SAVE_FILE_MAGIC};

bool run_files_claim(const sim_options *options, const char *save_path) {
    return (!options->input || output_spare(options->input)) &&
           output_claim(save_path, &saves_kind) &&
           output_claim(options->screenshot, &screenshot_kind) &&
           output_claim(options->wav, &wav_file_kind) && output_claim(options->gif, &clip_kind) &&
           output_claim(options->state, &state_file_kind) &&
           output_claim(options->record, &recording_kind) &&
           output_claim(options->stats, &run_stats_kind) &&
           output_claim(options->trace, &waveform_kind);
}

char *run_files_fresh_path(const char *folder, const char *stem, const char *extension) {
    g_autofree char *plain = plain_line(stem);
    // Without a first dot or dash, the file is neither hidden nor taken for an option.
    const char *name = g_strdelimit(plain, "/\\\t", '-');
    name += strspn(name, ".-");
    for (int number = 1;; number++) {
        g_autofree char *base = g_strdup_printf("%s/%s-%d", folder, *name ? name : "game", number);
        g_autofree char *path = g_strconcat(base, extension, NULL);
        g_autofree char *picture = g_strconcat(base, ".png", NULL);
        if (!file_name_taken(path) && !file_name_taken(picture)) {
            return g_steal_pointer(&path);
        }
    }
}
