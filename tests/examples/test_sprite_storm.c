// Runs sprite-storm on the RTL, and has the reference model say what drew each pixel.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "format/rom.h"
#include "sim/machine.h"
#include "sim/model/video.h"
#include "tests/harness/unit.h"

enum { UPDATES = 6, MIDDLE_LINE = MACHINE_HEIGHT / 2, MOST_ON_A_LINE = 138 };

static uint8_t flash[MACHINE_FLASH_SIZE];
static model_video model;

static machine *power_on(void) {
    const char *path = built_path("lib/tessera/examples/sprite-storm", "game.rom");
    g_autoptr(GString) rom = file_read(path, MACHINE_FLASH_SIZE / 2);
    assert_non_null(rom);
    const struct {
        flash_directory directory;
        uint32_t entry;
    } head = {{FLASH_MAGIC, FLASH_VERSION, {.rom = FLASH_ROMS_OFFSET}, 1}, FLASH_ROMS_OFFSET};
    memset(flash, 0xFF, sizeof flash);
    memcpy(flash + MACHINE_DIRECTORY, &head, sizeof head);
    memcpy(flash + MACHINE_DIRECTORY + FLASH_ROMS_OFFSET, rom->str, rom->len);
    return machine_open(&(machine_desc){.flash = flash});
}

// Adds the sprites that win a pixel of the model's latest line, and counts those that are new.
static int add_showing(bool seen[MODEL_SPRITES]) {
    int added = 0;
    for (int x = 0; x < MODEL_WIDTH; x++) {
        model_origin origin = model_video_origin(&model, x);
        if (origin.source == MODEL_SPRITE && !seen[origin.number]) {
            seen[origin.number] = true;
            added++;
        }
    }
    return added;
}

static void check_frame(const machine_frame *frame) {
    assert_false(frame->late);
    assert_int_equal(frame->overflow_lines, 0);
    assert_int_equal(frame->sprite_pixels[MIDDLE_LINE], 16 * MOST_ON_A_LINE);

    bool in_frame[MODEL_SPRITES] = {0}, on_middle_line[MODEL_SPRITES] = {0};
    int showing = 0;
    model_video_begin_frame(&model);
    for (int y = 0; y < MODEL_HEIGHT; y++) {
        uint16_t pixels[MODEL_WIDTH];
        model_video_line(&model, pixels);
        assert_memory_equal(frame->pixels[y], pixels, sizeof pixels);
        if (y % 8 == 0) { // no sprite is short enough to slip between these
            showing += add_showing(in_frame);
        }
        if (y == MIDDLE_LINE) {
            assert_int_equal(add_showing(on_middle_line), MOST_ON_A_LINE);
        }
    }
    assert_int_equal(showing, MODEL_SPRITES);
}

TEST(every_sprite_shows_and_the_model_agrees) {
    machine *console = power_on();
    assert_non_null(console);
    for (uint32_t updates = 0; updates < UPDATES;) {
        const machine_frame *frame = machine_next(console);
        assert_int_equal(frame->state, MACHINE_RUNNING);
        for (size_t i = 0; i < frame->write_count; i++) {
            model_video_write(&model, frame->writes[i].offset, frame->writes[i].value);
        }
        updates = frame->updates;
        if (updates > 0) {
            check_frame(frame);
        }
    }
    machine_close(console);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sprite_shows_and_the_model_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
