// page.S cannot read registers.h, whose numbers are written for C.
#include "hal/registers.h"

_Static_assert(SYS_FLASH_DATA == SYS_FLASH_ADDRESS + 4, "page.S finds one from the other");

const uint32_t hal_flash_port = MAP_SYSTEM + SYS_FLASH_ADDRESS;
