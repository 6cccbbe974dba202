// The names of a game's addresses, from its ELF file through the binutils.
#ifndef TESSERA_TOOLS_SYMBOLS_H
#define TESSERA_TOOLS_SYMBOLS_H

#include <stdint.h>

#include "common/list.h"

typedef struct {
    const char *name;
    uint32_t address, size;
} symbol;

// In order of address. It is empty if the ELF file is null or cannot be read.
typedef struct {
    const char *elf;
    symbol *items;
    size_t count;
} symbol_table;

symbol_table symbols_read(const char *elf);
void symbols_free(symbol_table *symbols);

// 0 if there is no such symbol.
uint32_t symbols_address(const symbol_table *symbols, const char *name);

// The function at an address, or null.
const symbol *symbols_function(const symbol_table *symbols, uint32_t address);

// Runs one of the binutils with these options on the ELF file, and adds the lines that it prints.
void symbols_ask(const char *elf, const char *tool, const char *options, string_list *lines);

#endif
