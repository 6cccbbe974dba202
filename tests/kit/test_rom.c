// The ROM format.
#include <stdlib.h>
#include <string.h>

#include "common/rom_file.h"
#include "tests/harness/unit.h"
#include "tests/kit/random.h"

enum { CODE_SIZE = 62, ASSETS_SIZE = 40 };

static GString *rom_with(const uint8_t *flash_code, size_t flash_code_size) {
    static const uint8_t code[CODE_SIZE] = {1, 2, 3}, assets[ASSETS_SIZE] = {4, 5, 6};
    rom_parts parts = {.name = "hop",
                       .title = "Hop",
                       .code_address = 0x11000,
                       .code = code,
                       .code_size = sizeof code,
                       .assets = assets,
                       .assets_size = sizeof assets,
                       .card = 8,
                       .flash_code = flash_code,
                       .flash_code_size = flash_code_size};
    GString *rom = rom_pack(&parts, "sample");
    assert_non_null(rom);
    return rom;
}

static GString *sample_rom(void) {
    return rom_with(NULL, 0);
}

static rom_verdict check(const GString *rom) {
    return rom_check(rom->str, rom->len, ROM_REVISION);
}

static rom_verdict check_signed(rom_header header) {
    header.checksum = rom_checksum(&header, offsetof(rom_header, checksum));
    return rom_check_header(&header, ROM_REVISION);
}

static void flip(GString *rom, size_t bit) {
    ((uint8_t *)rom->str)[bit / 8] ^= 1 << bit % 8;
}

// Users keep ROMs, so these figures must never change within a format version.
TEST(layout_is_fixed) {
    g_autoptr(GString) rom = sample_rom();
    assert_int_equal(check(rom), ROM_GOOD);
    assert_memory_equal(rom->str, "TROM\2\0\0\0\2\0\0\0", 12);
    assert_int_equal(rom->len, 104 + 64 + ASSETS_SIZE + 4);
    assert_string_equal(rom->str + 36, "hop");
    assert_string_equal(rom->str + 68, "Hop");
    assert_int_equal(rom->str[104 + 64], 4);
    assert_int_equal(rom_checksum((uint32_t[]){1, 2}, 8), 0x8D5FD100U);
}

// Puts right the checksums of a ROM whose assets or header have been changed.
static void sign(GString *rom) {
    rom_header *header = (rom_header *)rom->str;
    header->assets_size = rom->len - rom_assets_offset(header);
    header->assets_checksum =
        rom_checksum(rom->str + rom_assets_offset(header), header->assets_size);
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
}

TEST(flash_code_ends_the_rom) {
    g_autoptr(GString) rom = rom_with((uint8_t[]){7, 8, 9, 10, 11}, 5);
    assert_int_equal(check(rom), ROM_GOOD);
    assert_int_equal(rom->len, 256 + 8 + 4);
    assert_memory_equal(rom->str + 256, "\7\10\11\12\13\0\0\0\10\0\0\0", 12);
    assert_ptr_equal(rom_flash_code_of(rom), rom->str + 256);

    static const uint32_t wrong_sizes[] = {4, 9, 264, -248U};
    for (size_t i = 0; i < sizeof wrong_sizes / sizeof *wrong_sizes; i++) {
        memcpy(rom->str + rom->len - 4, &wrong_sizes[i], 4);
        sign(rom);
        assert_int_equal(check(rom), ROM_BAD_ASSETS);
    }
}

TEST(version_1_ends_with_its_assets) {
    g_autoptr(GString) rom = sample_rom();
    rom_header *header = (rom_header *)rom->str;
    header->version = header->revision = 1;
    rom->len -= 4;
    rom->str[rom->len - 1] = '\xFF';
    sign(rom);
    assert_int_equal(check(rom), ROM_GOOD);
    assert_int_equal(rom_flash_code_size(header), 0);
}

TEST(any_one_or_two_wrong_bits_show) {
    g_autoptr(GString) rom = sample_rom();
    for (size_t first = 0; first < rom->len * 8; first++) {
        flip(rom, first);
        assert_int_not_equal(check(rom), ROM_GOOD);
        for (size_t second = 0; second < first; second++) {
            flip(rom, second);
            assert_int_not_equal(check(rom), ROM_GOOD);
            flip(rom, second);
        }
        flip(rom, first);
    }
}

TEST(swapped_words_show) {
    uint64_t seed = 1;
    for (int round = 0; round < 10000; round++) {
        uint32_t a = random_below(&seed, 1ULL << 32), b = a + 1 + random_below(&seed, 1000);
        assert_int_not_equal(rom_checksum((uint32_t[]){a, 0, b}, 12),
                             rom_checksum((uint32_t[]){b, 0, a}, 12));
    }
}

TEST(every_shorter_file_is_refused) {
    g_autoptr(GString) rom = sample_rom();
    while (rom->len-- > 4) {
        assert_int_equal(check(rom), ROM_CUT_OFF);
    }
}

TEST(a_right_checksum_does_not_excuse_nonsense) {
    g_autoptr(GString) rom = sample_rom();
    const rom_header good = *rom_header_of(rom);
    rom_header bad[] = {good, good, good, good, good, good, good, good};
    bad[0].code_address = 0x30000;
    bad[1].code_size = 0xF004;
    bad[2].code_size = -4;
    bad[3].code_size++;
    bad[4].assets_size = -8;
    bad[5].card = ASSETS_SIZE + 4;
    memset(bad[6].name, 'x', ROM_TEXT_SIZE);
    bad[7].version = 0;
    assert_int_equal(check_signed(good), ROM_GOOD);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(check_signed(bad[i]), ROM_BAD_HEADER);
    }

    rom_header newer = good;
    newer.revision++;
    assert_int_equal(check_signed(newer), ROM_NEWER_HARDWARE);
    newer.version++;
    assert_int_equal(check_signed(newer), ROM_NEWER_FORMAT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layout_is_fixed),
        cmocka_unit_test(flash_code_ends_the_rom),
        cmocka_unit_test(version_1_ends_with_its_assets),
        cmocka_unit_test(any_one_or_two_wrong_bits_show),
        cmocka_unit_test(swapped_words_show),
        cmocka_unit_test(every_shorter_file_is_refused),
        cmocka_unit_test(a_right_checksum_does_not_excuse_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
