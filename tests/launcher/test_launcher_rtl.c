// What only the RTL can show of the launcher: the boot ROM's refusals.
#include "hal/hal.h"
#include "tests/launcher/stocked.h"

enum { SLIDE = 32, FADES = 12, PANEL_UP = 16 }; // updates

static void boot_into(stocked_rom rom) {
    stocked_directory()->boot.rom = (uint8_t *)stocked_header(rom) - (uint8_t *)stocked_directory();
}

TEST(damaged_code_gets_a_message) {
    stocked_open(2);
    ((uint8_t *)stocked_header(STOCKED_CARDED))[ROM_CODE_OFFSET + 100] ^= 1;
    boot_into(STOCKED_CARDED);
    stocked_expect_picture(stocked_wait(PANEL_UP), "damaged");
}

TEST(a_game_for_newer_hardware_gets_a_message) {
    stocked_open(1);
    rom_header *header = stocked_header(STOCKED_CARDED);
    header->revision++;
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
    stocked_plan(2, HAL_BUTTON_RIGHT);
    stocked_plan(2 + SLIDE + 2, HAL_BUTTON_A);
    stocked_expect_picture(stocked_wait(2 + SLIDE + 2 + FADES + PANEL_UP), "newer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(damaged_code_gets_a_message, stocked_close),
        cmocka_unit_test_teardown(a_game_for_newer_hardware_gets_a_message, stocked_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
