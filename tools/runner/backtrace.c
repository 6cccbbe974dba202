#include "tools/runner/backtrace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/buffer.h"
#include "common/path.h"
#include "hal/registers.h"
#include "tools/runner/symbols.h"
#include "tools/text.h"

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
    const char *here = text_path(text_keep(path_absolute(".")), "");
    if (strncmp(place, here, strlen(here)) == 0) {
        return place + strlen(here);
    }
    return strncmp(place, "./", 2) == 0 ? place + 2 : place;
}

static const char *source_place(const char *elf, uint32_t pc) {
    string_list lines = {0};
    symbols_ask(elf, "addr2line", text_printf("--functions --inlines %" PRIx32 " -e", pc), &lines);
    // The lines come in pairs, from the innermost of the functions that were merged here.
    buffer place = {0};
    for (size_t i = 0; i + 1 < lines.count && lines.items[i][0] != '?'; i += 2) {
        bool split_off = i > 0 && strcmp(lines.items[i], lines.items[i - 2]) == 0;
        if (!split_off) {
            buffer_printf(&place, "%s%s (%s)", i ? ", called from " : "", lines.items[i],
                          tidy_place(lines.items[i + 1]));
        }
    }
    list_free(&lines);
    return place.size ? text_keep((char *)place.data) : NULL;
}

static const char *place_of(const symbol_table *symbols, const call *at) {
    const symbol *function = symbols_function(symbols, at->pc);
    const char *place = function ? source_place(symbols->elf, at->pc) : NULL;
    return function && !place ? function->name : place;
}

// ---- Callers

// Finds the rule for an address, as the words of a heading and of a row. CFA is the caller's stack
// pointer, and "c-4" says that a register was saved 4 bytes below it:
//
//        LOC   CFA      ra    s0
//     00011234 sp+16    c-4   c-8
static void find_rule(const string_list *frames, const symbol *function, uint32_t pc,
                      string_list *heading, string_list *row) {
    const char *range = text_printf("pc=%08" PRIx32 "..%08" PRIx32, function->address,
                                    function->address + function->size);
    size_t i = 0;
    while (i < frames->count && !strstr(frames->items[i], range)) {
        i++;
    }
    if (++i >= frames->count || !strstr(frames->items[i], "LOC")) {
        return;
    }
    list_split(heading, frames->items[i], " ");
    while (i + 1 < frames->count && strchr(frames->items[i + 1], '+') &&
           strtoul(frames->items[i + 1], NULL, 16) <= pc) {
        i++;
    }
    list_split(row, frames->items[i], " ");
}

// Only these bear on finding a caller. The rest go to x0.
static uint32_t *register_named(call *at, const char *name) {
    static const char *const NAMES[] = {
        [REGISTER_RA] = "ra", [REGISTER_SP] = "sp", [REGISTER_S0] = "s0"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i] && strncmp(name, NAMES[i], 2) == 0) {
            return &at->registers[i];
        }
    }
    return &at->registers[0];
}

static void go_to_caller(const symbol_table *symbols, const string_list *frames,
                         const machine_cpu *cpu, call *at) {
    string_list heading = {0}, row = {0};
    const symbol *function = symbols_function(symbols, at->pc);
    if (function) {
        find_rule(frames, function, at->pc, &heading, &row);
    }
    if (row.count >= 2 && row.count == heading.count) {
        uint32_t top = *register_named(at, row.items[1]) + strtol(row.items[1] + 2, NULL, 10);
        for (size_t i = 2; i < row.count; i++) {
            uint32_t word = (top + strtol(row.items[i] + 1, NULL, 10) - MAP_RAM) / 4;
            if (row.items[i][0] == 'c') {
                *register_named(at, heading.items[i]) =
                    word < MACHINE_RAM_WORDS ? cpu->ram[word] : 0;
            }
        }
        at->registers[REGISTER_SP] = top;
    }
    at->pc = at->registers[REGISTER_RA] - 4;
    list_free(&heading);
    list_free(&row);
}

// The stack may overflow in libgcc's shared prologues, which have no rules. This undoes their step.
static call innermost(const symbol_table *symbols, const machine_cpu *cpu) {
    call at = {.pc = cpu->pc};
    memcpy(at.registers, cpu->registers, sizeof at.registers);
    const symbol *function = symbols_function(symbols, at.pc);
    if (function && strstr(function->name, "__riscv_save_")) {
        at.registers[REGISTER_SP] += at.pc >= symbols_address(symbols, "__riscv_save_0") ? 16 : 64;
        at.pc = at.registers[REGISTER_T0] - 4;
    }
    return at;
}

static bool is_games(const symbol_table *symbols, const call *at) {
    bool in_flash = at->pc >= MAP_FLASH;
    return at->pc >= symbols_address(symbols, in_flash ? "__flash" : "__movable") &&
           at->pc < symbols_address(symbols, in_flash ? "__game_flash_end" : "__game_ram_end");
}

static const char *game_line(const symbol_table *symbols, const machine_cpu *cpu) {
    string_list frames = {0};
    symbols_ask(symbols->elf, "readelf", "--debug-dump=frames-interp", &frames);
    call at = innermost(symbols, cpu);
    for (int i = 0; i < MOST_CALLS && !is_games(symbols, &at); i++) {
        go_to_caller(symbols, &frames, cpu, &at);
    }
    list_free(&frames);
    return is_games(symbols, &at) ? place_of(symbols, &at) : NULL;
}

const char *backtrace_game_line(const char *elf, const machine_cpu *cpu) {
    symbol_table symbols = symbols_read(elf);
    const char *place = game_line(&symbols, cpu);
    symbols_free(&symbols);
    return place;
}

const char *backtrace_describe(const char *elf, const machine_cpu *cpu) {
    symbol_table symbols = symbols_read(elf);
    call at = innermost(&symbols, cpu);
    const char *place = place_of(&symbols, &at);
    const char *caller = is_games(&symbols, &at) ? NULL : game_line(&symbols, cpu);
    symbols_free(&symbols);
    place = place ? place : text_printf("0x%08" PRIx32, cpu->pc);
    return caller ? text_printf("%s, called from %s", place, caller) : place;
}
