#include "tools/runner/symbols.h"

#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/process.h"
#include "tools/kit.h"
#include "tools/text.h"

void symbols_ask(const char *elf, const char *tool, const char *options, string_list *lines) {
    string_list command = {0};
    buffer output = {0};
    if (elf && kit_riscv_tool(tool, &command)) {
        list_split(&command, options, " ");
        list_add(&command, elf);
        if (process_run(command.items, &output) == 0) {
            list_split(lines, buffer_text(&output), "\n");
        }
    }
    buffer_free(&output);
    list_free(&command);
}

// Takes a line of "NAME CLASS ADDRESS SIZE", where the size may be missing.
static void add_symbol(symbol_table *symbols, const char *line) {
    enum { NAME, CLASS, ADDRESS, SIZE };
    string_list fields = {0};
    list_split(&fields, line, " ");
    if (fields.count > ADDRESS) {
        APPEND(symbols->items, symbols->count) = (symbol){
            .name = text_printf("%s", fields.items[NAME]),
            .address = strtoul(fields.items[ADDRESS], NULL, 16),
            .size = fields.count > SIZE ? strtoul(fields.items[SIZE], NULL, 16) : 0,
        };
    }
    list_free(&fields);
}

symbol_table symbols_read(const char *elf) {
    symbol_table symbols = {.elf = elf};
    string_list lines = {0};
    symbols_ask(elf, "nm", "--numeric-sort --defined-only --format=posix", &lines);
    for (size_t i = 0; i < lines.count; i++) {
        add_symbol(&symbols, lines.items[i]);
    }
    list_free(&lines);
    return symbols;
}

void symbols_free(symbol_table *symbols) {
    free(symbols->items);
}

uint32_t symbols_address(const symbol_table *symbols, const char *name) {
    for (size_t i = 0; i < symbols->count; i++) {
        if (strcmp(symbols->items[i].name, name) == 0) {
            return symbols->items[i].address;
        }
    }
    return 0;
}

const symbol *symbols_function(const symbol_table *symbols, uint32_t address) {
    size_t after = 0; // the first symbol that lies beyond the address
    for (size_t end = symbols->count; after < end;) {
        size_t middle = (after + end) / 2;
        if (symbols->items[middle].address <= address) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    // The nearest may be a label, or one of libgcc's routines that lie within others.
    while (after-- > 0) {
        const symbol *each = &symbols->items[after];
        if (address - each->address < each->size) {
            return each;
        }
    }
    return NULL;
}
