#include "tools/runner/launch.h"

#include <string.h>

#include "common/output.h"
#include "common/path.h"
#include "common/plain.h"
#include "common/report.h"
#include "common/rom_file.h"
#include "tools/builder/inputs.h"
#include "tools/bundle.h"
#include "tools/kit.h"
#include "tools/namesakes.h"
#include "tools/runner/backtrace.h"
#include "tools/runner/fault.h"
#include "tools/runner/profile.h"
#include "tools/runner/watch.h"

typedef struct {
    const launch_plan *plan;
    GPtrArray *bundle;
    const bundle_rom *first, *running;
    game_watch *watch; // null unless the plan has a source
} launched;

// The plan's ROM and, if they fit beside it, the launcher and the bundled games.
static const bundle_rom *fill_bundle(GPtrArray *bundle, const launch_plan *plan) {
    if (!plan->shown && !(bundle_add_launcher(bundle) && bundle_add_games(bundle))) {
        return NULL;
    }
    const bundle_rom *first = bundle_add(bundle, plan->rom, plan->built, plan->source);
    if (first && bundle_size(bundle) > MACHINE_FLASH_SIZE - MACHINE_DIRECTORY) {
        g_ptr_array_set_size(bundle, 0);
        return bundle_add(bundle, plan->rom, plan->built, plan->source);
    }
    return first;
}

// No output of the run may replace the ROM, or anything that it was made from.
static bool read_roms(launched *run) {
    const launch_plan *plan = run->plan;
    g_autoptr(GPtrArray) bundle = bundle_new();
    bool spared = output_spare(plan->rom) && (!plan->built || inputs_spare(plan->built));
    const bundle_rom *first = spared ? fill_bundle(bundle, plan) : NULL;
    if (first) {
        g_clear_pointer(&run->bundle, g_ptr_array_unref);
        run->bundle = g_steal_pointer(&bundle);
        run->first = first;
    }
    return first != NULL;
}

static bool load(void *context, const sim_options *options, uint8_t *flash) {
    launched *run = context;
    bool reloading = run->running;
    if (reloading && !read_roms(run)) {
        return false;
    }
    run->running = run->first;
    flash_directory *directory = bundle_write(run->bundle, flash + MACHINE_DIRECTORY);
    directory->boot = (boot_record){.rom = run->first->offset,
                                    .seed = options->seed,
                                    .demo = options->demo,
                                    .view_x = run->plan->view_x,
                                    .view_y = run->plan->view_y};
    return true;
}

static sim_change poll_sources(void *context, char *message, size_t size) {
    const launched *run = context;
    return watch_poll(run->watch, message, size);
}

// The path of a file that was built with a ROM, or null if there is none.
static uint32_t first_checksum(void *context) {
    const launched *run = context;
    return rom_header_of(run->first->bytes)->checksum;
}

static char *built_with(const bundle_rom *rom, const char *name) {
    g_autofree char *path = rom->built ? path_join(rom->built, name) : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static void note_rom(void *context, const char *name) {
    launched *run = context;
    const bundle_rom *started = bundle_find(run->bundle, name);
    run->running = started ? started : run->running;
}

static char *locate(void *context, const machine_frame *last) {
    const launched *run = context;
    g_autofree char *elf = built_with(run->running, BUILT_ELF);
    if (last->cpu->faulted) {
        g_autofree char *place = backtrace_describe(elf, last->cpu);
        return g_strdup_printf("%s: %s", place, fault_cause(run->running->bytes, last->cpu));
    }
    // A program that stops itself has said why, and is always in the same part of the engine.
    return last->state == MACHINE_CRASHED ? backtrace_game_line(elf, last->cpu)
                                          : backtrace_describe(elf, last->cpu);
}

static void check_namesakes(void *context, const char *save_path, bool saved) {
    const launched *run = context;
    namesakes_check(save_path, run->running, saved);
}

static void print_profile(void *context, const machine_profile *profile) {
    const launched *run = context;
    g_autofree char *elf = built_with(run->running, BUILT_ELF);
    profile_print(elf, profile, output_has_stdout() ? stderr : stdout);
}

static char *find_module(void *context, uint32_t address) {
    const launched *run = context;
    for (guint i = 0; i < run->bundle->len; i++) {
        const bundle_rom *rom = run->bundle->pdata[i];
        if (MACHINE_DIRECTORY + rom->offset == address) {
            return built_with(rom, BUILT_MODULE);
        }
    }
    return NULL;
}

int launch(const launch_plan *plan, const sim_options *options) {
    launched run = {.plan = plan};
    if (!read_roms(&run)) {
        return EXIT_REFUSED;
    }
    const char *name = rom_header_of(run.first->bytes)->name;
    g_autofree char *title = plain_line(plan->shown ? plan->shown : name);
    g_autofree char *tests = plan->source ? path_join(plan->source, "tests") : NULL;
    sim_program program = {
        .title = title,
        .still = plan->shown && strcmp(name, "view") == 0,
        .ends = plan->shown && strcmp(name, "play") == 0,
        .no_saves = plan->shown,
        .context = &run,
        .load = load,
        .rom_checksum = first_checksum,
        .poll = plan->source ? poll_sources : NULL,
        .rom_started = note_rom,
        .locate = locate,
        .saves_used = check_namesakes,
        .profile = print_profile,
        .find_module = find_module,
        .test_folder = tests,
    };
    run.watch = plan->source ? watch_start(plan->source, plan->built, options->native) : NULL;
    int status = sim_run(options, &program);
    g_clear_pointer(&run.watch, watch_stop);
    g_ptr_array_unref(run.bundle);
    return status;
}
