// The names of a game's addresses, from its ELF file through the binutils.
#ifndef TESSERA_RUNNER_SYMBOLS_H
#define TESSERA_RUNNER_SYMBOLS_H

#include <glib.h>
#include <stdint.h>

typedef struct {
    char *name;
    uint32_t address, size;
} symbol;

// An array of symbol, in order of address. It is empty if the ELF file is null or cannot be read.
GArray *symbols_read(const char *elf);

// 0 if there is no such symbol.
uint32_t symbols_address(const GArray *symbols, const char *name);

// The function at an address, or null.
const symbol *symbols_function(const GArray *symbols, uint32_t address);

// Runs one of the binutils with these options on the ELF file. Returns the lines that it prints,
// which are none if it fails.
GStrv symbols_ask(const char *elf, const char *tool, const char *options);

#endif
