// The emulator as a libretro core, for RetroArch. Its save RAM is the simulator's save file, and
// its save state is a snapshot. It always starts from the same seed, which netplay and
// RetroArch's replays need.
#include <libretro-common/libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ports/kept_saves.h"
#include "ports/libretro/joypads.h"
#include "ports/standalone.h"
#include "sim/emulator/snapshot.h"

enum { MESSAGE_FRAMES = 10 * MACHINE_FRAME_RATE };

// Bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE.
enum { WANTS_VIDEO = 1, FAST_STATES = 4 };

static struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t play;
    retro_input_poll_t poll;
    retro_input_state_t input;
    retro_log_printf_t log;
} front;

typedef struct {
    standalone machine;
    kept_saves saves;
    bool started;     // the front end has had its chance to fill the save RAM
    bool keeps_saves; // what it filled it with is a save file that this core can write
    bool stopped;     // as of the last frame
    snapshot state;   // an aligned copy of the front end's
    uint32_t pixels[MACHINE_WIDTH * MACHINE_HEIGHT];
} loaded_game;

static loaded_game *game;

// ---- Talking to the front end

static void log_line(const char *line) {
    if (front.log) {
        front.log(RETRO_LOG_INFO, "%s\n", line);
    }
}

// Shows the two texts, joined. Returns false.
static bool complain(const char *subject, const char *problem) {
    char text[2 * STANDALONE_LINE_SIZE];
    snprintf(text, sizeof text, "%s %s", subject, problem);
    if (front.log) {
        front.log(RETRO_LOG_ERROR, "%s\n", text);
    }
    front.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &(struct retro_message){text, MESSAGE_FRAMES});
    return false;
}

static bool front_end_says(int bit, bool otherwise) {
    int bits = 0;
    return front.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &bits) ? (bits & bit) != 0
                                                                              : otherwise;
}

// Whether a state is loaded by run-ahead or netplay, to take back frames that were only a guess.
static bool is_taking_back_a_guess(void) {
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    return front.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context)
               ? context != RETRO_SAVESTATE_CONTEXT_NORMAL
               : front_end_says(FAST_STATES, false);
}

unsigned retro_api_version(void) {
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info) {
    *info = (struct retro_system_info){
        .library_name = "Tessera", .library_version = TESSERA_VERSION, .valid_extensions = "rom"};
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
    *info = (struct retro_system_av_info){
        .geometry = {MACHINE_WIDTH, MACHINE_HEIGHT, MACHINE_WIDTH, MACHINE_HEIGHT, 4.0F / 3},
        .timing = {.fps = MACHINE_FRAME_RATE, .sample_rate = MACHINE_SAMPLE_RATE}};
}

unsigned retro_get_region(void) {
    return RETRO_REGION_NTSC;
}

void retro_set_environment(retro_environment_t callback) {
    front.environment = callback;
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
    front.show = callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
    front.play = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) {
    front.poll = callback;
}

void retro_set_input_state(retro_input_state_t callback) {
    front.input = callback;
}

void retro_init(void) {
    struct retro_log_callback logger;
    front.log = front.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) ? logger.log : NULL;
}

void retro_deinit(void) {
    retro_unload_game();
}

// ---- The game

// Save RAM that is not a save file is left as it is, and the game gets a blank area.
static void power_on(void) {
    save_file *file = &game->saves.file;
    save_memory *blank = &game->saves.file_before;
    memset(blank, 0xFF, sizeof *blank);
    game->keeps_saves = save_file_check(file, sizeof *file) == SAVE_FILE_GOOD ||
                        complain("The save RAM is not a save file of this version of Tessera,",
                                 "so nothing will be saved");
    standalone_power_on(&game->machine, 0, 0, false,
                        (game->keeps_saves ? &file->area : blank)->bytes);
    kept_saves_begin(&game->saves, &game->machine.console);
}

// The front end fills the save RAM after it has loaded the game, and does not say when.
static void start(void) {
    if (!game->started) {
        power_on();
    }
    game->started = true;
}

static void keep_saves(void) {
    if (game->keeps_saves && !kept_saves_follow(&game->saves, &game->machine.console)) {
        complain("The save RAM", "is full");
    }
    game->machine.saved = false;
}

bool retro_load_game(const struct retro_game_info *rom) {
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!rom || !rom->data || !front.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        return complain("Tessera needs", "a ROM, and a display of 32 bits a pixel");
    }
    retro_unload_game();
    game = calloc(1, sizeof *game);
    if (!game) {
        return complain("Tessera needs", "more memory");
    }
    game->machine.log_line = log_line;
    standalone_erase(&game->machine);
    const char *refusal = standalone_add_rom(&game->machine, rom->data, rom->size);
    if (refusal) {
        retro_unload_game();
        return complain("The file", refusal);
    }
    save_file_init(&game->saves.file);
    joypads_describe(front.environment);
    return true;
}

void retro_unload_game(void) {
    free(game);
    game = NULL;
}

void retro_reset(void) {
    power_on();
}

void retro_run(void) {
    start();
    front.poll();
    for (unsigned port = 0; port < 2; port++) {
        game->machine.held[port] = joypads_read(front.input, port);
    }
    bool seen = front_end_says(WANTS_VIDEO, true);
    const machine_frame *frame = standalone_run_frame(&game->machine, 0, !seen);
    if (game->machine.saved) {
        keep_saves();
    }
    const char *problem = standalone_problem(&game->machine);
    if (problem && !game->stopped) {
        complain("The game has stopped:", problem);
    }
    game->stopped = problem != NULL;

    if (seen) {
        standalone_paint(&game->machine, false, game->pixels);
    }
    front.show(game->pixels, MACHINE_WIDTH, MACHINE_HEIGHT, MACHINE_WIDTH * sizeof *game->pixels);
    front.play(frame->samples[0], MACHINE_LINES);
}

// ---- Save RAM and save states

void *retro_get_memory_data(unsigned id) {
    return !game                           ? NULL
           : id == RETRO_MEMORY_SAVE_RAM   ? (void *)&game->saves.file
           : id == RETRO_MEMORY_SYSTEM_RAM ? (void *)game->machine.console.ram
                                           : NULL;
}

size_t retro_get_memory_size(unsigned id) {
    return id == RETRO_MEMORY_SAVE_RAM     ? sizeof(save_file)
           : id == RETRO_MEMORY_SYSTEM_RAM ? MAP_RAM_SIZE
                                           : 0;
}

size_t retro_serialize_size(void) {
    return sizeof(snapshot);
}

bool retro_serialize(void *data, size_t size) {
    if (!game || size < sizeof(snapshot)) {
        return false;
    }
    if (!game->started) {
        power_on();
    }
    snapshot_take(&game->state, &game->machine.console, game->machine.flash);
    memcpy(data, &game->state, sizeof(snapshot));
    return true;
}

bool retro_unserialize(const void *data, size_t size) {
    if (!game) {
        return false;
    }
    size = size < sizeof(snapshot) ? size : sizeof(snapshot); // a front end may have padded it
    snapshot_verdict verdict =
        snapshot_check(memcpy(&game->state, data, size), size, game->machine.flash);
    if (verdict != SNAPSHOT_GOOD) {
        return complain("The state", snapshot_verdict_text(verdict));
    }
    start();
    emulator *console = &game->machine.console;
    snapshot_restore(&game->state, console);
    if (is_taking_back_a_guess()) {
        keep_saves();
    } else {
        kept_saves_begin(&game->saves, console);
    }
    return true;
}

// ---- What the interface asks for, and this console has no use for

void retro_set_audio_sample(retro_audio_sample_t callback) {
    (void)callback;
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
    (void)port;
    (void)device;
}

bool retro_load_game_special(unsigned type, const struct retro_game_info *info, size_t count) {
    (void)type;
    (void)info;
    (void)count;
    return false;
}

void retro_cheat_reset(void) {}

void retro_cheat_set(unsigned index, bool enabled, const char *code) {
    (void)index;
    (void)enabled;
    (void)code;
}
