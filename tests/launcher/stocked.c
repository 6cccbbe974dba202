#include "tests/launcher/stocked.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/outputs/screenshot.h"
#include "tools/commands/golden.h"
#include "tools/kit.h"

enum { ROM_SPACING = 2 << 20, LONGEST_LOAD = 60, PLANNED_UPDATES = 256 };

static const char *const folders[STOCKED_ROMS] = {"lib/tessera/launcher", "tests/launcher/carded",
                                                  "tests/launcher/plain"};

static struct {
    uint8_t *flash;
    machine *console;
    uint16_t held[2];
    uint16_t planned[PLANNED_UPDATES];
    uint32_t updates;
    bool unseen;
    char log[256];
    size_t log_length;
} stocked;

static uint32_t offset_of(stocked_rom rom) {
    return FLASH_ROMS_OFFSET + rom * ROM_SPACING;
}

flash_directory *stocked_directory(void) {
    return (flash_directory *)(stocked.flash + MACHINE_DIRECTORY);
}

rom_header *stocked_header(stocked_rom rom) {
    return (rom_header *)(stocked.flash + MACHINE_DIRECTORY + offset_of(rom));
}

static char *find_module(void *context, uint32_t address) {
    (void)context;
    uint32_t rom = (address - MACHINE_DIRECTORY - offset_of(0)) / ROM_SPACING;
    return g_strdup(built_path(folders[rom], BUILT_MODULE));
}

void stocked_open(int games) {
    memset(&stocked, 0, sizeof stocked);
    stocked.flash = g_malloc(MACHINE_FLASH_SIZE);
    memset(stocked.flash, 0xFF, MACHINE_FLASH_SIZE);
    for (stocked_rom rom = 0; rom < STOCKED_ROMS; rom++) {
        g_autofree char *bytes = NULL;
        size_t size = 0;
        assert_true(g_file_get_contents(built_path(folders[rom], BUILT_ROM), &bytes, &size, NULL));
        assert_true(size <= ROM_SPACING);
        memcpy(stocked_header(rom), bytes, size);
    }
    *stocked_directory() = (flash_directory){.magic = FLASH_MAGIC,
                                             .version = FLASH_VERSION,
                                             .boot = {.rom = offset_of(STOCKED_LAUNCHER)},
                                             .rom_count = games + 1};
    uint32_t *entries = (uint32_t *)(stocked_directory() + 1);
    entries[0] = offset_of(STOCKED_LAUNCHER);
    for (int i = 0; i < games; i++) {
        entries[i + 1] = offset_of(i % 2 ? STOCKED_PLAIN : STOCKED_CARDED);
    }
}

int stocked_close(G_GNUC_UNUSED void **state) {
    if (stocked.console) {
        machine_close(stocked.console);
    }
    g_free(stocked.flash);
    return 0;
}

static uint16_t buttons(void *context, uint32_t update, int player) {
    (void)context;
    return stocked.held[player] |
           (player == 0 && update < PLANNED_UPDATES ? stocked.planned[update] : 0);
}

static void log_byte(void *context, char byte) {
    (void)context;
    if (stocked.log_length + 1 < sizeof stocked.log) {
        stocked.log[stocked.log_length++] = (char)(byte == '\n' ? ' ' : byte);
    }
}

static bool watched(void *context) {
    (void)context;
    return !stocked.unseen;
}

const machine_frame *stocked_frame(void) {
    if (!stocked.console) {
        stocked.console = machine_open(&(machine_desc){.flash = stocked.flash,
                                                       .buttons = buttons,
                                                       .log = log_byte,
                                                       .watched = watched,
                                                       .find_module = find_module});
        assert_non_null(stocked.console);
    }
    const machine_frame *frame = machine_next(stocked.console);
    if (frame->state != MACHINE_RUNNING) {
        fail_msg("the console stopped: %s", stocked_log());
    }
    assert_false(frame->late);
    stocked.updates = frame->updates;
    return frame;
}

const machine_frame *stocked_wait(int updates) {
    uint32_t last = stocked.updates + updates;
    for (int frames = 0; frames < updates + LONGEST_LOAD; frames++) {
        stocked.unseen = stocked.updates + 1 < last;
        const machine_frame *frame = stocked_frame();
        if (frame->updates == last) {
            return frame;
        }
    }
    fail_msg("update %u never came", last);
    return NULL;
}

void stocked_hold(int player, uint16_t held) {
    stocked.held[player] = held;
}

const machine_frame *stocked_press(int player, uint16_t pressed) {
    stocked_hold(player, pressed);
    const machine_frame *frame = stocked_wait(1);
    stocked_hold(player, 0);
    return frame;
}

void stocked_plan(uint32_t update, uint16_t pressed) {
    assert_in_range(update, 1, PLANNED_UPDATES - 1);
    stocked.planned[update] = pressed;
}

const char *stocked_log(void) {
    stocked.log[stocked.log_length] = '\0';
    stocked.log_length = 0;
    return g_intern_string(stocked.log);
}

void stocked_expect_picture(const machine_frame *frame, const char *name) {
    g_autofree char *golden = g_strdup_printf("tests/launcher/%s.png", name);
    const char *actual = built_path(".", golden);
    g_autofree char *difference = g_strconcat(actual, ".difference.png", NULL);
    assert_true(screenshot_write(frame, actual));
    g_autofree char *fault = golden_compare(golden, actual, difference);
    if (fault) {
        fail_msg("%s: %s", actual, fault);
    }
}
