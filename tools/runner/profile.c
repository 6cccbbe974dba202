#include "tools/runner/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "hal/registers.h"
#include "tools/runner/symbols.h"

typedef struct {
    const char *name;
    uint64_t clocks, misses;
    bool in_flash;
} function_cost;

// These rows follow the symbols' own.
enum { ROW_BOOT, ROW_OTHER_RAM, ROW_OTHER_FLASH, MORE_ROWS };

static int costliest_first(const void *a, const void *b) {
    const function_cost *left = a, *right = b;
    if (left->clocks != right->clocks) {
        return left->clocks < right->clocks ? 1 : -1;
    }
    return strcmp(left->name, right->name);
}

static void add_cost(function_cost *row, machine_cost cost, bool in_flash) {
    row->clocks += cost.clocks;
    row->misses += cost.misses;
    row->in_flash = in_flash;
}

static void add_costs(function_cost *rows, const GArray *symbols, uint32_t start,
                      const machine_cost *words, size_t count) {
    bool in_flash = start == MAP_FLASH;
    size_t other = symbols->len + (in_flash ? ROW_OTHER_FLASH : ROW_OTHER_RAM);
    for (size_t word = 0; word < count; word++) {
        if (words[word].clocks || words[word].misses) {
            const symbol *function = symbols_function(symbols, start + 4 * word);
            add_cost(&rows[function ? (size_t)(function - (const symbol *)symbols->data) : other],
                     words[word], in_flash);
        }
    }
}

void profile_print(const char *elf, const machine_profile *profile, FILE *to) {
    g_autoptr(GArray) symbols = symbols_read(elf);
    size_t count = symbols->len + MORE_ROWS;
    g_autofree function_cost *costs = g_new0(function_cost, count);
    for (size_t i = 0; i < count; i++) {
        costs[i].name = i < symbols->len ? g_array_index(symbols, symbol, i).name : "(other)";
    }
    costs[symbols->len + ROW_BOOT].name = "(boot ROM)";

    add_cost(&costs[symbols->len + ROW_BOOT], profile->boot, false);
    add_cost(&costs[symbols->len + ROW_OTHER_FLASH], profile->elsewhere, true);
    add_costs(costs, symbols, MAP_RAM, profile->ram, G_N_ELEMENTS(profile->ram));
    add_costs(costs, symbols, MAP_FLASH, profile->flash, G_N_ELEMENTS(profile->flash));
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += costs[i].clocks;
    }

    qsort(costs, count, sizeof *costs, costliest_first);
    fprintf(to, "%14s %7s  %-36s %10s  %s\n", "cycles", "share", "function", "misses", "in");
    for (const function_cost *cost = costs; cost < costs + count && cost->clocks; cost++) {
        fprintf(to, "%14" PRIu64 " %6.1f%%  %-36s %10" PRIu64 "  %s\n", cost->clocks,
                100.0 * cost->clocks / total, cost->name, cost->misses,
                cost->in_flash ? "flash" : "RAM");
    }
}
