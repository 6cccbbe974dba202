#include "tools/symbols.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/path.h"
#include "common/process.h"
#include "hal/registers.h"
#include "sim/machine.h"
#include "tools/kit.h"
#include "tools/text.h"

// Runs one of the binutils on the ELF file, and gives the lines that it prints.
static void ask(const char *tool, const char *elf, const char *const *words, string_list *lines) {
    string_list command = {0};
    buffer output = {0};
    if (elf && kit_riscv_tool(tool, &command)) {
        list_add_all(&command, words);
        if (process_run(command.items, &output) == 0)
            list_split(lines, buffer_text(&output), "\n");
    }
    buffer_free(&output);
    list_free(&command);
}

// Each line is "ADDRESS KIND NAME", in order of address.
static void list_symbols(const char *elf, string_list *lines) {
    ask("nm", elf, (const char *[]){"--numeric-sort", "--defined-only", elf, NULL}, lines);
}

static uint32_t address_of(const string_list *symbols, const char *name) {
    for (size_t i = 0; i < symbols->count; i++) {
        const char *space = strrchr(symbols->items[i], ' ');
        if (space && strcmp(space + 1, name) == 0)
            return strtoul(symbols->items[i], NULL, 16);
    }
    return 0;
}

// Several pages of the engine take turns in one window of RAM, so an address there names no one
// function.
static const char PAGED[] = "(engine code paged from flash)";

static bool is_paged(const string_list *symbols, uint32_t address) {
    return address >= address_of(symbols, "__page_window") &&
           address < address_of(symbols, "__page_window_end");
}

bool symbols_print_ram(const char *elf, FILE *to) {
    string_list symbols = {0};
    list_symbols(elf, &symbols);
    uint32_t code = address_of(&symbols, "__stack_top");
    uint32_t variables = address_of(&symbols, "__bss_start");
    uint32_t end = address_of(&symbols, "__bss_end");
    list_free(&symbols);
    if (!code || !variables || !end)
        return report_error("%s: it lacks the linker script's symbols; delete it and build again",
                            elf);
    fprintf(to, "RAM  %u of %d bytes: %u code and constants, %u variables, %u stack\n",
            end - MAP_RAM, MACHINE_RAM_WORDS * 4, variables - code, end - variables,
            code - MAP_RAM);
    return true;
}

// Shortens "/here/hop/game.c:12 (discriminator 3)" to "hop/game.c:12".
static const char *tidy_place(char *place) {
    char *remark = strstr(place, " (discriminator");
    if (remark)
        *remark = '\0';
    const char *here = text_path(text_keep(path_absolute(".")), "");
    if (strncmp(place, here, strlen(here)) == 0)
        return place + strlen(here);
    return strncmp(place, "./", 2) == 0 ? place + 2 : place;
}

const char *symbols_locate(const char *elf, uint32_t address) {
    const char *number = text_printf("0x%08" PRIx32, address);
    string_list lines = {0};
    list_symbols(elf, &lines);
    bool paged = is_paged(&lines, address);
    list_free(&lines);
    if (paged)
        return text_printf("%s %s", number, PAGED);
    ask("addr2line", elf, (const char *[]){"--functions", "--inlines", "-e", elf, number, NULL},
        &lines);
    // The lines come in pairs, from the innermost of the functions that were merged here.
    buffer place = {0};
    for (size_t i = 0; i + 1 < lines.count && lines.items[i][0] != '?'; i += 2) {
        bool split_off = i > 0 && strcmp(lines.items[i], lines.items[i - 2]) == 0;
        if (!split_off)
            buffer_printf(&place, "%s%s (%s)", i ? ", called from " : "", lines.items[i],
                          tidy_place(lines.items[i + 1]));
    }
    list_free(&lines);
    return place.size ? text_keep((char *)place.data) : number;
}

typedef struct {
    const char *name;
    uint32_t first_word;
    uint64_t clocks;
} function_cost;

static int costliest_first(const void *a, const void *b) {
    const function_cost *left = a, *right = b;
    if (left->clocks != right->clocks)
        return left->clocks < right->clocks ? 1 : -1;
    return strcmp(left->name, right->name);
}

// Lists the functions by address. Their names point into `lines`.
static size_t find_functions(const char *elf, string_list *lines, function_cost **functions) {
    list_symbols(elf, lines);
    size_t count = 0;
    APPEND(*functions, count) = (function_cost){.name = "(unknown)"};
    for (size_t i = 0; i < lines->count; i++) {
        char *rest; // " T name"
        uint32_t address = strtoul(lines->items[i], &rest, 16), word = (address - MAP_RAM) / 4;
        if (word >= MACHINE_RAM_WORDS || strlen(rest) <= 3 || !strchr("TtWw", rest[1]))
            continue;
        const char *name = is_paged(lines, address) ? PAGED : rest + 3;
        if (name != (*functions)[count - 1].name)
            APPEND(*functions, count) = (function_cost){.name = name, .first_word = word};
    }
    return count;
}

void symbols_print_profile(const char *elf, const uint64_t *clocks, FILE *to) {
    string_list lines = {0};
    function_cost *functions = NULL;
    size_t count = find_functions(elf, &lines, &functions);
    uint64_t total = 0;
    for (size_t word = 0, owner = 0; word < MACHINE_RAM_WORDS; word++) {
        while (owner + 1 < count && functions[owner + 1].first_word <= word)
            owner++;
        functions[owner].clocks += clocks[word];
        total += clocks[word];
    }
    qsort(functions, count, sizeof *functions, costliest_first);
    fprintf(to, "%14s %7s  %s\n", "cycles", "share", "function");
    for (size_t i = 0; i < count && functions[i].clocks; i++)
        fprintf(to, "%14" PRIu64 " %6.1f%%  %s\n", functions[i].clocks,
                100.0 * functions[i].clocks / total, functions[i].name);
    free(functions);
    list_free(&lines);
}
