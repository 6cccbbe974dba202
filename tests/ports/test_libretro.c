// The libretro core, driven as a front end would drive it. retroarch.sh has the real RetroArch.

#include <glib.h>
#include <libretro-common/libretro.h>
#include <string.h>

#include "sim/emulator/snapshot.h"
#include "sim/saves/save_memory.h"
#include "tests/harness/unit.h"
#include "tests/kit/random.h"

enum { FRAMES = 180, START = 1 << RETRO_DEVICE_ID_JOYPAD_START, A = 1 << RETRO_DEVICE_ID_JOYPAD_A };

static struct {
    uint16_t buttons[2];
    int state_context;
    uint64_t sum; // of the latest frame's pixels and samples
    bool heard;
    char message[256];
} front;

static snapshot state;

static bool on_environment(unsigned command, void *data) {
    if (command == RETRO_ENVIRONMENT_SET_MESSAGE) {
        g_strlcpy(front.message, ((const struct retro_message *)data)->msg, sizeof front.message);
    } else if (command == RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT) {
        *(int *)data = front.state_context;
    } else if (command != RETRO_ENVIRONMENT_SET_PIXEL_FORMAT) {
        return false;
    }
    return true;
}

static void add_to_sum(const uint32_t *words, size_t count) {
    uint64_t sum = front.sum;
    for (size_t i = 0; i < count; i++) {
        sum += words[i] * (2 * i + 1);
    }
    front.sum = sum;
}

static void on_picture(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    assert_int_equal(pitch, 4 * width);
    add_to_sum(pixels, (size_t)width * height);
}

static size_t on_sound(const int16_t *samples, size_t count) {
    assert_int_equal(count, MACHINE_LINES);
    uint32_t pairs[MACHINE_LINES];
    add_to_sum(memcpy(pairs, samples, sizeof pairs), count);
    front.heard |= pairs[0] != 0;
    return count;
}

static void on_poll(void) {}

static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned id) {
    return (int16_t)(device == RETRO_DEVICE_JOYPAD && index == 0 && front.buttons[port] >> id & 1);
}

static void load(const char *folder) {
    g_autofree char *path = g_build_filename(KIT_FOLDER, folder, "game.rom", NULL);
    g_autofree char *rom = NULL;
    size_t size;
    assert_true(g_file_get_contents(path, &rom, &size, NULL));
    memset(&front, 0, sizeof front);
    assert_true(retro_load_game(&(struct retro_game_info){.data = rom, .size = size}));
}

static uint64_t run(int frames, uint16_t first, uint16_t second) {
    front.buttons[0] = first;
    front.buttons[1] = second;
    for (int i = 0; i < frames; i++) {
        front.sum = 0;
        retro_run();
    }
    return front.sum;
}

// Starts a game, and then presses all but Select and Start at random.
static uint64_t play_frame(int frame) {
    uint64_t dice = 0x9E3779B97F4A7C15 * (frame / 8 + 1);
    uint16_t mask = ~(START | 1 << RETRO_DEVICE_ID_JOYPAD_SELECT);
    uint16_t first = random_below(&dice, 1 << 12) & mask;
    uint16_t second = random_below(&dice, 1 << 12) & mask;
    return frame < 60 ? run(1, frame == 40 ? START : 0, 0) : run(1, first, second);
}

// Each state is spoilt by other play, and then loaded into the same core or a fresh one.
static void check_states(const char *folder) {
    uint64_t sums[FRAMES];
    load(folder);
    for (int frame = 0; frame < FRAMES; frame++) {
        sums[frame] = play_frame(frame);
    }
    assert_true(front.heard);
    load(folder);
    uint64_t dice = 1;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame < 3 || random_below(&dice, 16) == 0) {
            assert_true(retro_serialize(&state, retro_serialize_size()));
            run(2, 0xFFF, A);
            if (random_below(&dice, 4) == 0) {
                load(folder);
            }
            assert_true(retro_unserialize(&state, sizeof state));
        }
        if (play_frame(frame) != sums[frame]) {
            fail_msg("%s differs in frame %d", folder, frame);
        }
    }
}

static void a_state_changes_no_later_pixel_or_sample(void **unused) {
    (void)unused;
    g_autoptr(GDir) games = g_dir_open(KIT_FOLDER "/games", 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(games)); count++) {
        g_autofree char *folder = g_build_filename("games", name, NULL);
        check_states(folder);
    }
    assert_true(count > 0);
}

// Users keep states. A release whose snapshot differs from the last one's needs the next version.
static void the_snapshot_has_the_size_of_its_version(void **unused) {
    (void)unused;
    static const size_t sizes[] = {[1] = 269692};
    assert_int_equal(retro_serialize_size(), sizes[SNAPSHOT_VERSION]);
}

static void both_pads_reach_the_game(void **unused) {
    (void)unused;
    uint64_t sums[3];
    for (int pad = 0; pad < 3; pad++) {
        load("games/pong");
        run(40, 0, 0);
        run(2, pad == 0 ? START : 0, pad == 1 ? START : 0);
        sums[pad] = run(60, 0, 0);
    }
    assert_int_not_equal(sums[0], sums[2]);
    assert_int_not_equal(sums[1], sums[2]);
}

static void refused(const void *bytes, size_t size, const char *why) {
    assert_false(retro_unserialize(bytes, size));
    assert_non_null(strstr(front.message, why));
}

static void wrong_states_and_roms_are_refused(void **unused) {
    (void)unused;
    load("games/snake");
    assert_false(retro_serialize(&state, sizeof state - 1));
    assert_true(retro_serialize(&state, sizeof state));
    refused(&state, sizeof state - 4, "damaged");
    state.vram[99]++;
    refused(&state, sizeof state, "damaged");
    state.vram[99]--;
    state.version++;
    refused(&state, sizeof state, "another version");
    state.version--;
    load("games/pong");
    refused(&state, sizeof state, "another ROM");

    assert_false(retro_load_game(&(struct retro_game_info){.data = &state, .size = 999}));
    assert_non_null(strstr(front.message, "not a Tessera ROM"));
}

// The `saves` example plants a tree for A, and saves its garden.
static save_file *plant_a_tree(void) {
    run(20, 0, 0);
    run(1, A, 0);
    run(60, 0, 0);
    assert_int_equal(retro_get_memory_size(RETRO_MEMORY_SAVE_RAM), sizeof(save_file));
    return retro_get_memory_data(RETRO_MEMORY_SAVE_RAM);
}

static void save_ram_outlasts_the_core_and_an_earlier_state(void **unused) {
    (void)unused;
    static save_file kept;
    load("examples/saves");
    assert_true(retro_serialize(&state, sizeof state));
    uint64_t bare = run(100, 0, 0);
    kept = *plant_a_tree();
    assert_int_equal(save_file_check(&kept, sizeof kept), SAVE_FILE_GOOD);

    assert_true(retro_unserialize(&state, sizeof state));
    assert_int_equal(run(100, 0, 0), bare);
    assert_memory_equal(retro_get_memory_data(RETRO_MEMORY_SAVE_RAM), &kept, sizeof kept);
    retro_reset();
    uint64_t planted = run(100, 0, 0);
    assert_int_not_equal(planted, bare);

    load("examples/saves");
    memcpy(retro_get_memory_data(RETRO_MEMORY_SAVE_RAM), &kept, sizeof kept);
    assert_int_equal(run(100, 0, 0), planted);
}

static void a_save_that_was_only_guessed_is_taken_back(void **unused) {
    (void)unused;
    static save_file blank;
    save_file_init(&blank);
    load("examples/saves");
    assert_true(retro_serialize(&state, sizeof state));
    const save_file *file = plant_a_tree();
    assert_memory_not_equal(file, &blank, sizeof blank);
    front.state_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    assert_true(retro_unserialize(&state, sizeof state));
    assert_memory_equal(file, &blank, sizeof blank);
}

static void save_ram_from_a_newer_tessera_is_left_alone(void **unused) {
    (void)unused;
    static save_file newer;
    save_file_init(&newer);
    newer.version++;
    load("examples/saves");
    memcpy(retro_get_memory_data(RETRO_MEMORY_SAVE_RAM), &newer, sizeof newer);
    assert_memory_equal(plant_a_tree(), &newer, sizeof newer);
    assert_non_null(strstr(front.message, "nothing will be saved"));
}

int main(void) {
    retro_set_environment(on_environment);
    retro_set_video_refresh(on_picture);
    retro_set_audio_sample_batch(on_sound);
    retro_set_input_poll(on_poll);
    retro_set_input_state(on_input);
    retro_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_changes_no_later_pixel_or_sample),
        cmocka_unit_test(the_snapshot_has_the_size_of_its_version),
        cmocka_unit_test(both_pads_reach_the_game),
        cmocka_unit_test(wrong_states_and_roms_are_refused),
        cmocka_unit_test(save_ram_outlasts_the_core_and_an_earlier_state),
        cmocka_unit_test(a_save_that_was_only_guessed_is_taken_back),
        cmocka_unit_test(save_ram_from_a_newer_tessera_is_left_alone),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    retro_deinit();
    return failures;
}
