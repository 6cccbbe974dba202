// What only the RTL can show of the launcher: the boot ROM's refusals.
#include "hal/hal.h"
#include "tests/launcher/rig.h"

enum { SLIDE = 32, FADES = 12, PANEL_UP = 16 }; // updates

static void boot_into(rig_rom rom) {
    rig_directory()->boot.rom = (uint8_t *)rig_header(rom) - (uint8_t *)rig_directory();
}

static void damaged_code_gets_a_message(void **state) {
    (void)state;
    rig_open(2);
    ((uint8_t *)rig_header(RIG_CARDED))[ROM_CODE_OFFSET + 100] ^= 1;
    boot_into(RIG_CARDED);
    rig_expect_picture(rig_wait(PANEL_UP), "damaged");
}

static void a_game_for_newer_hardware_gets_a_message(void **state) {
    (void)state;
    rig_open(1);
    rom_header *header = rig_header(RIG_CARDED);
    header->revision++;
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
    rig_plan(2, HAL_BUTTON_RIGHT);
    rig_plan(2 + SLIDE + 2, HAL_BUTTON_A);
    rig_expect_picture(rig_wait(2 + SLIDE + 2 + FADES + PANEL_UP), "newer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(damaged_code_gets_a_message, rig_close),
        cmocka_unit_test_teardown(a_game_for_newer_hardware_gets_a_message, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
