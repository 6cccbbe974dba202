// The names of a game's addresses, from its ELF file through the binutils.
#ifndef TESSERA_TOOLS_SYMBOLS_H
#define TESSERA_TOOLS_SYMBOLS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/list.h"
#include "sim/machine.h"

typedef struct {
    const char *name;
    uint32_t address, size;
    unsigned page; // as in hal_page.h, or 0 if it is always in RAM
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

// The function at an address while `page` is in the window, or null.
const symbol *symbols_function(const symbol_table *symbols, uint32_t address, unsigned page);

// Runs one of the binutils with these options on the ELF file, and adds the lines that it prints.
void symbols_ask(const char *elf, const char *tool, const char *options, string_list *lines);

// Prints how the game uses the CPU's RAM.
bool symbols_print_ram(const char *elf, FILE *to);

// Prints the clocks spent in each function, the most first.
void symbols_print_profile(const char *elf, const machine_profile *profile, FILE *to);

#endif
