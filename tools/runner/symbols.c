#include "tools/runner/symbols.h"

#include <stdlib.h>
#include <string.h>

#include "tools/kit.h"

GStrv symbols_ask(const char *elf, const char *tool, const char *options) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_autofree char *output = NULL;
    int status = EXIT_FAILURE;
    if (elf && kit_riscv_tool(tool, command)) {
        g_auto(GStrv) words = g_strsplit(options, " ", 0);
        g_strv_builder_addv(command, (const char **)words);
        g_strv_builder_add(command, elf);
        g_auto(GStrv) argv = g_strv_builder_end(command);
        g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                     NULL);
    }
    return g_strsplit(output && status == 0 ? g_strchomp(output) : "", "\n", 0);
}

static void clear_symbol(void *item) {
    g_free(((symbol *)item)->name);
}

// A line is "NAME CLASS ADDRESS SIZE", where the size may be missing.
GArray *symbols_read(const char *elf) {
    enum { NAME, CLASS, ADDRESS, SIZE };
    GArray *symbols = g_array_new(false, false, sizeof(symbol));
    g_array_set_clear_func(symbols, clear_symbol);
    g_auto(GStrv) lines = symbols_ask(elf, "nm", "--numeric-sort --defined-only --format=posix");
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", 0);
        if (g_strv_length(fields) > ADDRESS) {
            symbol each = {g_strdup(fields[NAME]), strtoul(fields[ADDRESS], NULL, 16),
                           fields[SIZE] ? strtoul(fields[SIZE], NULL, 16) : 0};
            g_array_append_val(symbols, each);
        }
    }
    return symbols;
}

uint32_t symbols_address(const GArray *symbols, const char *name) {
    for (guint i = 0; i < symbols->len; i++) {
        const symbol *each = &g_array_index(symbols, symbol, i);
        if (strcmp(each->name, name) == 0) {
            return each->address;
        }
    }
    return 0;
}

const symbol *symbols_function(const GArray *symbols, uint32_t address) {
    size_t after = 0; // the first symbol that lies beyond the address
    for (size_t end = symbols->len; after < end;) {
        size_t middle = (after + end) / 2;
        if (g_array_index(symbols, symbol, middle).address <= address) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    // The nearest may be a label, or one of libgcc's routines that lie within others.
    while (after-- > 0) {
        const symbol *each = &g_array_index(symbols, symbol, after);
        if (address - each->address < each->size) {
            return each;
        }
    }
    return NULL;
}
