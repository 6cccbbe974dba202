// A board's flash, through openFPGALoader or icesprog. Their exit status says little. icesprog
// never checks a write. openFPGALoader gives 0 after a write to an iCE40 that failed, and 1 after a
// good one to an ECP5 if the FPGA then finds nothing to start. So a write in doubt is read back.
#ifndef TESSERA_FLASHER_PROGRAMMER_H
#define TESSERA_FLASHER_PROGRAMMER_H

#include <glib.h>

#include "tools/flasher/board.h"

typedef struct {
    const board *target;
    bool dry_run;        // only show the commands
    const char *scratch; // a folder of our own

    // What it has found out.
    size_t chip_size; // 0 until a read has shown it
    bool not_started; // the FPGA loaded no bitstream after the last write
} programmer;

// Says how to install the board's programmer, if it is missing.
bool programmer_check_installed(const programmer *loader);

// Lifts the flash's write protection for good, with openFPGALoader. If that fails, so will a write.
void programmer_unprotect(const programmer *loader);

// Null after saying why it cannot.
GString *programmer_read(programmer *loader, uint32_t address, size_t size);

typedef enum {
    PROGRAMMER_WRITTEN,
    PROGRAMMER_PROTECTED, // the programmer refused, and changed nothing
    PROGRAMMER_FAILED,    // a message has said why
} programmer_result;

// Writes a file, erasing at most the 64 KiB blocks that it touches.
programmer_result programmer_write(programmer *loader, uint32_t address, const char *path);

#endif
