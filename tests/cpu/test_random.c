// Random programs on the RTL's CPU and the emulator's. Usage: test_random [MILLIONS [SEED]]
#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

#include "hal/registers.h"
#include "sim/training/dice.h"
#include "tests/board/expect.h"
#include "tests/cpu/duet.h"
#include "tests/cpu/encode.h"

enum { CODE_WORDS = 4096, DATA_AT = MAP_RAM + 4 * CODE_WORDS, STARTS = 24, MOST_IN_A_START = 400 };

// Random results go to the registers below these three, which so stay good for addresses.
enum { TO_RAM = 29, TO_FLASH = 30, TO_BUS = 31 };

static const uint32_t EDGY_VALUES[] = {0,      1,       2,          31,         32,        0xFFFF,
                                       0x8000, 0x10000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};

// Where the memory map changes, and addresses that differ from good ones in a single high bit.
static const uint32_t EDGES[] = {0,         MAP_RAM,    0x1C000,   0x1E000,   0x1F000,
                                 MAP_BOOT,  MAP_SYSTEM, MAP_VIDEO, 0x60000,   0x50000,
                                 0x90000,   0x810000,   MAP_FLASH, 0x2000000, 0x2010000,
                                 0x3000000, 0x80010000, 0x81000000};

static dice luck;
static uint32_t code[CODE_WORDS + 2], *next;
static uint64_t millions = 2;

static uint32_t below(uint32_t count) {
    return dice_word(&luck) % count;
}

static bool one_in(uint32_t count) {
    return below(count) == 0;
}

// Mostly a few registers, so that instructions often depend on the ones before.
static uint32_t any_register(void) {
    return below(one_in(4) ? TO_RAM : 5);
}

static uint32_t any_value(void) {
    return one_in(2) ? EDGY_VALUES[below(G_N_ELEMENTS(EDGY_VALUES))]
                     : dice_word(&luck) >> below(32);
}

// Few enough lines of flash that the cache often has them, and far enough apart to share places.
static uint32_t in_flash(void) {
    return MAP_FLASH + (one_in(2) ? 0 : 1U << (12 + below(12))) +
           4 * below(one_in(2) ? 1024 : 4096);
}

static uint32_t in_code(void) {
    return one_in(2) ? in_flash() : MAP_RAM + 4 * below(CODE_WORDS);
}

static uint32_t near_an_edge(void) {
    return EDGES[below(G_N_ELEMENTS(EDGES))] + 4 * below(8) - 16;
}

static uint32_t near_offset(void) {
    const uint32_t offset = one_in(8) ? 4 * below(2048) - 4096 : 4 * below(24) - 16;
    return offset + (one_in(200) ? 2 : 0);
}

static void write_arithmetic(void) {
    const uint32_t funct3 = below(8);
    const uint32_t funct7 = funct3 % 5 == 0 && one_in(2) ? RISCV_FUNCT7_ALTERNATE : 0;
    const uint32_t rd = any_register();
    const uint32_t rs1 = any_register();
    if (one_in(2)) {
        *next++ =
            encode_r(one_in(4) ? RISCV_FUNCT7_MULDIV : funct7, funct3, rd, rs1, any_register());
    } else {
        *next++ = encode_i(RISCV_OPCODE_OP_IMM, funct3, rd, rs1,
                           funct3 % 4 == 1 ? funct7 << 5 | below(32) : any_value());
    }
}

static void write_constant(void) {
    const uint32_t rd = any_register();
    const uint32_t value = any_value();
    *next++ = one_in(8) ? encode_u(RISCV_OPCODE_AUIPC, rd, value) : encode_upper(rd, value);
    *next++ = encode_i(RISCV_OPCODE_OP_IMM, 0, rd, rd, value);
}

static void write_access(void) {
    const uint32_t size = below(3);
    const bool stores = one_in(3);
    uint32_t base = one_in(8) ? TO_BUS : !stores && one_in(3) ? TO_FLASH : TO_RAM;
    uint32_t offset = (one_in(2) ? below(16) : dice_word(&luck)) & ~((1U << size) - !one_in(200));
    if (one_in(6)) {
        const uint32_t address = one_in(12) ? near_an_edge() : DATA_AT + 0x1000 + 4 * below(256);
        base = 1 + below(4);
        offset = one_in(2) ? address : offset;
        *next++ = encode_upper(base, address);
    }
    const uint32_t other = any_register();
    *next++ = stores ? encode_store(size, base, other, offset)
                     : encode_i(RISCV_OPCODE_LOAD, size + (size < 2 ? 4 * below(2) : 0), other,
                                base, offset);
}

static void write_jump(void) {
    static const uint32_t CONDITIONS[] = {0, 1, 4, 5, 6, 7};
    const uint32_t first = any_register();
    const uint32_t second = any_register();
    const uint32_t offset = near_offset();
    if (!one_in(4)) {
        *next++ = encode_branch(CONDITIONS[below(G_N_ELEMENTS(CONDITIONS))], first, second, offset);
    } else if (one_in(2)) {
        *next++ = encode_jal(first, one_in(16) ? 4 * dice_word(&luck) : (offset & 0xFF) + 4);
    } else {
        const uint32_t target =
            (one_in(32) ? near_an_edge() : in_code()) + below(one_in(32) ? 4 : 2);
        *next++ = encode_upper(second | 1, target);
        *next++ = encode_i(RISCV_OPCODE_JALR, 0, first, second | 1, target);
    }
}

static void write_code(void) {
    for (next = code; next < code + CODE_WORDS;) {
        const uint32_t kind = below(100);
        if (kind < 45) {
            write_arithmetic();
        } else if (kind < 57) {
            write_constant();
        } else if (kind < 85) {
            write_access();
        } else if (kind < 99) {
            write_jump();
        } else {
            *next++ = encode_i(RISCV_OPCODE_MISC_MEM, below(2), below(32), below(32), below(4096));
        }
        // Most illegal instructions are a bit or two away from a legal one.
        while (one_in(150)) {
            next[-1] ^= 1U << below(32);
        }
    }
}

// The code again and again, shifted so that no two lines that share a place look alike.
static uint32_t flash_word(void *context, uint32_t offset) {
    (void)context;
    return code[(offset / 4 + offset / 4096 % 4093 * 17) % CODE_WORDS];
}

static void run_a_program(duet *both) {
    write_code();
    for (uint32_t i = 0; i < CODE_WORDS; i++) {
        duet_put_word(both, MAP_RAM + 4 * i, code[i]);
    }
    duet_start start = {.cache_size = one_in(16) ? SYS_CACHE_SIZE_OFF : 1 + below(3)};
    for (int i = 0; i < STARTS; i++) {
        duet_put_register(both, TO_RAM, DATA_AT + 0x1000 + 4 * below(4096));
        duet_put_register(both, TO_FLASH, in_flash() + 2048);
        duet_put_register(both, TO_BUS, (one_in(2) ? MAP_SYSTEM : MAP_VIDEO) + 2048);
        start.entry = in_code();
        start.claimed = one_in(32);
        const uint32_t most = start.keep_cache ? below(MOST_IN_A_START) : 3 * 256 + 8;
        if (duet_run(both, start, most) == DUET_DIFFERED) {
            fail_msg("%s", duet_difference(both));
        }
        start.keep_cache = true;
    }
}

TEST(random_programs_run_alike) {
    duet *both = duet_open(luck.state, flash_word, NULL);
    const duet_counts *counts = duet_counted(both);
    uint64_t random = 0;
    for (uint64_t programs = 1; random < millions * 1000000; programs++) {
        run_a_program(both);
        random = 0;
        for (size_t kind = 0; kind < G_N_ELEMENTS(counts->kinds); kind++) {
            random += counts->kinds[kind];
        }
        random -= programs * (3 * 256 + 2 + 2 * STARTS); // the boot ROM's
    }
    print_message("# %" PRIu64 " random instructions, %" PRIu64 " refills, %" PRIu64
                  " requests, %" PRIu64 " faults\n",
                  random, counts->refills, counts->requests,
                  counts->kinds[RISCV_ILLEGAL] + counts->kinds[RISCV_MISALIGNED] +
                      counts->kinds[RISCV_NO_MEMORY]);
    for (size_t kind = 0; kind < G_N_ELEMENTS(counts->kinds); kind++) {
        assert_true(counts->kinds[kind] > 500 * millions);
    }
    assert_true(counts->refills > 10000 * millions && counts->requests > 10000 * millions);
    duet_close(both);
}

int main(int argc, char **argv) {
    millions = argc > 1 ? strtoul(argv[1], NULL, 10) : millions;
    luck = (dice){argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_programs_run_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
