// How many pictures it takes for a key to show. The example `pads` lights a button while it is
// held, and is otherwise still.
#include <string.h>

#include "common/rom_file.h"
#include "hal/hal.h"
#include "ports/standalone.h"
#include "tests/harness/unit.h"

enum { SETTLED_UPDATES = 5, MOST_PICTURES = 4, MOST_BOOT_FRAMES = 60 };

typedef const machine_frame *run_frame(void);

static standalone emulated;
static machine *rtl;
static uint16_t held;

static uint16_t held_buttons(G_GNUC_UNUSED void *context, G_GNUC_UNUSED uint32_t update,
                             int player) {
    return player == 0 ? held : 0;
}

static const machine_frame *run_rtl(void) {
    return machine_next(rtl);
}

static const machine_frame *run_emulator(void) {
    emulated.held[0] = held;
    return standalone_run_frame(&emulated, 0, false);
}

static int power_on(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) rom = rom_read(KIT_FOLDER "/examples/pads/game.rom");
    assert_non_null(rom);
    standalone_erase(&emulated);
    assert_null(standalone_add_rom(&emulated, rom->str, rom->len));
    standalone_power_on(&emulated, 0, 1, false, emulated.flash + EMULATOR_SAVES_ADDRESS);
    held = 0;
    return 0;
}

// Counts pictures up to the first that differs from `before`, but at most MOST_PICTURES.
static int pictures_until_a_change(run_frame *run, const machine_frame *before) {
    int count = 1;
    while (memcmp(run()->pixels, before->pixels, sizeof before->pixels) == 0 &&
           count < MOST_PICTURES) {
        count++;
    }
    return count;
}

static int delay_of(run_frame *run) {
    for (int frames = 0; run()->updates < SETTLED_UPDATES; frames++) {
        assert_true(frames < MOST_BOOT_FRAMES);
    }
    g_autofree machine_frame *still = g_memdup2(run(), sizeof *still);
    assert_int_equal(pictures_until_a_change(run, still), MOST_PICTURES);
    held = HAL_BUTTON_A;
    return pictures_until_a_change(run, still);
}

TEST(the_rtl_shows_a_key_in_the_second_picture) {
    g_autofree uint8_t *flash = g_memdup2(emulated.flash, MACHINE_FLASH_SIZE);
    rtl = machine_open(&(machine_desc){.flash = flash, .buttons = held_buttons, .live = true});
    const int delay = delay_of(run_rtl);
    machine_close(rtl);
    assert_int_equal(delay, 2);
}

TEST(so_does_the_emulator) {
    assert_int_equal(delay_of(run_emulator), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_rtl_shows_a_key_in_the_second_picture, power_on),
        cmocka_unit_test_setup(so_does_the_emulator, power_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
