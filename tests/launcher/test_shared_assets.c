// A ROM that shares assets with those before it in a flash must find in it all that it held.
#include <string.h>

#include "common/rom_file.h"
#include "format/sound.h"
#include "hal/registers.h"
#include "sim/model/audio.h"
#include "tests/harness/unit.h"
#include "tools/shared_assets.h"

static const char *const ROMS[] = {"launcher", "games/pong", "games/racer"};

static GString *kit_rom(const char *folder) {
    g_autofree char *path = g_build_filename(built_path("lib/tessera", folder), "game.rom", NULL);
    GString *rom = rom_read(path);
    assert_non_null(rom);
    return rom;
}

static asset_entry *entries_of(const char *rom) {
    return (asset_entry *)(rom + rom_assets_offset((const rom_header *)rom) + sizeof(asset_pack));
}

// Starts a score from its last cue, so that both the cue's writes and the loop are played.
static void start_score(model_audio *mixer, const GString *flash, uint32_t at) {
    const asset_sound *head = (const asset_sound *)(flash->str + at);
    sound_cue cue =
        ((const sound_cue *)(flash->str + at + head->cues.offset))[head->cues.count - 1];
    for (uint32_t i = 0; i < cue.writes.count; i++) {
        uint32_t word = ((const uint32_t *)(flash->str + at + cue.writes.offset))[i];
        uint32_t target = AUD_SCORE_WRITE_REGISTER_OF(word) * 4;
        bool is_address = target % AUD_VOICE_START(1) <= AUD_VOICE_LOOP(0);
        model_audio_write(mixer, target, AUD_SCORE_WRITE_VALUE_OF(word) + (is_address ? at : 0));
    }
    model_audio_write(mixer, AUD_MUSIC, AUD_MUSIC_GAIN(SOUND_GAIN_ONE / 8));
    model_audio_write(mixer, AUD_SCORE_BASE, at);
    model_audio_write(mixer, AUD_SCORE_START, at + cue.word);
    model_audio_write(mixer, AUD_SCORE_END, at + head->end);
    model_audio_write(mixer, AUD_SCORE_LOOP, at + head->loop);
    model_audio_write(mixer, AUD_SCORE_CONTROL,
                      AUD_SCORE_CONTROL_PLAY(1) | AUD_SCORE_CONTROL_REPEAT(1));
}

static void expect_same_music(const GString *rom, uint32_t was, const GString *flash, uint32_t at) {
    model_audio alone = {0};
    model_audio shared = {0};
    start_score(&alone, rom, was);
    start_score(&shared, flash, at);
    int loudest = 0;
    for (uint32_t line = ((const asset_sound *)(rom->str + was))->lines; line > 0; line--) {
        int16_t wanted[2];
        int16_t heard[2];
        model_audio_sample(&alone, (const uint8_t *)rom->str, rom->len, true, wanted);
        model_audio_sample(&shared, (const uint8_t *)flash->str, flash->len, true, heard);
        assert_memory_equal(wanted, heard, sizeof heard);
        loudest = MAX(loudest, heard[0]);
    }
    assert_true(loudest > 1000);
}

static void expect_same_assets(const GString *rom, const GString *flash, uint32_t rom_at) {
    uint32_t pack = rom_assets_offset(rom_header_of(rom));
    for (uint32_t i = 0; i < ((const asset_pack *)(rom->str + pack))->count; i++) {
        asset_entry old = entries_of(rom->str)[i];
        asset_entry now = entries_of(flash->str + rom_at)[i];
        uint32_t was = pack + old.offset;
        uint32_t at = rom_at + pack + now.offset;
        if (old.kind == ASSET_SOUND && ((asset_sound *)(rom->str + was))->form == SOUND_SCORE) {
            expect_same_music(rom, was, flash, at);
        } else {
            assert_int_equal(now.size, old.size);
            assert_memory_equal(flash->str + at, rom->str + was, old.size);
        }
    }
}

TEST(later_roms_shrink_and_lose_nothing) {
    // Keeps each ROM for as long as `placed` points into it.
    g_autoptr(GPtrArray) roms = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) placed = shared_assets_new();
    g_autoptr(GString) flash = g_string_set_size(g_string_new(""), FLASH_ROMS_OFFSET);
    for (size_t i = 0; i < G_N_ELEMENTS(ROMS); i++) {
        GString *rom = kit_rom(ROMS[i]);
        uint32_t at = (uint32_t)flash->len;
        g_autoptr(GString) lean = shared_assets_place(placed, rom, at);
        assert_int_equal(rom_check(lean->str, lean->len, ROM_REVISION), ROM_GOOD);
        assert_true(i == 0 || lean->len + 40000 < rom->len);
        assert_memory_equal(rom_flash_code_of(lean), rom_flash_code_of(rom),
                            rom_flash_code_size(rom_header_of(rom)));
        g_string_append_len(flash, lean->str, (gssize)lean->len);
        expect_same_assets(rom, flash, at);
        g_ptr_array_add(roms, g_string_free_to_bytes(rom));
    }
}

TEST(a_pack_that_leads_outside_its_rom_is_left_alone) {
    g_autoptr(GString) rom = kit_rom("launcher");
    g_autoptr(GHashTable) placed = shared_assets_new();
    entries_of(rom->str)[1].size = (uint32_t)rom->len;
    g_autoptr(GString) same = shared_assets_place(placed, rom, FLASH_ROMS_OFFSET);
    assert_true(g_string_equal(same, rom));
    assert_int_equal(g_hash_table_size(placed), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_roms_shrink_and_lose_nothing),
        cmocka_unit_test(a_pack_that_leads_outside_its_rom_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
