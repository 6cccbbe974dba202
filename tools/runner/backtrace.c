#include "tools/runner/backtrace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/path.h"
#include "hal/registers.h"
#include "tools/runner/symbols.h"

enum { MOST_CALLS = 32 };

typedef struct {
    uint32_t pc, registers[32];
} call;

// ---- Lines

// Shortens "/here/hop/game.c:12 (discriminator 3)" to "hop/game.c:12".
static const char *tidy_place(char *place) {
    char *remark = strstr(place, " (discriminator");
    if (remark) {
        *remark = '\0';
    }
    g_autofree char *here = path_absolute(".");
    const char *relative = path_within(place, g_path_is_absolute(place) ? here : ".");
    return relative ? relative : place;
}

// Null if the address is in no function.
static char *place_of(const char *elf, const GArray *symbols, uint32_t pc) {
    const symbol *function = symbols_function(symbols, pc);
    if (!function) {
        return NULL;
    }
    g_autofree char *options = g_strdup_printf("--functions --inlines %" PRIx32 " -e", pc);
    g_auto(GStrv) lines = symbols_ask(elf, "addr2line", options);
    // The lines come in pairs, from the innermost of the functions that were merged here.
    GString *place = g_string_new(NULL);
    for (size_t i = 0; lines[i] && lines[i + 1] && lines[i][0] != '?'; i += 2) {
        bool split_off = i > 0 && strcmp(lines[i], lines[i - 2]) == 0;
        if (!split_off) {
            g_string_append_printf(place, "%s%s (%s)", i ? ", called from " : "", lines[i],
                                   tidy_place(lines[i + 1]));
        }
    }
    return g_string_free(g_string_append(place, place->len ? "" : function->name), false);
}

// ---- Callers

static GStrv split_words(char *line) {
    return g_regex_split_simple(" +", g_strstrip(line), G_REGEX_RAW, 0);
}

// Finds the rule for an address, as the words of a heading and of a row. CFA is the caller's stack
// pointer, and "c-4" says that a register was saved 4 bytes below it:
//
//        LOC   CFA      ra    s0
//     00011234 sp+16    c-4   c-8
static bool find_rule(char **frames, const symbol *function, uint32_t pc, GStrv *heading,
                      GStrv *row) {
    g_autofree char *range = g_strdup_printf("pc=%08" PRIx32 "..%08" PRIx32, function->address,
                                             function->address + function->size);
    char **line = frames;
    while (*line && !strstr(*line, range)) {
        line++;
    }
    if (!*line || !*++line || !strstr(*line, "LOC")) {
        return false;
    }
    *heading = split_words(*line);
    while (line[1] && strchr(line[1], '+') && strtoul(line[1], NULL, 16) <= pc) {
        line++;
    }
    *row = split_words(*line);
    return g_strv_length(*row) >= 2 && g_strv_length(*row) == g_strv_length(*heading);
}

// Only these bear on finding a caller. The rest go to x0.
static uint32_t *register_named(call *at, const char *name) {
    static const char *const NAMES[] = {
        [REGISTER_RA] = "ra", [REGISTER_SP] = "sp", [REGISTER_S0] = "s0"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (NAMES[i] && strncmp(name, NAMES[i], 2) == 0) {
            return &at->registers[i];
        }
    }
    return &at->registers[0];
}

static void go_to_caller(const GArray *symbols, char **frames, const machine_cpu *cpu, call *at) {
    g_auto(GStrv) heading = NULL;
    g_auto(GStrv) row = NULL;
    const symbol *function = symbols_function(symbols, at->pc);
    if (function && find_rule(frames, function, at->pc, &heading, &row)) {
        uint32_t top = *register_named(at, row[1]) + strtol(row[1] + 2, NULL, 10);
        for (size_t i = 2; row[i]; i++) {
            uint32_t word = (top + strtol(row[i] + 1, NULL, 10) - MAP_RAM) / 4;
            if (row[i][0] == 'c') {
                *register_named(at, heading[i]) = word < MACHINE_RAM_WORDS ? cpu->ram[word] : 0;
            }
        }
        at->registers[REGISTER_SP] = top;
    }
    at->pc = at->registers[REGISTER_RA] - 4;
}

// The stack may overflow in libgcc's shared prologues, which have no rules. This undoes their step.
static call innermost(const GArray *symbols, const machine_cpu *cpu) {
    call at = {.pc = cpu->pc};
    memcpy(at.registers, cpu->registers, sizeof at.registers);
    const symbol *function = symbols_function(symbols, at.pc);
    if (function && strstr(function->name, "__riscv_save_")) {
        at.registers[REGISTER_SP] += at.pc >= symbols_address(symbols, "__riscv_save_0") ? 16 : 64;
        at.pc = at.registers[REGISTER_T0] - 4;
    }
    return at;
}

static bool is_games(const GArray *symbols, const call *at) {
    bool in_flash = at->pc >= MAP_FLASH;
    return at->pc >= symbols_address(symbols, in_flash ? "__flash" : "__movable") &&
           at->pc < symbols_address(symbols, in_flash ? "__game_flash_end" : "__game_ram_end");
}

static char *game_line(const char *elf, const GArray *symbols, const machine_cpu *cpu) {
    g_auto(GStrv) frames = symbols_ask(elf, "readelf", "--debug-dump=frames-interp");
    call at = innermost(symbols, cpu);
    for (int i = 0; i < MOST_CALLS && !is_games(symbols, &at); i++) {
        go_to_caller(symbols, frames, cpu, &at);
    }
    return is_games(symbols, &at) ? place_of(elf, symbols, at.pc) : NULL;
}

char *backtrace_game_line(const char *elf, const machine_cpu *cpu) {
    g_autoptr(GArray) symbols = symbols_read(elf);
    return game_line(elf, symbols, cpu);
}

char *backtrace_describe(const char *elf, const machine_cpu *cpu) {
    g_autoptr(GArray) symbols = symbols_read(elf);
    call at = innermost(symbols, cpu);
    g_autofree char *place = place_of(elf, symbols, at.pc);
    g_autofree char *address = g_strdup_printf("0x%08" PRIx32, cpu->pc);
    g_autofree char *caller = is_games(symbols, &at) ? NULL : game_line(elf, symbols, cpu);
    return g_strjoin(", called from ", place ? place : address, caller, NULL);
}
