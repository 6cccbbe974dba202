#include "tools/launch.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "sim/machine.h"
#include "tools/image.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/symbols.h"
#include "tools/text.h"
#include "tools/watch.h"

// A process launches one program.
static struct {
    const launch_plan *plan;
    flash_image image;
    const image_rom *first, *running;
    game_watch watch;
} run;

static bool read_roms(void) {
    const launch_plan *plan = run.plan;
    flash_image image = {0};
    const char *path = plan->game.rom;
    bool read = plan->shown || image_add_bundled(&image, true);
    const image_rom *first = read ? image_add(&image, path, plan->game.built) : NULL;
    // A ROM too large to share the flash with the bundled games has it to itself.
    if (first && image_size(&image) > MACHINE_FLASH_SIZE - MACHINE_DIRECTORY) {
        image_free(&image);
        first = image_add(&image, path, plan->game.built);
        image_size(&image);
    }
    if (!first) {
        image_free(&image);
        return false;
    }
    image_free(&run.image);
    run.image = image;
    run.first = first;
    return true;
}

static bool load(void *context, const sim_options *options, uint8_t *flash) {
    (void)context;
    bool reloading = run.running;
    if (reloading && !read_roms())
        return false;
    run.running = run.first;
    boot_record boot = {.rom = run.first->offset,
                        .seed = options->seed,
                        .demo = options->demo,
                        .view_x = run.plan->view_x,
                        .view_y = run.plan->view_y};
    image_write(&run.image, &boot, flash + MACHINE_DIRECTORY);
    return true;
}

static sim_change poll_sources(void *context, char *message, size_t size) {
    (void)context;
    return watch_poll(&run.watch, message, size);
}

// The path of a file that was built with a ROM, or null if there is none.
static const char *built_with(const image_rom *rom, const char *name) {
    const char *path = rom->folder ? text_path(rom->folder, name) : NULL;
    return path && file_exists(path) ? path : NULL;
}

// True if the instruction at an address loads or stores by the stack pointer.
static bool uses_stack(const image_rom *rom, uint32_t address) {
    enum { OPCODE = 0x7F, LOAD = 0x03, STORE = 0x23, BASE_SHIFT = 15, BASE = 31, SP = 2 };
    const rom_header *header = rom_header_of(&rom->bytes);
    uint32_t offset = (address - header->code_address) & ~3U, word = 0;
    if (offset < header->code_size)
        memcpy(&word, rom->bytes.data + ROM_CODE_OFFSET + offset, sizeof word);
    return ((word & OPCODE) == LOAD || (word & OPCODE) == STORE) &&
           (word >> BASE_SHIFT & BASE) == SP;
}

// What follows `start` in a line that begins with it; otherwise null.
static const char *after(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static void report_fault(const char *cause, uint32_t fetched) {
    uint32_t address = fetched - 4; // the CPU fetches one instruction ahead
    const char *what = "an illegal instruction, a trap or a misaligned access";
    if (after(cause, "address"))
        what = uses_stack(run.running, address)
                   ? "stack overflow (recurse less deeply, or make large arrays static)"
                   : "a null or stray pointer";
    report_error("the game crashed in %s: %s",
                 symbols_locate(built_with(run.running, BUILT_ELF), address), what);
}

static void log_line(void *context, const char *line) {
    (void)context;
    const char *name = after(line, "boot: "), *cause = after(line, "fault: ");
    const image_rom *booted = name ? image_find(&run.image, name) : NULL;
    const char *at = strstr(line, " at 0x");
    uint32_t address = at ? strtoul(at + strlen(" at "), NULL, 16) : 0;
    if (booted)
        run.running = booted;
    else if (cause && at)
        report_fault(cause, address);
    else
        fprintf(stderr, "%s\n", line);
}

static void locate(void *context, uint32_t pc, char *place, size_t size) {
    (void)context;
    snprintf(place, size, "%s", symbols_locate(built_with(run.running, BUILT_ELF), pc));
}

static void print_profile(void *context, const uint64_t *clocks) {
    (void)context;
    symbols_print_profile(built_with(run.running, BUILT_ELF), clocks, stdout);
}

const char *launch_find_module(void *context, const uint8_t *flash, uint32_t rom) {
    (void)context;
    (void)flash;
    for (size_t i = 0; i < run.image.count; i++) {
        const image_rom *each = &run.image.roms[i];
        if (MACHINE_DIRECTORY + each->offset == rom && built_with(each, BUILT_MODULE))
            return built_with(each, BUILT_MODULE);
    }
    report_error("the ROM at 0x%06x has no native build; run it without --native", rom);
    return NULL;
}

int launch(const launch_plan *plan, const sim_options *options) {
    run.plan = plan;
    if (!read_roms())
        return EXIT_REFUSED;
    const char *name = text_printf("%s", rom_header_of(&run.first->bytes)->name);
    sim_program program = {
        .title = plan->shown ? plan->shown : name,
        .still = plan->shown && strcmp(name, "view") == 0,
        .ends = plan->shown && strcmp(name, "play") == 0,
        .no_saves = plan->shown,
        .load = load,
        .poll = plan->game.source ? poll_sources : NULL,
        .log_line = log_line,
        .locate = locate,
        .profile = print_profile,
        .test_folder = plan->game.source ? text_path(plan->game.source, "tests") : NULL,
    };
    if (plan->game.source)
        watch_start(&run.watch, plan->game.source, plan->game.built, options->native);
    int status = sim_run(options, &program);
    watch_stop(&run.watch);
    image_free(&run.image);
    return status;
}
