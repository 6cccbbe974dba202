// Text that lasts until the program ends, for the few hundred paths and flags of one command.
#ifndef TESSERA_TOOLS_TEXT_H
#define TESSERA_TOOLS_TEXT_H

#include "common/report.h"

PRINTF_LIKE(1) const char *text_printf(const char *format, ...);

// Takes over allocated text.
const char *text_keep(char *text);

const char *text_path(const char *folder, const char *name);

#endif
