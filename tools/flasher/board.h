// The boards that `tessera flash` can write to. Their table is made from rtl/boards/*/board.ini
// when the command is built, and docs/boards.md says what the fields mean.
#ifndef TESSERA_FLASHER_BOARD_H
#define TESSERA_FLASHER_BOARD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const char *extension; // of its bitstream
    enum { PROGRAMMER_OPENFPGALOADER, PROGRAMMER_ICESPROG } program;
    const char *loader_name; // openFPGALoader's name for it; otherwise the program's own
    uint32_t flash_size;
    uint32_t bootloader; // the room that one may take at the start of the flash
    uint32_t directory;
    bool has_gamepad_build; // if not, its only bitstream has pads and sound
    bool is_ecp5;
    bool ships_protected;
} board;

// Lists the boards if `name` is null or not one of them, and then returns null.
const board *board_find(const char *name);

#endif
