// `tessera run`, `view` and `play`: each works out what to run, and launches it.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/output.h"
#include "common/path.h"
#include "common/report.h"
#include "common/rom_file.h"
#include "tools/assets/assets.h"
#include "tools/commands/commands.h"
#include "tools/commands/locate.h"
#include "tools/kit.h"
#include "tools/runner/launch.h"

// Becomes the game's own executable, and so returns only if that fails.
static int start_native(const launch_plan *plan, const arguments *given) {
    g_autofree char *executable = plan->built ? path_join(plan->built, BUILT_EXECUTABLE) : NULL;
    if (!executable || !g_file_test(executable, G_FILE_TEST_EXISTS)) {
        report_error("%s: a ROM holds code for the console only; give --native the game's folder",
                     plan->rom);
        return EXIT_REFUSED;
    }
    g_autofree char *at = g_strdup_printf("%d,%d", plan->view_x, plan->view_y);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, executable, "--rom", plan->rom, "--at", at, NULL);
    if (plan->source) {
        g_strv_builder_add_many(words, "--watch", plan->source, NULL);
    }
    if (plan->shown) {
        g_strv_builder_add_many(words, "--shown", plan->shown, NULL);
    }
    g_auto(GStrv) typed = g_strv_builder_end(given->run_words);
    g_strv_builder_addv(words, (const char **)typed);
    g_auto(GStrv) argv = g_strv_builder_end(words);
    fflush(stdout);
    execv(executable, argv);
    report_error("%s: cannot run it: %s", executable, g_strerror(errno));
    return EXIT_REFUSED;
}

static int start(const launch_plan *plan, const arguments *given) {
    return given->run.native ? start_native(plan, given) : launch(plan, &given->run);
}

int command_run(const arguments *given) {
    g_auto(game_location) game = {0};
    bool found = given->operands[0]
                     ? locate_game(given->operands[0], given->into, given->run.native, &game)
                     : locate_bundled("launcher", &game) ||
                           report_error("the launcher is missing; install Tessera again");
    launch_plan plan = {.rom = game.rom, .built = game.built, .source = game.source};
    return found ? start(&plan, given) : EXIT_REFUSED;
}

// Packs a prebuilt program's code with other assets. Null after saying why it cannot.
static GString *repack(const char *built, const assets_result *assets, const char *origin) {
    g_autofree char *path = path_join(built, BUILT_ROM);
    g_autoptr(GString) program = rom_read(path);
    if (!program) {
        return NULL;
    }
    const rom_header *header = rom_header_of(program);
    rom_parts parts = {.name = header->name,
                       .title = header->title,
                       .code_address = header->code_address,
                       .code = program->str + ROM_CODE_OFFSET,
                       .code_size = header->code_size,
                       .assets = assets->pack,
                       .assets_size = assets->pack_size,
                       .card = ROM_NO_CARD,
                       .flash_code = rom_flash_code_of(program),
                       .flash_code_size = rom_flash_code_size(header)};
    return rom_pack(&parts, origin);
}

// Puts bytes in a file that has no name, so that nothing is left however the run ends. The result
// opens it, here and in a native executable.
static char *nameless_file(const GString *contents) {
    FILE *file = tmpfile();
    if (!file || fwrite(contents->str, contents->len, 1, file) != 1 ||
        fseek(file, 0, SEEK_SET) != 0) {
        report_error("cannot write a temporary file: %s", g_strerror(errno));
        return NULL;
    }
    return g_strdup_printf("/dev/fd/%d", fileno(file));
}

// A screenshot called map.png must not replace the map's tileset of that name.
static bool spare_sources(const assets_result *assets) {
    bool spared = true;
    for (size_t i = 0; i < assets->input_count && spared; i++) {
        spared = output_spare(assets->inputs[i]);
    }
    return spared;
}

static int show(const char *program, bool (*convert)(const arguments *, assets_result *),
                const arguments *given) {
    const char *file = given->operands[0];
    assets_result assets = {0};
    g_autoptr(GString) rom = convert(given, &assets) && spare_sources(&assets)
                                 ? repack(kit_path(program), &assets, file)
                                 : NULL;
    assets_free(&assets);
    g_autofree char *path = rom ? nameless_file(rom) : NULL;
    launch_plan plan = {.rom = path,
                        .built = kit_path(program),
                        .shown = path_name(file),
                        .view_x = given->view_x,
                        .view_y = given->view_y};
    return path ? start(&plan, given) : EXIT_REFUSED;
}

static bool convert_map(const arguments *given, assets_result *assets) {
    const char *file = given->operands[0];
    if (!assets_build_view(file, given->level, assets)) {
        return false;
    }
    const assets_cost *cost = &assets->costs[0];
    if (*cost->note) {
        report_note("%s: %s", file, cost->note);
    }
    return given->doubled || !cost->needs_doubled ||
           report_error("%s: parts of it fit VRAM only at 320x240; add --doubled", file);
}

static bool convert_sound(const arguments *given, assets_result *assets) {
    return assets_build_play(given->operands[0], assets);
}

int command_view(const arguments *given) {
    return show(given->doubled ? "programs/view-doubled" : "programs/view", convert_map, given);
}

int command_play(const arguments *given) {
    return show("programs/play", convert_sound, given);
}
