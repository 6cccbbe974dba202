// The boot ROM and the hardware layer, on the real SoC.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "hal/hal.h"
#include "sim/rtl/rtl.h"
#include "sim/training/dice.h"
#include "tests/board/expect.h"
#include "tests/board/probe_flash.h"

enum { GAME = MACHINE_DIRECTORY + PROBE_GAME, LAUNCHER = MACHINE_DIRECTORY + PROBE_LAUNCHER };
enum { MOST_FRAMES = 120 };

static const uint16_t *presses; // player 0's, by update; player 1 holds the others
static struct {
    int16_t left[MOST_FRAMES * MACHINE_LINES];
    size_t count;
    uint32_t underruns;
} sound;

static uint16_t held(void *context, uint32_t update, int player) {
    (void)context;
    return presses ? presses[update - 1] ^ (player ? 0xFFF : 0) : 0;
}

static probe_flash *probe_flash_for(probe_task task) {
    return probe_flash_make(MACHINE_DIRECTORY, (probe_orders){.task = task});
}

// Runs until the program stops, and returns how.
static machine_state run(probe_flash *flash, rtl_board board) {
    machine_desc desc = {
        .flash = flash->bytes, .context = flash, .buttons = held, .log = probe_flash_log};
    machine *console = rtl_open(&desc, &board);
    assert_non_null(console);
    machine_state state = MACHINE_RUNNING;
    sound.count = sound.underruns = 0;
    for (int i = 0; i < MOST_FRAMES && state == MACHINE_RUNNING; i++) {
        const machine_frame *frame = machine_next(console);
        state = frame->state;
        expect_no_fault(state == MACHINE_BROKEN ? frame->fault : NULL);
        sound.underruns += frame->audio_underruns;
        for (int line = 0; line < MACHINE_LINES; line++) {
            sound.left[sound.count++] = frame->samples[line][0];
        }
    }
    machine_close(console);
    return state;
}

static void finish(probe_flash *flash, rtl_board board) {
    assert_int_equal(run(flash, board), MACHINE_ENDED);
}

TEST(boots_whatever_state_the_flash_is_in) {
    for (flash_start start = FLASH_START_ASLEEP; start <= FLASH_START_SUSPENDED; start++) {
        probe_flash *flash = probe_flash_for(PROBE_GREET);
        finish(flash, (rtl_board){.flash_start = start, .flash_times = FLASH_TIMES_WORST});
        assert_int_equal(probe_flash_answer(flash, 0), GAME);
        assert_int_equal(probe_flash_answer(flash, 1), 0);
    }
}

TEST(finishes_an_erase_that_it_finds_suspended) {
    probe_flash *flash = probe_flash_for(PROBE_GREET);
    flash->bytes[MACHINE_FLASH_SIZE - 1] = 0;
    finish(flash, (rtl_board){.flash_start = FLASH_START_SUSPENDED});
    assert_int_equal(flash->bytes[MACHINE_FLASH_SIZE - 1], 0xFF);
}

static void expect_launcher_instead(probe_flash *flash) {
    const uint32_t arguments[] = {LAUNCHER, GAME};
    const char message[] = "refused: 0x00140000\n";
    finish(flash, (rtl_board){0});
    assert_int_equal(flash->log_size, strlen(message) + sizeof arguments);
    assert_memory_equal(flash->log, message, strlen(message));
    assert_memory_equal(flash->log + strlen(message), arguments, sizeof arguments);
}

TEST(refuses_a_damaged_rom_and_starts_the_launcher) {
    const uint32_t code_size =
        ((rom_header *)probe_flash_at(probe_flash_for(0), PROBE_GAME))->code_size;
    const uint32_t places[] = {0, offsetof(rom_header, code_size) + 1, offsetof(rom_header, title),
                               ROM_CODE_OFFSET, ROM_CODE_OFFSET + code_size - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        probe_flash *flash = probe_flash_for(PROBE_GREET);
        *(uint8_t *)probe_flash_at(flash, PROBE_GAME + places[i]) ^= 0x80;
        expect_launcher_instead(flash);
    }
    probe_flash *cut_off = probe_flash_for(PROBE_GREET);
    memset(probe_flash_at(cut_off, PROBE_GAME + code_size / 2), 0xFF, code_size);
    expect_launcher_instead(cut_off);
}

TEST(refuses_an_intact_rom_that_it_cannot_run) {
    static const struct {
        size_t field;
        uint32_t value;
    } CHANGES[] = {
        {offsetof(rom_header, version), ROM_VERSION + 1},
        {offsetof(rom_header, revision), SYS_INFO_REVISION_OF(UINT32_MAX)},
        {offsetof(rom_header, code_address), MAP_RAM}, // over the boot ROM's stack
        {offsetof(rom_header, code_size), MAP_RAM_SIZE},
        {offsetof(rom_header, code_size), 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        probe_flash *flash = probe_flash_for(PROBE_GREET);
        *(uint32_t *)probe_flash_at(flash, PROBE_GAME + CHANGES[i].field) = CHANGES[i].value;
        probe_flash_seal(probe_flash_at(flash, PROBE_GAME));
        expect_launcher_instead(flash);
    }
}

TEST(says_so_when_nothing_can_start) {
    probe_flash *flash = probe_flash_for(PROBE_GREET);
    *(uint8_t *)probe_flash_at(flash, PROBE_GAME) =
        *(uint8_t *)probe_flash_at(flash, PROBE_LAUNCHER) = 0;
    assert_int_equal(run(flash, (rtl_board){0}), MACHINE_CRASHED);
    assert_string_equal(flash->log, "refused: 0x00140000\nrefused: 0x00130000\n");

    flash = probe_flash_for(PROBE_GREET);
    memset(flash->bytes, 0xFF, sizeof flash->bytes);
    assert_int_equal(run(flash, (rtl_board){0}), MACHINE_CRASHED);
    assert_string_equal(flash->log, "refused: 0x00100000\n");
}

static probe_flash *launcher_that_switches(void) {
    probe_flash *flash = probe_flash_for(PROBE_SWITCH);
    ((flash_directory *)probe_flash_at(flash, 0))->boot.rom = PROBE_LAUNCHER;
    return flash;
}

TEST(switches_to_another_rom_or_comes_back) {
    probe_flash *flash = launcher_that_switches();
    finish(flash, (rtl_board){0});
    assert_int_equal(probe_flash_answer(flash, 0), GAME);

    flash = launcher_that_switches();
    *(uint8_t *)probe_flash_at(flash, PROBE_GAME + ROM_CODE_OFFSET) ^= 1;
    expect_launcher_instead(flash);
}

// Returns how far past the address that the probe announced the report points.
static uint32_t report_offset(probe_task task, const char *start) {
    probe_flash *flash = probe_flash_for(task);
    assert_int_equal(run(flash, (rtl_board){0}), MACHINE_CRASHED);
    const char *report = flash->log + sizeof(uint32_t);
    assert_memory_equal(report, start, strlen(start));
    return (uint32_t)strtoul(report + strlen(start), NULL, 16) - probe_flash_answer(flash, 0);
}

TEST(reports_the_address_of_a_fault) {
    assert_int_equal(report_offset(PROBE_READ_NULL, "fault: address at 0x"), 0);
    assert_int_equal(report_offset(PROBE_BREAK, "fault: trap at 0x"), 0);
    assert_int_equal(report_offset(PROBE_ILLEGAL, "fault: trap at 0x"), 0);
    assert_int_equal(report_offset(PROBE_CLAIMED, "fault: address at 0x"), 4);
    assert_in_range(report_offset(PROBE_RECURSE, "fault: address at 0x"), 0, 32);
}

TEST(multiplies) {
    probe_flash *flash =
        probe_flash_make(MACHINE_DIRECTORY, (probe_orders){.task = PROBE_MULTIPLY, .count = 1000});
    probe_flash_put_products(flash, 1000);
    finish(flash, (rtl_board){0});
    assert_int_equal(probe_flash_answer(flash, 0), 1000);
}

TEST(copies_at_every_alignment) {
    probe_flash *flash = probe_flash_for(PROBE_COPY);
    finish(flash, (rtl_board){0});
    assert_int_equal(probe_flash_answer(flash, 0), 0);
}

static probe_flash *press(rtl_board board, const uint16_t *buttons, uint32_t count) {
    probe_flash *flash =
        probe_flash_make(MACHINE_DIRECTORY, (probe_orders){.task = PROBE_PADS, .count = count});
    presses = buttons;
    finish(flash, board);
    presses = NULL;
    return flash;
}

TEST(reads_every_button_of_both_kinds_of_pad) {
    uint16_t buttons[13] = {0};
    for (int i = 0; i < 12; i++) {
        buttons[i + 1] = 1 << i;
    }
    probe_flash *flash = press((rtl_board){.pads = {PAD_NES, PAD_SNES}}, buttons, 13);
    for (size_t i = 0; i < 13; i++) {
        assert_int_equal(probe_flash_answer(flash, 2 * i),
                         PROBE_PAD(HAL_PAD_NES, buttons[i] & 0xFF));
        assert_int_equal(probe_flash_answer(flash, 2 * i + 1),
                         PROBE_PAD(HAL_PAD_SNES, buttons[i] ^ 0xFFF));
    }
}

TEST(knows_an_empty_socket_and_adds_the_boards_buttons) {
    const uint16_t buttons[] = {HAL_BUTTON_A};
    rtl_board board = {.pads = {PAD_EMPTY_LOW, PAD_EMPTY_HIGH}, .buttons = HAL_BUTTON_START};
    probe_flash *flash = press(board, buttons, 1);
    assert_int_equal(probe_flash_answer(flash, 0), PROBE_PAD(HAL_PAD_NONE, HAL_BUTTON_START));
    assert_int_equal(probe_flash_answer(flash, 1), PROBE_PAD(HAL_PAD_NONE, 0));
}

TEST(learns_what_a_clone_is_from_its_buttons) {
    const uint16_t buttons[] = {0, HAL_BUTTON_B, HAL_BUTTON_A, 0, HAL_BUTTON_B};
    const uint32_t nes[] = {PROBE_PAD(HAL_PAD_NONE, 0), PROBE_PAD(HAL_PAD_NES, HAL_BUTTON_B),
                            PROBE_PAD(HAL_PAD_NES, HAL_BUTTON_A), PROBE_PAD(HAL_PAD_NES, 0),
                            PROBE_PAD(HAL_PAD_NES, HAL_BUTTON_B)};
    const uint32_t snes[] = {PROBE_PAD(HAL_PAD_NONE, 0), PROBE_PAD(HAL_PAD_NES, HAL_BUTTON_A),
                             PROBE_PAD(HAL_PAD_SNES, HAL_BUTTON_A), PROBE_PAD(HAL_PAD_SNES, 0),
                             PROBE_PAD(HAL_PAD_SNES, HAL_BUTTON_B)};
    for (pad_kind kind = PAD_SNES_CLONE; kind <= PAD_NES_CLONE; kind++) {
        probe_flash *flash = press((rtl_board){.pads = {kind}}, buttons, G_N_ELEMENTS(buttons));
        for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
            assert_int_equal(probe_flash_answer(flash, 2 * i),
                             kind == PAD_NES_CLONE ? nes[i] : snes[i]);
        }
    }
}

// All eight voices at their hungriest: 16 bits, at twice the pitch. Each adds an eighth of the
// sample, so the mix is every other sample of the data.
static void save_under_music(flash_times times, size_t least_lines) {
    enum { SAMPLES = 4099 };
    probe_flash *flash = probe_flash_make(MACHINE_DIRECTORY, (probe_orders){.task = PROBE_PLAY_SAVE,
                                                                            .count = 2 * SAMPLES,
                                                                            .voices = 8,
                                                                            .pitch = 8192,
                                                                            .volume = 16});
    int16_t *music = probe_flash_at(flash, PROBE_DATA);
    dice luck = {1};
    for (int i = 0; i < SAMPLES; i++) {
        music[i] = (int16_t)(dice_word(&luck) | 1);
    }
    uint8_t *sector = probe_flash_at(flash, PROBE_SAVE);
    memset(sector, 0, HAL_FLASH_SECTOR + 1);

    finish(flash, (rtl_board){.flash_times = times});

    uint8_t saved[HAL_FLASH_SECTOR + 1] = {0};
    memset(saved, 0xFF, HAL_FLASH_SECTOR);
    memcpy(saved + PROBE_SAVE_OFFSET, music, PROBE_SAVE_SIZE);
    assert_memory_equal(sector, saved, sizeof saved);

    size_t first = 0;
    while (first < sound.count && sound.left[first] == 0) {
        first++;
    }
    assert_true(sound.count - first > least_lines);
    assert_int_equal(sound.underruns, 0);
    for (size_t i = first; i < sound.count; i++) {
        assert_int_equal(sound.left[i], music[2 * (i - first) % SAMPLES]);
    }
}

TEST(a_save_changes_no_sample_of_the_music) {
    save_under_music(FLASH_TIMES_TYPICAL, MACHINE_SAMPLE_RATE * 45 / 1000);
}

TEST(nor_does_it_at_the_flashs_worst_times) {
    save_under_music(FLASH_TIMES_WORST, MACHINE_SAMPLE_RATE * 400 / 1000);
}

TEST(a_program_that_suspends_too_soon_still_gets_its_erase_done) {
    probe_flash *flash = probe_flash_for(PROBE_HASTY);
    uint8_t *sector = memset(probe_flash_at(flash, PROBE_SAVE), 0, HAL_FLASH_SECTOR);
    finish(flash, (rtl_board){0});
    assert_int_equal(sector[0] & sector[HAL_FLASH_SECTOR - 1], 0xFF);
}

TEST(a_save_ends_even_if_the_chip_never_does) {
    probe_flash *flash = probe_flash_for(PROBE_PLAY_SAVE);
    uint8_t *sector = memset(probe_flash_at(flash, PROBE_SAVE), 0, HAL_FLASH_SECTOR);
    finish(flash, (rtl_board){.flash_times = FLASH_TIMES_NEVER});
    assert_int_equal(sector[0], 0);
}

TEST(the_cache_and_the_data_register_leave_each_other_alone) {
    enum { COUNT = 20, WORDS = 2048 };
    probe_flash *flash =
        probe_flash_make(MACHINE_DIRECTORY, (probe_orders){.task = PROBE_WINDOW, .count = COUNT});
    uint32_t *data = probe_flash_at(flash, PROBE_DATA);
    dice luck = {1};
    for (size_t i = 0; i < WORDS; i++) {
        data[i] = dice_word(&luck);
    }
    finish(flash, (rtl_board){0});
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(probe_flash_answer(flash, 2 * i), data[i % 2 * 1024 + i]);
        assert_int_equal(probe_flash_answer(flash, 2 * i + 1), data[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boots_whatever_state_the_flash_is_in),
        cmocka_unit_test(finishes_an_erase_that_it_finds_suspended),
        cmocka_unit_test(refuses_a_damaged_rom_and_starts_the_launcher),
        cmocka_unit_test(refuses_an_intact_rom_that_it_cannot_run),
        cmocka_unit_test(says_so_when_nothing_can_start),
        cmocka_unit_test(switches_to_another_rom_or_comes_back),
        cmocka_unit_test(reports_the_address_of_a_fault),
        cmocka_unit_test(multiplies),
        cmocka_unit_test(copies_at_every_alignment),
        cmocka_unit_test(reads_every_button_of_both_kinds_of_pad),
        cmocka_unit_test(knows_an_empty_socket_and_adds_the_boards_buttons),
        cmocka_unit_test(learns_what_a_clone_is_from_its_buttons),
        cmocka_unit_test(a_save_changes_no_sample_of_the_music),
        cmocka_unit_test(nor_does_it_at_the_flashs_worst_times),
        cmocka_unit_test(a_program_that_suspends_too_soon_still_gets_its_erase_done),
        cmocka_unit_test(a_save_ends_even_if_the_chip_never_does),
        cmocka_unit_test(the_cache_and_the_data_register_leave_each_other_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
