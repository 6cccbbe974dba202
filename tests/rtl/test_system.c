// The memory map and the system's registers, in the corners that the hardware layer keeps out of.
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "format/rom.h"
#include "hal/registers.h"
#include "sim/rtl/shim.h"
#include "tests/board/expect.h"
#include "tests/rtl/checkup_run.h"

enum { MICROSECOND_CLOCKS = 25, MAP_END = MAP_VIDEO + MAP_VIDEO_SIZE };

static checkup_finding check_up(checkup_order order) {
    return checkup_run(order, BARE_RUN_HEADLESS);
}

static uint32_t answer_to(checkup_order order) {
    const checkup_finding found = check_up(order);
    assert_int_equal(found.state, MACHINE_ENDED);
    assert_int_equal(found.log_size, sizeof found.answer);
    return found.answer;
}

// Returns the address in the boot ROM's report.
static uint32_t fault_of(checkup_order order) {
    static const char report[] = "fault: address at 0x";
    const checkup_finding found = check_up(order);
    assert_int_equal(found.state, MACHINE_CRASHED);
    assert_memory_equal(found.log, report, strlen(report));
    return (uint32_t)strtoul(found.log + strlen(report), NULL, 16);
}

// From power-on, and then from each of the boot ROM's first clocks, in which it wakes the flash.
TEST(reset_leaves_every_pin_idle) {
    shim_soc *soc = shim_split_open();
    unsigned mid_transfer = 0;
    for (uint32_t clocks = 1; clocks < 500; clocks++) {
        assert_int_equal(soc->watched & ~FLASH_IO0, FLASH_CS_N | WATCHED_PAD_CLOCK | WATCHED_UART);
        const shim_outputs outputs = soc->outputs(soc);
        assert_int_equal(outputs.left, 0);
        assert_int_equal(outputs.right, 0);
        for (uint32_t ran = 0; ran < clocks;) {
            ran += soc->run(soc, clocks - ran);
        }
        mid_transfer += (soc->watched & FLASH_SCK) != 0;
        shim_split_reset(soc);
    }
    assert_true(mid_transfer > 0);
    soc->close(soc);
}

// With no flash, the boot ROM sends "refused". Its first letter is these runs of 0s and 1s.
TEST(a_bit_of_the_uart_lasts_25_clocks) {
    static const uint32_t bits[] = {2, 1, 2, 3, 1};
    shim_soc *soc = shim_split_open();
    for (uint32_t clocks = 0; soc->watched & WATCHED_UART; clocks += soc->run(soc, 1)) {
        assert_true(clocks < MACHINE_LINES * MACHINE_LINE_CLOCKS);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bits); i++) {
        assert_int_equal(soc->run(soc, 1000), MICROSECOND_CLOCKS * bits[i]);
    }
    // One stop bit, and then the next letter.
    assert_in_range(soc->run(soc, 1000), MICROSECOND_CLOCKS, 2 * MICROSECOND_CLOCKS);
    soc->close(soc);
}

// The CPU takes under a microsecond to come to its next write.
TEST(a_write_to_the_pads_lasts_13_us_with_the_latch_and_6_without) {
    g_autofree uint8_t *memory = checkup_flash((checkup_order){.task = CHECKUP_PULSES});
    flash_chip flash;
    flash_init(&flash, &(flash_desc){.memory = memory, .size = MACHINE_FLASH_SIZE});
    shim_soc *soc = shim_split_open();
    soc->in.flash = &flash;
    while (!(soc->watched & WATCHED_PAD_LATCH)) {
        soc->run(soc, MACHINE_LINE_CLOCKS);
        assert_true(soc->clock < MACHINE_FRAME_CLOCKS);
    }
    assert_int_equal(soc->run(soc, 1000) / MICROSECOND_CLOCKS, 13);
    assert_int_equal(soc->run(soc, 1000) / MICROSECOND_CLOCKS, 6);
    soc->close(soc);
}

TEST(info_names_the_revision_and_the_directory) {
    assert_int_equal(answer_to((checkup_order){CHECKUP_READ, MAP_SYSTEM + SYS_INFO}),
                     SYS_INFO_REVISION(2) | SYS_INFO_DIRECTORY(MACHINE_DIRECTORY >> 16));
}

TEST(registers_read_zero_between_their_fields) {
    const uint32_t pads = answer_to((checkup_order){CHECKUP_READ, MAP_SYSTEM + SYS_PAD_IN});
    assert_int_equal(pads & ~SYS_PAD_IN_DATA_MASK, 0);
    const uint32_t fault = answer_to((checkup_order){CHECKUP_READ, MAP_SYSTEM + SYS_FAULT});
    assert_int_equal(fault & ~SYS_FAULT_FETCH_MASK, SYS_FAULT_CAUSE(SYS_FAULT_CAUSE_NONE));
}

TEST(the_map_ends_where_it_says) {
    const uint32_t outside[] = {MAP_RAM - 4, MAP_END, 0x70000, 0x80000 + MAP_RAM,
                                0x80000000 + MAP_VIDEO};
    for (size_t i = 0; i < G_N_ELEMENTS(outside); i++) {
        fault_of((checkup_order){i % 2 ? CHECKUP_WRITE : CHECKUP_READ, outside[i]});
    }
    answer_to((checkup_order){CHECKUP_READ, MAP_END - 4});
    assert_int_equal(check_up((checkup_order){CHECKUP_WRITE, MAP_BOOT}).state, MACHINE_ENDED);
}

// Each report points at the same jump, as the last thing that ran.
TEST(code_runs_from_memory_only) {
    const uint32_t jump = fault_of((checkup_order){CHECKUP_JUMP, 0});
    const uint32_t elsewhere[] = {MAP_SYSTEM, MAP_VIDEO + 0x100, 0x80000 + MAP_RAM};
    for (size_t i = 0; i < G_N_ELEMENTS(elsewhere); i++) {
        assert_int_equal(fault_of((checkup_order){CHECKUP_JUMP, elsewhere[i]}), jump);
    }
}

TEST(every_bit_of_a_flash_byte_comes_back_in_its_place) {
    assert_int_equal(answer_to((checkup_order){CHECKUP_BYTES, 0x55AACCF0}), 0x55AACCF0);
}

TEST(the_mixer_can_be_read_and_is_apart_from_the_system) {
    assert_int_equal(answer_to((checkup_order){.task = CHECKUP_ALIASES}), ROM_MAGIC);
}

TEST(using_the_flash_out_of_turn_does_nothing) {
    assert_int_equal(answer_to((checkup_order){.task = CHECKUP_MISUSE}), ROM_MAGIC);
}

TEST(starving_voices_hold_up_a_claim_for_two_vblanks) {
    const checkup_finding found = check_up((checkup_order){.task = CHECKUP_STARVING});
    assert_int_equal(found.state, MACHINE_ENDED);
    assert_int_equal(found.frames_committed, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_leaves_every_pin_idle),
        cmocka_unit_test(a_bit_of_the_uart_lasts_25_clocks),
        cmocka_unit_test(a_write_to_the_pads_lasts_13_us_with_the_latch_and_6_without),
        cmocka_unit_test(info_names_the_revision_and_the_directory),
        cmocka_unit_test(registers_read_zero_between_their_fields),
        cmocka_unit_test(the_map_ends_where_it_says),
        cmocka_unit_test(code_runs_from_memory_only),
        cmocka_unit_test(every_bit_of_a_flash_byte_comes_back_in_its_place),
        cmocka_unit_test(the_mixer_can_be_read_and_is_apart_from_the_system),
        cmocka_unit_test(using_the_flash_out_of_turn_does_nothing),
        cmocka_unit_test(starving_voices_hold_up_a_claim_for_two_vblanks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
