// Uses the bus as the hardware layer never does.
#include "tests/rtl/programs/checkup.h"

#include "format/rom.h"
#include "hal/console/system.h"
#include "hal/hal.h"

enum { JUMP_TO_ZERO = 0x00000067 }; // jr zero

static void answer(uint32_t word) {
    hal_log((const char *)&word, sizeof word);
}

static void jump_to(uint32_t address) {
    __asm__ volatile("jr %0" : : "r"(address) : "memory");
}

static uint32_t read_by_command(uint32_t address) {
    enum { SPI_READ = 0x03 };
    spi_claim();
    spi_begin(SPI_READ);
    for (int shift = 16; shift >= 0; shift -= 8) {
        spi_send(address >> shift);
    }
    uint32_t word = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        spi_send(SPI_ALL_ONES);
        word ^= system_read(SYS_FLASH_BYTE) << shift;
    }
    spi_release();
    return word;
}

// If these reached the system's registers, they would end the program, log, seek and claim.
static void write_over_the_mixer(void) {
    for (uint32_t offset = 0; offset < MAP_AUDIO_SIZE; offset += 4) {
        if (offset % AUD_VOICE_START(1) <= AUD_VOICE_CONTROL(0)) {
            hal_audio_write(offset, SYS_PHASE_NOW_ENDED);
        }
        (void)*hal_word(MAP_AUDIO + offset);
    }
}

static void misuse_the_flash(void) {
    spi_send(SPI_ERASE_SECTOR); // with no claim
    spi_claim();
    system_read(SYS_FLASH_DATA);
    spi_release();
    system_write(SYS_FLASH_DATA, 0);
    system_read(SYS_FLASH_ADDRESS);
    system_read(SYS_FLASH_CONTROL);
    system_read(SYS_UART);
}

static void claim_from_starving_voices(uint32_t rom) {
    for (uint32_t voice = 0; voice < 8; voice++) {
        hal_audio_write(AUD_VOICE_START(voice), rom);
        hal_audio_write(AUD_VOICE_LOOP(voice), rom);
        hal_audio_write(AUD_VOICE_END(voice), rom + 2);
        hal_audio_write(AUD_VOICE_PITCH(voice), AUD_VOICE_PITCH_STEP_MASK);
        hal_audio_write(AUD_VOICE_CONTROL(voice), ~AUD_VOICE_CONTROL_BLOCKS_MASK);
    }
    hal_wait_vblank();
    hal_wait_vblank();
    hal_phase(SYS_PHASE_NOW_COMMIT);
    spi_claim();
}

static void pulse_the_pads(void) {
    const uint32_t idle = SYS_PAD_OUT_CLOCK(1);
    system_write(SYS_PAD_OUT, idle | SYS_PAD_OUT_LATCH(1));
    system_write(SYS_PAD_OUT, 0);
    system_write(SYS_PAD_OUT, idle);
}

void engine_main(uint32_t rom, uint32_t refused) {
    (void)refused;
    rom_header header;
    checkup_order order;
    hal_flash_read(rom, &header, sizeof header);
    hal_flash_read(rom + rom_assets_offset(&header), &order, sizeof order);
    system_write(SYS_FLASH_ADDRESS, rom);

    switch (order.task) {
    case CHECKUP_READ:
        answer(*hal_word(order.address));
        break;
    case CHECKUP_WRITE:
        *hal_word(order.address) = UINT32_MAX;
        break;
    case CHECKUP_JUMP:
        jump_to(order.address);
        break;
    case CHECKUP_PLANT:
        *hal_word(order.address) = JUMP_TO_ZERO;
        jump_to(order.address);
        break;
    case CHECKUP_BYTES:
        answer(
            read_by_command(rom + rom_assets_offset(&header) + offsetof(checkup_order, address)));
        break;
    case CHECKUP_ALIASES:
        write_over_the_mixer();
        answer(system_read(SYS_FLASH_DATA));
        break;
    case CHECKUP_MISUSE:
        misuse_the_flash();
        answer(system_read(SYS_FLASH_DATA));
        break;
    case CHECKUP_STARVING:
        claim_from_starving_voices(rom);
        break;
    case CHECKUP_PULSES:
        pulse_the_pads();
        break;
    }
    hal_halt(SYS_PHASE_NOW_ENDED);
}
