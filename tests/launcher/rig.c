#include "tests/launcher/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "sim/front/capture.h"
#include "tools/golden.h"
#include "tools/kit.h"
#include "tools/text.h"

enum { ROM_SPACING = 2 << 20, LONGEST_LOAD = 60, PLANNED_UPDATES = 256 };

static const char *const folders[RIG_ROMS] = {"lib/tessera/launcher", "tests/launcher/carded",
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
} rig;

static const char *built(const char *path) {
    const char *build = getenv("BUILD");
    return text_path(build ? build : "build", path);
}

static uint32_t offset_of(rig_rom rom) {
    return FLASH_ROMS_OFFSET + rom * ROM_SPACING;
}

flash_directory *rig_directory(void) {
    return (flash_directory *)(rig.flash + MACHINE_DIRECTORY);
}

rom_header *rig_header(rig_rom rom) {
    return (rom_header *)(rig.flash + MACHINE_DIRECTORY + offset_of(rom));
}

const char *rig_module(void *context, const uint8_t *flash, uint32_t address) {
    (void)context;
    (void)flash;
    uint32_t rom = (address - MACHINE_DIRECTORY - offset_of(0)) / ROM_SPACING;
    return built(text_path(folders[rom], BUILT_MODULE));
}

void rig_open(int games) {
    memset(&rig, 0, sizeof rig);
    rig.flash = alloc_zeroed(MACHINE_FLASH_SIZE, 1);
    memset(rig.flash, 0xFF, MACHINE_FLASH_SIZE);
    for (rig_rom rom = 0; rom < RIG_ROMS; rom++) {
        buffer file = {0};
        const char *path = built(text_path(folders[rom], BUILT_ROM));
        assert_true(file_read(path, ROM_SPACING, &file));
        memcpy(rig_header(rom), file.data, file.size);
        buffer_free(&file);
    }
    *rig_directory() = (flash_directory){.magic = FLASH_MAGIC,
                                         .version = FLASH_VERSION,
                                         .boot = {.rom = offset_of(RIG_LAUNCHER)},
                                         .rom_count = games + 1};
    uint32_t *entries = (uint32_t *)(rig_directory() + 1);
    entries[0] = offset_of(RIG_LAUNCHER);
    for (int i = 0; i < games; i++) {
        entries[i + 1] = offset_of(i % 2 ? RIG_PLAIN : RIG_CARDED);
    }
}

int rig_close(void **state) {
    (void)state;
    if (rig.console) {
        machine_close(rig.console);
    }
    free(rig.flash);
    return 0;
}

static uint16_t buttons(void *context, uint32_t update, int player) {
    (void)context;
    return rig.held[player] | (player == 0 && update < PLANNED_UPDATES ? rig.planned[update] : 0);
}

static void log_byte(void *context, char byte) {
    (void)context;
    if (rig.log_length + 1 < sizeof rig.log) {
        rig.log[rig.log_length++] = (char)(byte == '\n' ? ' ' : byte);
    }
}

static bool watched(void *context) {
    (void)context;
    return !rig.unseen;
}

const machine_frame *rig_frame(void) {
    if (!rig.console) {
        rig.console = machine_open(&(machine_desc){
            .flash = rig.flash, .buttons = buttons, .log = log_byte, .watched = watched});
        assert_non_null(rig.console);
    }
    const machine_frame *frame = machine_next(rig.console);
    if (frame->state != MACHINE_RUNNING) {
        fail_msg("the console stopped: %s", rig_log());
    }
    assert_false(frame->late);
    rig.updates = frame->updates;
    return frame;
}

const machine_frame *rig_wait(int updates) {
    uint32_t last = rig.updates + updates;
    for (int frames = 0; frames < updates + LONGEST_LOAD; frames++) {
        rig.unseen = rig.updates + 1 < last;
        const machine_frame *frame = rig_frame();
        if (frame->updates == last) {
            return frame;
        }
    }
    fail_msg("update %u never came", last);
    return NULL;
}

void rig_hold(int player, uint16_t held) {
    rig.held[player] = held;
}

const machine_frame *rig_press(int player, uint16_t pressed) {
    rig_hold(player, pressed);
    const machine_frame *frame = rig_wait(1);
    rig_hold(player, 0);
    return frame;
}

void rig_plan(uint32_t update, uint16_t pressed) {
    assert_in_range(update, 1, PLANNED_UPDATES - 1);
    rig.planned[update] = pressed;
}

const char *rig_log(void) {
    const char *text = text_printf("%.*s", (int)rig.log_length, rig.log);
    rig.log_length = 0;
    return text;
}

void rig_expect_picture(const machine_frame *frame, const char *name) {
    const char *golden = text_printf("tests/launcher/%s.png", name);
    const char *actual = built(golden);
    assert_true(capture_picture(frame, actual));
    const char *fault = golden_compare(golden, actual, text_printf("%s.difference.png", actual));
    if (fault) {
        fail_msg("%s: %s", actual, fault);
    }
}
