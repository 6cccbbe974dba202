// Damaged and random ROMs, and damaged snapshots, do the emulator no harm. Their checksums are put
// right, so that they run. `make soak-bad-roms` tries 10,000 under the sanitizers.
//
// Usage: test_bad_roms [COUNT [FIRST SEED]]
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "ports/standalone.h"
#include "sim/emulator/snapshot.h"
#include "tests/kit/random.h"

enum { GAME_FRAMES = 16, PROGRAM_FRAMES = 3, PROGRAM_WORDS = 4096 };
enum { T0 = 5, T1 = 6, FUNCT3_WORD = 2 };

static standalone console;
static uint64_t dice;
static GPtrArray *games; // of GBytes

// How many ROMs came to each end. A test that stopped reaching one would prove little.
static struct { int refused, crashed, updated, changed_flash; } seen;

static uint32_t below(uint64_t limit) {
    return random_below(&dice, limit);
}

// Half of them are at an edge.
static uint32_t any_word(void) {
    static const uint32_t edges[] = {0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFE, 0xFFFFFF, UINT32_MAX};
    return below(2) ? below(1ULL << 32) : edges[below(G_N_ELEMENTS(edges))];
}

static void damage(uint32_t *words, size_t size, uint32_t count) {
    for (; count > 0 && size >= 4; count--) {
        uint32_t *word = &words[below(size / 4)];
        *word = below(2) ? any_word() : *word ^ 1U << below(32);
    }
}

static void sign(GByteArray *rom) {
    rom_header *header = (rom_header *)rom->data;
    size_t body = rom->len - sizeof *header;
    if (header->code_size <= body && header->code_size % 4 == 0) {
        header->code_checksum = rom_checksum(header + 1, header->code_size);
        header->assets_checksum =
            rom_checksum(rom->data + rom_assets_offset(header), body - header->code_size);
    }
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
}

// ---- Random programs

static void emit(GByteArray *rom, uint32_t instruction) {
    g_byte_array_append(rom, (const uint8_t *)&instruction, sizeof instruction);
}

static void emit_constant(GByteArray *rom, uint32_t rd, uint32_t value) {
    emit(rom, ((value + 0x800) & ~0xFFFU) | rd << 7 | RISCV_OPCODE_LUI);
    emit(rom, value << 20 | rd << 15 | rd << 7 | RISCV_OPCODE_OP_IMM);
}

static void emit_store(GByteArray *rom, uint32_t address, uint32_t value, uint32_t funct3) {
    emit_constant(rom, T0, address);
    emit_constant(rom, T1, value);
    emit(rom, T1 << 20 | T0 << 15 | funct3 << 12 | RISCV_OPCODE_STORE);
}

static void emit_flash_command(GByteArray *rom, const uint8_t *bytes, size_t count) {
    emit_store(rom, MAP_SYSTEM + SYS_FLASH_CONTROL, 3, FUNCT3_WORD);
    for (size_t i = 0; i < count; i++) {
        emit_store(rom, MAP_SYSTEM + SYS_FLASH_BYTE, bytes[i], FUNCT3_WORD);
    }
    emit_store(rom, MAP_SYSTEM + SYS_FLASH_CONTROL, 0, FUNCT3_WORD);
}

// Programs, reads or erases, in the save area or just outside it.
static void emit_flash_change(GByteArray *rom) {
    static const uint8_t commands[] = {0x02, 0x03, 0x20};
    uint32_t address = EMULATOR_SAVES_ADDRESS - 4096 + below(FLASH_SAVES_SIZE + 2 * 4096);
    uint8_t bytes[] = {commands[below(3)], address >> 16, address >> 8, address, 1, 2, 3};
    emit_flash_command(rom, (uint8_t[]){0x06}, 1);
    emit_flash_command(rom, bytes, 4 + below(4));
}

static void emit_device_access(GByteArray *rom) {
    static const struct {
        uint32_t start, size;
    } places[] = {
        {MAP_VIDEO, MAP_VIDEO_SIZE},
        {MAP_VIDEO + VID_ENABLE, 0x100},
        {MAP_VIDEO + VID_ENABLE, 0x100},
        {MAP_VIDEO + VID_SPRITE_ACROSS(0), 8 * MODEL_SPRITES},
        {MAP_AUDIO, MAP_AUDIO_SIZE},
        {MAP_AUDIO, MAP_AUDIO_SIZE},
        {MAP_BOOT, MAP_SYSTEM - MAP_BOOT},
        {MAP_SYSTEM + SYS_WAIT_LINE, MAP_SYSTEM_SIZE - SYS_WAIT_LINE},
    };
    uint32_t place = below(G_N_ELEMENTS(places));
    uint32_t address = places[place].start + 4 * below(places[place].size / 4);
    if (below(8) != 0) {
        emit_store(rom, address, any_word(), below(8) ? FUNCT3_WORD : below(2));
        return;
    }
    emit_constant(rom, T0, below(200) ? address : MAP_FLASH + 4 * below(MAP_FLASH_SIZE / 4));
    emit(rom, T0 << 15 | FUNCT3_WORD << 12 | T1 << 7 | RISCV_OPCODE_LOAD);
}

// It either works the devices at random and then waits, or is nothing but noise.
static GByteArray *random_program(bool noise) {
    rom_header header = {.magic = ROM_MAGIC,
                         .version = 1,
                         .revision = 1,
                         .code_address = MAP_RAM + 256,
                         .card = ROM_NO_CARD};
    GByteArray *rom = g_byte_array_append(g_byte_array_new(), (uint8_t *)&header, sizeof header);
    while (rom->len < 4 * PROGRAM_WORDS) {
        if (noise) {
            emit(rom, below(1ULL << 32) | 3);
        } else if (below(200) == 0) {
            emit_flash_change(rom);
        } else {
            emit_device_access(rom);
        }
    }
    emit(rom, 0);
    ((rom_header *)rom->data)->code_size = rom->len - sizeof header;
    return rom;
}

// ---- Damaged games

static GByteArray *damaged_game(void) {
    GByteArray *rom = g_bytes_unref_to_array(g_bytes_ref(games->pdata[below(games->len)]));
    rom_header *header = (rom_header *)rom->data;
    uint32_t *code = (uint32_t *)(header + 1);
    uint32_t kind = below(10);
    if (kind == 0) {
        damage((uint32_t *)header, ROM_CODE_OFFSET - 2 * ROM_TEXT_SIZE, 1);
    } else if (kind == 1) {
        g_byte_array_set_size(rom, sizeof *header + below(rom->len - sizeof *header));
    } else if (kind < 6) {
        damage(code, header->code_size, 1U << below(5));
    } else {
        damage(code + header->code_size / 4, header->assets_size, 1U << below(11));
    }
    return rom;
}

static void read_games(const char *shelf) {
    g_auto(GStrv) folders = folder_list(shelf, "");
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, "game.rom", NULL);
        GString *rom = file_peek(path, MACHINE_FLASH_SIZE);
        if (rom) {
            g_ptr_array_add(games, g_string_free_to_bytes(rom));
        }
    }
}

// ---- Running them

static void run_damaged_snapshot(void) {
    static snapshot state;
    snapshot_take(&state, &console.console, console.flash);
    for (size_t i = 0; i < G_N_ELEMENTS(state.console); i++) {
        size_t offset = i * sizeof *state.console;
        bool bulk = offset - offsetof(emulator, ram) < MAP_RAM_SIZE ||
                    offset - offsetof(emulator, saves) < FLASH_SAVES_SIZE;
        if (!bulk && below(8) == 0) {
            state.console[i] = any_word();
        }
    }
    damage(state.video_registers, sizeof state.video_registers, 8);
    snapshot_restore(&state, &console.console);
    standalone_run_frame(&console, 0, false);
}

static void try_rom(uint32_t seed) {
    static uint8_t blank[FLASH_SAVES_SIZE];
    memset(blank, 0xFF, sizeof blank);
    dice = 0x9E3779B97F4A7C15 * (seed + 1);
    bool is_game = seed % 2 == 0;
    g_autoptr(GByteArray) rom = is_game ? damaged_game() : random_program(seed % 10 == 1);
    sign(rom);
    standalone_erase(&console);
    if (standalone_add_rom(&console, rom->data, rom->len)) {
        seen.refused++;
        return;
    }
    standalone_power_on(&console, 0, seed, true, blank);
    const machine_frame *frame = NULL;
    for (int left = is_game ? GAME_FRAMES : PROGRAM_FRAMES; left > 0; left--) {
        console.held[below(2)] = below(1 << 12);
        frame = standalone_run_frame(&console, 0, left > 1);
        left = frame->state == MACHINE_RUNNING ? left : 0;
    }
    seen.crashed += frame->state == MACHINE_CRASHED;
    seen.updated += is_game && frame->updates > 0;
    seen.changed_flash += console.saved;
    if (seed % 8 < 2) {
        run_damaged_snapshot();
    }
}

int main(int argc, char **argv) {
    uint32_t count = argc > 1 ? strtoul(argv[1], NULL, 10) : 100;
    uint32_t first = argc > 2 ? strtoul(argv[2], NULL, 10) : 0;
    games = g_ptr_array_new();
    read_games(KIT_FOLDER "/games");
    read_games(KIT_FOLDER "/examples");
    for (uint32_t seed = first; seed < first + count && games->len > 0; seed++) {
        try_rom(seed);
    }
    bool reached = seen.refused && seen.crashed && seen.updated && seen.changed_flash;
    printf("%s - %u bad ROMs: %d refused, %d crashed, %d ran updates, %d changed the flash\n",
           reached ? "ok" : "not ok", count, seen.refused, seen.crashed, seen.updated,
           seen.changed_flash);
    return reached ? EXIT_SUCCESS : EXIT_FAILURE;
}
