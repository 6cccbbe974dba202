// Writes the mixer's registers on known lines, so that the reference model can do the same.
#include "tests/rtl/programs/conductor.h"

#include "format/rom.h"
#include "hal/console/system.h"
#include "hal/hal.h"

enum { LATE_TURNS = 64 }; // of the loop below: about 600 clocks

static cue cues[CUES_MOST];

void engine_main(uint32_t rom, uint32_t refused) {
    (void)refused;
    rom_header header;
    hal_flash_read(rom, &header, sizeof header);
    hal_flash_read(rom + rom_assets_offset(&header), cues, sizeof cues);
    hal_wait_vblank();
    hal_phase(SYS_PHASE_NOW_COMMIT);
    hal_phase(SYS_PHASE_NOW_LOAD);

    for (const cue *next = cues; next->kind != CUE_END; next++) {
        if (next->kind == CUE_WRITE) {
            for (int turn = 0; turn < LATE_TURNS; turn++)
                __asm__ volatile("");
            hal_audio_write(next->offset, next->value);
            system_read(SYS_WAIT_LINE);
        } else if (next->kind == CUE_REST) {
            for (uint32_t line = 0; line < next->value; line++)
                system_read(SYS_WAIT_LINE);
        } else {
            for (uint32_t word = 0; word < next->value; word++)
                system_read(SYS_FLASH_DATA);
            hal_wait_vblank();
        }
    }
    hal_halt(SYS_PHASE_NOW_ENDED);
}
