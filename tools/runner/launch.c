#include "tools/runner/launch.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/output.h"
#include "common/plain.h"
#include "sim/machine.h"
#include "tools/runner/backtrace.h"
#include "tools/runner/fault.h"
#include "tools/bundle.h"
#include "tools/kit.h"
#include "tools/saves/namesakes.h"
#include "tools/runner/profile.h"
#include "tools/rom_file.h"
#include "tools/builder/stamp.h"
#include "tools/text.h"
#include "tools/runner/watch.h"

// A process launches one program.
static struct {
    const launch_plan *plan;
    flash_image image;
    const image_rom *first, *running;
    game_watch watch;
} run;

// No output of the run may replace the ROM, or anything that it was made from.
static bool spare_game(const game_location *game) {
    string_list files = {0};
    list_add(&files, game->rom);
    if (game->built) {
        stamp_is_fresh(text_path(game->built, BUILT_INPUTS), BUILT_INPUTS, &files);
    }
    bool spared = true;
    for (size_t i = 0; i < files.count; i++) {
        spared &= output_spare(files.items[i]);
    }
    list_free(&files);
    return spared;
}

static bool read_roms(void) {
    const launch_plan *plan = run.plan;
    flash_image image = {0};
    const char *path = plan->game.rom;
    bool read = spare_game(&plan->game) && (plan->shown || image_add_bundled(&image, true));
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
    if (reloading && !read_roms()) {
        return false;
    }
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

static void note_rom(void *context, const char *name) {
    (void)context;
    const image_rom *started = image_find(&run.image, name);
    if (started) {
        run.running = started;
    }
}

static const char *locate(void *context, const machine_frame *last) {
    (void)context;
    const char *elf = built_with(run.running, BUILT_ELF);
    // A program that stops itself has said why, and is always in the same part of the engine.
    if (last->state == MACHINE_CRASHED && !last->cpu->faulted) {
        return backtrace_game_line(elf, last->cpu);
    }
    const char *place = backtrace_describe(elf, last->cpu);
    return last->cpu->faulted
               ? text_printf("%s: %s", place, fault_cause(&run.running->bytes, last->cpu))
               : place;
}

static void check_namesakes(void *context, const char *save_path, bool saved) {
    (void)context;
    const char *source = run.running == run.first ? run.plan->game.source : NULL;
    namesakes_check(save_path, &(saving_game){&run.running->bytes, run.running->path, source},
                    saved);
}

static void print_profile(void *context, const machine_profile *profile) {
    (void)context;
    profile_print(built_with(run.running, BUILT_ELF), profile,
                  output_has_stdout() ? stderr : stdout);
}

const char *launch_find_module(void *context, const uint8_t *flash, uint32_t rom) {
    (void)context;
    (void)flash;
    for (size_t i = 0; i < run.image.count; i++) {
        const image_rom *each = &run.image.roms[i];
        if (MACHINE_DIRECTORY + each->offset == rom && built_with(each, BUILT_MODULE)) {
            return built_with(each, BUILT_MODULE);
        }
    }
    report_error("the ROM at 0x%06x has no native build; run it without --native", rom);
    return NULL;
}

int launch(const launch_plan *plan, const sim_options *options) {
    run.plan = plan;
    if (!read_roms()) {
        return EXIT_REFUSED;
    }
    const char *name = text_keep(plain_line(rom_header_of(&run.first->bytes)->name));
    sim_program program = {
        .title = plan->shown ? text_keep(plain_line(plan->shown)) : name,
        .still = plan->shown && strcmp(name, "view") == 0,
        .ends = plan->shown && strcmp(name, "play") == 0,
        .no_saves = plan->shown,
        .load = load,
        .poll = plan->game.source ? poll_sources : NULL,
        .rom_started = note_rom,
        .locate = locate,
        .saves_used = check_namesakes,
        .profile = print_profile,
        .test_folder = plan->game.source ? text_path(plan->game.source, "tests") : NULL,
    };
    if (plan->game.source) {
        watch_start(&run.watch, plan->game.source, plan->game.built, options->native);
    }
    int status = sim_run(options, &program);
    watch_stop(&run.watch);
    image_free(&run.image);
    return status;
}
