// The kit: all that is installed beside the command, in ../lib/tessera.
//
//   include/  console/  native/    what games compile and link against
//   toolchain                      the compilers and their flags, a setting a line
//   defaults/  templates/NAME/     the assets that any game may use; the starts of new games
//   launcher/  games/NAME/  examples/NAME/  programs/NAME/    built games
//   bitstreams/
#ifndef TESSERA_TOOLS_KIT_H
#define TESSERA_TOOLS_KIT_H

#include <glib.h>
#include <stdbool.h>

// What the folder of a built game holds.
#define BUILT_ROM "game.rom"
#define BUILT_ELF "game.elf"
#define BUILT_EXECUTABLE "game"
#define BUILT_MODULE "game.so"
#define BUILT_HEADER "assets.h"
#define BUILT_INPUTS "inputs" // see builder/inputs.h
#define BUILT_SEAL "seal"     // see builder/seal.h
#define BUILT_LOCK "lock"

// The running executable, for g_free().
char *own_path(void);

// Call this first. `way` leads to the kit from the folder of `file`.
void kit_open(const char *file, const char *way);

// Paths in the kit last as long as the program.
const char *kit_path(const char *name);
const char *kit_command(void);

// The folder of the launcher, or of a bundled game or example; null if there is no such name.
const char *kit_find(const char *name);

// The folders of the built games in "games" or "examples".
GStrv kit_list(const char *shelf);

// Whether a file or folder that exists is part of the kit.
bool kit_holds(const char *path);

// Adds the words of a toolchain setting to a command line.
bool kit_setting(const char *name, GStrvBuilder *command);

// Starts a command line with a program of the RISC-V toolchain, such as "gcc".
bool kit_riscv_tool(const char *tool, GStrvBuilder *command);

#endif
