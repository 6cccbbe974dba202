#include "tests/engine/hosted.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/rom_file.h"
#include "format/directory.h"
#include "hal/registers.h"
#include "sim/native/console.h"
#include "tools/kit.h"

struct hosted hosted;

static machine *console;
static GString *game_log;

static uint16_t buttons(void *context, uint32_t number, int player) {
    (void)context;
    (void)number;
    return hosted.buttons[player];
}

static void log_byte(void *context, char byte) {
    (void)context;
    g_string_append_c(game_log, byte);
}

static bool watched(void *context) {
    (void)context;
    return !hosted.blind;
}

void hosted_power_on(void) {
    g_autofree char *path = g_build_filename(hosted_game, BUILT_ROM, NULL);
    g_autoptr(GString) rom = rom_read(path);
    assert_non_null(rom);
    if (!hosted.title) {
        ((rom_header *)rom->str)->card = ROM_NO_CARD;
    }
    if (!hosted.flash) {
        hosted.flash = g_malloc0(MACHINE_FLASH_SIZE);
        memset(hosted.flash + MACHINE_DIRECTORY, 0xFF, FLASH_ROMS_OFFSET);
    }
    flash_directory *directory = directory_begin(hosted.flash + MACHINE_DIRECTORY);
    directory->boot.rom = directory_add(directory, rom->str, rom->len);
    directory->boot.demo = hosted.demo;
    game_log = game_log ? game_log : g_string_new("");
    console = machine_open(&(machine_desc){
        .flash = hosted.flash, .buttons = buttons, .log = log_byte, .watched = watched});
}

// The native machine draws a picture all at once, but on the console the next update runs while it
// is drawn. A commit, and a load's blanking, both begin by writing ENABLE.
static void next_frame_untorn(void) {
    static model_video shown, disturbed;
    shown = disturbed = console->video;
    hosted.frame = machine_next(console);
    const machine_write *write = hosted.frame->writes;
    for (; write != hosted.frame->writes + hosted.frame->write_count && write->offset != VID_ENABLE;
         write++) {
        model_video_write(&disturbed, write->offset, write->value);
    }
    model_video_begin_frame(&shown);
    model_video_begin_frame(&disturbed);
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        uint16_t lines[2][MACHINE_WIDTH];
        model_video_line(&shown, lines[0]);
        model_video_line(&disturbed, lines[1]);
        if (memcmp(lines[0], lines[1], sizeof lines[0]) != 0) {
            fail_msg("update %u tears line %d", hosted.frame->updates, y);
        }
    }
}

static bool next_update(void) {
    uint32_t before = hosted.frame ? hosted.frame->updates : 0;
    do {
        if (hosted.untorn) {
            next_frame_untorn();
        } else {
            hosted.frame = machine_next(console);
        }
        hosted.black_frames += !hosted.blind && hosted.frame->pixels[100][100] == 0 &&
                               hosted_count(0) == MACHINE_WIDTH * MACHINE_HEIGHT;
    } while (hosted.frame->updates == before && hosted.frame->state == MACHINE_RUNNING);
    return hosted.frame->state == MACHINE_RUNNING;
}

void hosted_run(int updates) {
    for (int i = 0; i < updates; i++) {
        if (!next_update()) {
            fail_msg("the game stopped: %s", hosted_log());
        }
    }
}

void hosted_tap(unsigned pressed) {
    hosted.buttons[0] = pressed;
    hosted_run(1);
    hosted.buttons[0] = 0;
    hosted_run(1);
}

void hosted_expect_stop(const char *text) {
    for (int i = 0; i < 10 && next_update(); i++) {
    }
    assert_int_equal(hosted.frame->state, MACHINE_CRASHED);
    if (!strstr(hosted_log(), text)) {
        fail_msg("\"%s\" is not in: %s", text, hosted_log());
    }
}

const char *hosted_log(void) {
    return game_log ? game_log->str : "";
}

int hosted_dropped(void) {
    static const char line[] = "tessera: dropped ";
    int count = 0;
    for (const char *at = hosted_log(); (at = strstr(at, line)); at++) {
        count += (int)strtol(at + strlen(line), NULL, 10);
    }
    return count;
}

void hosted_expect(int (*color_at)(int x, int y)) {
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            int color = color_at(x, y);
            if (hosted.frame->pixels[y][x] != (color < 0 ? 0 : color)) {
                fail_msg("update %u: pixel %d, %d is %03X, not %03X", hosted.frame->updates, x, y,
                         hosted.frame->pixels[y][x], color);
            }
        }
    }
}

int hosted_count(int color) {
    int count = 0;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            count += hosted.frame->pixels[y][x] == color;
        }
    }
    return count;
}

int hosted_cell_writes(void) {
    int count = 0;
    for (size_t i = 0; i < hosted.frame->write_count; i++) {
        count += hosted.frame->writes[i].offset >> 14 == 3;
    }
    return count;
}

int hosted_main(const struct CMUnitTest *tests, size_t count) {
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        int status = 1;
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            exit(_cmocka_run_group_tests(tests[i].name, &tests[i], 1, NULL, NULL));
        }
        waitpid(child, &status, 0);
        failures += status != 0;
    }
    return failures > 0;
}
