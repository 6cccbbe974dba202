// The boot ROM: wakes the flash, then checks, loads and starts a ROM. It also reports faults,
// because a program that has just faulted cannot be trusted to.
#include "format/rom.h"
#include "system.h"

typedef void (*entry_point)(uint32_t rom, uint32_t refused);

extern char boot_stack_top[];

static void report(const char *text, uint32_t address) {
    while (*text) {
        system_write(SYS_UART, (uint8_t)*text++);
    }
    for (int shift = 28; shift >= 0; shift -= 4) {
        uint32_t digit = address >> shift & 15;
        system_write(SYS_UART, digit + (digit < 10 ? '0' : 'a' - 10));
    }
    system_write(SYS_UART, '\n');
}

// Lasts at least a line, which is long enough for any chip to wake or to resume.
static void command_and_wait(uint32_t command) {
    spi_command(command);
    system_read(SYS_WAIT_LINE);
    system_read(SYS_WAIT_LINE);
    while (spi_busy()) {
    }
}

// The flash is not reset with the FPGA. Each step does nothing to a chip in another state.
static void wake_flash(void) {
    spi_claim();
    spi_command(SPI_ALL_ONES); // ends a continuous quad read
    spi_begin(SPI_ALL_ONES);   // ends a continuous dual read
    spi_send(SPI_ALL_ONES);
    spi_end();
    command_and_wait(SPI_WAKE);
    command_and_wait(SPI_RESUME);
    spi_release();
}

// Copies one word or more from flash, and returns their checksum.
static uint32_t copy(uint32_t address, void *to, uint32_t size) {
    typedef uint32_t __attribute__((may_alias)) any_word;
    uint32_t sum = ROM_CHECKSUM_START;
    system_write(SYS_FLASH_ADDRESS, address);
    any_word *word = to;
    const any_word *end = word + size / 4;
    do {
        *word = system_read(SYS_FLASH_DATA);
        sum = rom_checksum_step(sum, *word);
    } while (++word < end);
    return sum;
}

// Returns only if it refuses the ROM.
static void start(uint32_t rom, uint32_t refused) {
    rom_header header;
    copy(rom, &header, sizeof header);
    if (rom_check_header(&header, SYS_INFO_REVISION_OF(system_read(SYS_INFO))) == ROM_GOOD &&
        header.code_address >= (uintptr_t)boot_stack_top) {
        void *code = (void *)hal_word(header.code_address);
        if (copy(rom + ROM_CODE_OFFSET, code, header.code_size) == header.code_checksum) {
            ((entry_point)code)(rom, refused);
        }
    }
    report("refused: 0x", rom);
}

// Returns only if nothing can start. `rom` is 0 for the one that the boot record names.
static void start_or_fall_back(uint32_t rom) {
    struct {
        flash_directory head;
        uint32_t launcher;
    } directory;
    uint32_t base = system_directory();
    copy(base, &directory, sizeof directory);
    if (directory.head.magic != FLASH_MAGIC || directory.head.version != FLASH_VERSION) {
        report("refused: 0x", base);
        return;
    }
    if (rom == 0) {
        rom = base + directory.head.boot.rom;
    }
    start(rom, 0);
    if (rom != base + directory.launcher) {
        start(base + directory.launcher, rom);
    }
}

__attribute__((used)) _Noreturn void boot(uint32_t rom) {
    uint32_t fault = system_read(SYS_FAULT);
    uint32_t cause = SYS_FAULT_CAUSE_OF(fault);
    if (cause == SYS_FAULT_CAUSE_NONE) {
        system_write(SYS_CACHE, SYS_CACHE_SIZE(SYS_CACHE_SIZE_OFF));
        if (rom == 0) {
            wake_flash();
        }
        start_or_fall_back(rom);
    } else {
        report(cause == SYS_FAULT_CAUSE_TRAP ? "fault: trap at 0x" : "fault: address at 0x",
               (fault & SYS_FAULT_FETCH_MASK) - 4);
    }
    system_halt(SYS_PHASE_NOW_CRASHED);
}
