// The models of the board's parts: that they work, and that they notice each broken rule.
#include <string.h>

#include "hal/hal.h"
#include "sim/board/clock.h"
#include "sim/board/flash_chip.h"
#include "sim/board/pad_socket.h"
#include "sim/board/uart.h"
#include "tests/board/expect.h"

static flash_chip chip;
static uint8_t memory[1 << 16];
static uint64_t now;
static uint32_t changed_at, changed_size;

static void note_change(void *context, uint32_t address, uint32_t size) {
    (void)context;
    changed_at = address;
    changed_size = size;
}

static void power_on(flash_start start) {
    memset(memory, 0x5A, sizeof memory);
    now = changed_size = 0;
    flash_init(&chip, &(flash_desc){memory, sizeof memory, start, .changed = note_change});
}

// One period of SCK. Returns what the chip showed as it rose.
static unsigned pulse(unsigned pins) {
    return flash_step(&chip, pins | FLASH_SCK, ++now);
}

static uint8_t send(const uint8_t *bytes, size_t count) {
    unsigned reply = 0;
    for (size_t bit = 0; bit < 8 * count; bit++) {
        bool one = bytes[bit / 8] << bit % 8 & 0x80;
        reply = reply << 1 | pulse(FLASH_IO0_OE | (one ? FLASH_IO0 : 0)) >> 1;
    }
    return (uint8_t)reply;
}

static uint8_t deselect(uint8_t reply) {
    flash_step(&chip, FLASH_CS_N, ++now);
    now += 2;
    return reply;
}

#define SEND(...) send((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))
#define COMMAND(...) deselect(SEND(__VA_ARGS__))

static bool busy_after(uint64_t microseconds) {
    now += board_microseconds(microseconds);
    return COMMAND(0x05, 0) & 1;
}

static void expect_fault(const char *fault, const char *words) {
    assert_non_null(fault);
    if (!strstr(fault, words)) {
        fail_msg("\"%s\" lacks \"%s\"", fault, words);
    }
}

TEST(flash_reads_two_bits_a_clock_and_minds_who_drives) {
    power_on(FLASH_START_AWAKE);
    memcpy(memory + 0x123, "Tessera", 8);
    SEND(0x3B, 0x00, 0x01, 0x23, 0);
    for (int i = 0; i < 7; i++) {
        unsigned byte = 0;
        for (int pair = 0; pair < 4; pair++) {
            byte = byte << 2 | pulse(0);
        }
        assert_int_equal(byte, "Tessera"[i]);
    }
    expect_no_fault(chip.fault);
    pulse(FLASH_IO0_OE);
    expect_fault(chip.fault, "both drove");
}

TEST(flash_sleeps_until_woken_and_then_needs_time) {
    power_on(FLASH_START_ASLEEP);
    COMMAND(0x03, 0, 0, 0, 0);
    expect_fault(chip.fault, "power-down");

    for (int wait = 29; wait <= 30; wait++) {
        power_on(FLASH_START_ASLEEP);
        COMMAND(0xAB);
        now += board_microseconds(wait);
        COMMAND(0x05, 0);
        assert_int_equal(chip.fault == NULL, wait == 30);
    }
}

TEST(flash_stays_in_continuous_mode_until_it_gets_enough_ones) {
    power_on(FLASH_START_DUAL_CONTINUOUS);
    COMMAND(0xFF);
    COMMAND(0x03, 0, 0, 0, 0);
    expect_fault(chip.fault, "continuous");

    power_on(FLASH_START_QUAD_CONTINUOUS);
    COMMAND(0xFF, 0xFF);
    expect_fault(chip.fault, "continuous");
}

TEST(flash_programs_only_zeros_and_wraps_in_its_page) {
    power_on(FLASH_START_AWAKE);
    COMMAND(0x06);
    COMMAND(0x02, 0x00, 0x01, 0xFF, 0x0F, 0xF0);
    assert_true(busy_after(390));
    assert_int_equal(changed_size, 0);
    assert_false(busy_after(10));
    assert_int_equal(changed_at, 0x100);
    assert_int_equal(memory[0x1FF], 0x0A);
    assert_int_equal(memory[0x100], 0x50);
    assert_int_equal(memory[0x200], 0x5A);
    expect_no_fault(chip.fault);

    COMMAND(0x02, 0, 0, 0, 0);
    expect_fault(chip.fault, "write enable");
}

TEST(flash_drops_a_command_that_ends_inside_a_byte) {
    power_on(FLASH_START_AWAKE);
    COMMAND(0x06);
    SEND(0x02, 0, 0, 0, 0);
    deselect(pulse(FLASH_IO0_OE));
    expect_fault(chip.fault, "last byte");
    assert_false(busy_after(0));
}

static void start_erase(void) {
    power_on(FLASH_START_AWAKE);
    COMMAND(0x06);
    COMMAND(0x20, 0x00, 0x12, 0x34);
}

static void suspend(void) {
    now += board_microseconds(20);
    COMMAND(0x75);
    assert_true(busy_after(18));
    assert_false(busy_after(2));
}

TEST(flash_erases_only_while_it_is_not_suspended) {
    start_erase();
    suspend();
    assert_false(busy_after(100000));
    assert_int_equal(COMMAND(0x03, 0x00, 0x20, 0x00, 0), 0x5A);
    COMMAND(0x7A);
    assert_true(busy_after(44950));
    assert_false(busy_after(100));
    assert_int_equal(changed_at, 0x1000);
    assert_int_equal(changed_size, 0x1000);
    assert_int_equal(memory[0x1000] & memory[0x1FFF], 0xFF);
    assert_int_equal(memory[0xFFF] | memory[0x2000], 0x5A);
    expect_no_fault(chip.fault);
}

TEST(flash_gets_nowhere_with_an_erase_in_short_slices) {
    for (uint64_t slice = 490; slice <= 495; slice += 5) {
        start_erase();
        for (int i = 0; i < 100; i++) {
            now += board_microseconds(slice); // and 20 more before the suspend
            COMMAND(0x05, 0);
            if (changed_size == 0) {
                now += board_microseconds(20);
                COMMAND(0x75);
                busy_after(20);
                COMMAND(0x7A);
            }
        }
        assert_int_equal(changed_size, slice == 495 ? 0x1000 : 0);
        expect_no_fault(chip.fault);
    }
}

TEST(flash_objects_to_misuse_during_an_erase) {
    start_erase();
    COMMAND(0x3B);
    expect_fault(chip.fault, "busy");

    start_erase();
    suspend();
    COMMAND(0x03, 0x00, 0x1F, 0xFF, 0);
    expect_fault(chip.fault, "was read");

    start_erase();
    suspend();
    COMMAND(0x20, 0, 0, 0);
    expect_fault(chip.fault, "another was suspended");

    start_erase();
    suspend();
    COMMAND(0x7A);
    COMMAND(0x75);
    expect_fault(chip.fault, "or a resume");
}

TEST(flash_objects_to_haste_and_to_commands_that_chips_disagree_on) {
    power_on(FLASH_START_AWAKE);
    COMMAND(0x35, 0);
    expect_fault(chip.fault, "not known");

    power_on(FLASH_START_AWAKE);
    COMMAND(0x06);
    now -= 2;
    COMMAND(0x05, 0);
    expect_fault(chip.fault, "50 ns");
}

// Returns 18 levels, the first lowest.
static uint32_t shift_out(pad_socket *pad, uint64_t latch_us, uint64_t half_bit_us) {
    pad_step(pad, true, true, now += 1000);
    bool level = pad_step(pad, false, true, now += board_microseconds(latch_us));
    uint32_t levels = 0;
    for (int bit = 0; bit < 18; bit++) {
        levels |= (uint32_t)level << bit;
        pad_step(pad, false, false, now += board_microseconds(half_bit_us));
        level = pad_step(pad, false, true, now += board_microseconds(half_bit_us));
    }
    return levels;
}

TEST(each_kind_of_pad_sends_its_own_bits) {
    const uint32_t levels[] = {
        [PAD_SNES] = 0x0FEEF,      [PAD_NES] = 0x000EE,        [PAD_SNES_CLONE] = 0x3FEEF,
        [PAD_NES_CLONE] = 0x3FFEE, [PAD_EMPTY_HIGH] = 0x3FFFF, [PAD_EMPTY_LOW] = 0,
    };
    for (pad_kind kind = PAD_SNES; kind <= PAD_EMPTY_LOW; kind++) {
        pad_socket pad;
        pad_init(&pad, kind);
        pad.buttons = HAL_BUTTON_A | HAL_BUTTON_UP;
        assert_int_equal(shift_out(&pad, 12, 6), levels[kind]);
        expect_no_fault(pad.fault);
    }
}

TEST(a_pad_objects_to_haste) {
    pad_socket pad;
    pad_init(&pad, PAD_SNES);
    shift_out(&pad, 11, 6);
    expect_fault(pad.fault, "latch");
    pad_init(&pad, PAD_SNES);
    shift_out(&pad, 12, 5);
    expect_fault(pad.fault, "6 us");
}

static void keep_byte(void *context, char byte) {
    *(char *)context = byte;
}

TEST(the_serial_port_takes_only_its_own_speed) {
    for (uint64_t bit_clocks = 25; bit_clocks <= 29; bit_clocks += 4) {
        char byte = 0;
        uart_port port;
        uart_init(&port, keep_byte, &byte);
        const unsigned frame = 0xFE00 | 'T' << 1;
        for (unsigned bit = 0; bit < 12; bit++) {
            uart_step(&port, frame >> bit & 1, bit * bit_clocks);
        }
        assert_int_equal(byte, bit_clocks == 25 ? 'T' : 0);
        assert_int_equal(port.fault == NULL, bit_clocks == 25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flash_reads_two_bits_a_clock_and_minds_who_drives),
        cmocka_unit_test(flash_sleeps_until_woken_and_then_needs_time),
        cmocka_unit_test(flash_stays_in_continuous_mode_until_it_gets_enough_ones),
        cmocka_unit_test(flash_programs_only_zeros_and_wraps_in_its_page),
        cmocka_unit_test(flash_drops_a_command_that_ends_inside_a_byte),
        cmocka_unit_test(flash_erases_only_while_it_is_not_suspended),
        cmocka_unit_test(flash_gets_nowhere_with_an_erase_in_short_slices),
        cmocka_unit_test(flash_objects_to_misuse_during_an_erase),
        cmocka_unit_test(flash_objects_to_haste_and_to_commands_that_chips_disagree_on),
        cmocka_unit_test(each_kind_of_pad_sends_its_own_bits),
        cmocka_unit_test(a_pad_objects_to_haste),
        cmocka_unit_test(the_serial_port_takes_only_its_own_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
