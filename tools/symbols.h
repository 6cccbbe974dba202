// From addresses of the soft CPU to the game's source, through its ELF file and the binutils.
#ifndef TESSERA_TOOLS_SYMBOLS_H
#define TESSERA_TOOLS_SYMBOLS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Gives "function (file:line)" or, if the ELF file is null or does not know, the address.
const char *symbols_locate(const char *elf, uint32_t address);

// Prints how the game uses the CPU's RAM.
bool symbols_print_ram(const char *elf, FILE *to);

// Prints the clocks spent in each function, the most first. `clocks` has a count for each word of
// RAM.
void symbols_print_profile(const char *elf, const uint64_t *clocks, FILE *to);

#endif
