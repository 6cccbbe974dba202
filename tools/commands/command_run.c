// `tessera run`, `view` and `play`: each works out what to run, and launches it.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "tools/assets/assets.h"
#include "tools/commands/commands.h"
#include "tools/kit.h"
#include "tools/runner/launch.h"
#include "tools/rom_file.h"
#include "tools/text.h"

// Becomes the game's own executable, and so returns only if that fails.
static int start_native(const launch_plan *plan, const arguments *given) {
    const char *executable = plan->game.built ? text_path(plan->game.built, BUILT_EXECUTABLE) : "";
    if (!file_exists(executable)) {
        report_error("%s: a ROM holds code for the console only; give --native the game's folder",
                     plan->game.rom);
        return EXIT_REFUSED;
    }
    string_list words = {0};
    LIST_ADD(&words, executable, "--rom", plan->game.rom);
    if (plan->game.source) {
        LIST_ADD(&words, "--watch", plan->game.source);
    }
    if (plan->shown) {
        LIST_ADD(&words, "--shown", plan->shown);
    }
    if (given->at) {
        LIST_ADD(&words, "--at", given->at);
    }
    list_add_all(&words, (const char *const *)given->run_words.items);
    fflush(stdout);
    execv(executable, words.items);
    report_error("%s: cannot run it: %s", executable, strerror(errno));
    list_free(&words);
    return EXIT_REFUSED;
}

static int start(const launch_plan *plan, const arguments *given) {
    return given->run.native ? start_native(plan, given) : launch(plan, &given->run);
}

int command_run(const arguments *given) {
    launch_plan plan = {0};
    bool found =
        given->operands.count
            ? locate_game(given->operands.items[0], given->into, given->run.native, &plan.game)
            : locate_bundled("launcher", &plan.game) ||
                  report_error("the launcher is missing; install Tessera again");
    return found ? start(&plan, given) : EXIT_REFUSED;
}

// Packs a prebuilt program's code with other assets.
static bool repack(const char *built, const assets_result *assets, const char *origin,
                   buffer *rom) {
    buffer program = {0};
    if (!rom_read(text_path(built, BUILT_ROM), &program)) {
        return false;
    }
    const rom_header *header = rom_header_of(&program);
    rom_parts parts = {.name = header->name,
                       .title = header->title,
                       .code_address = header->code_address,
                       .code = program.data + ROM_CODE_OFFSET,
                       .code_size = header->code_size,
                       .assets = assets->pack,
                       .assets_size = assets->pack_size,
                       .card = ROM_NO_CARD,
                       .flash_code = rom_flash_code_of(&program),
                       .flash_code_size = rom_flash_code_size(header)};
    bool packed = rom_pack(&parts, origin, rom);
    buffer_free(&program);
    return packed;
}

// Puts bytes in a file that has no name, so that nothing is left however the run ends. The result
// opens it, here and in a native executable.
static const char *nameless_file(const buffer *contents) {
    FILE *file = tmpfile();
    if (!file || fwrite(contents->data, contents->size, 1, file) != 1 ||
        fseek(file, 0, SEEK_SET) != 0) {
        report_error("cannot write a temporary file: %s", strerror(errno));
        return NULL;
    }
    return text_printf("/dev/fd/%d", fileno(file));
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
    const char *file = given->operands.items[0];
    launch_plan plan = {.game.built = kit_path(program), .shown = path_name(file)};
    if (!arguments_position(given, &plan.view_x, &plan.view_y)) {
        return EXIT_USAGE;
    }
    assets_result assets = {0};
    buffer rom = {0};
    if (convert(given, &assets) && spare_sources(&assets) &&
        repack(plan.game.built, &assets, file, &rom)) {
        plan.game.rom = nameless_file(&rom);
    }
    assets_free(&assets);
    buffer_free(&rom);
    return plan.game.rom ? start(&plan, given) : EXIT_REFUSED;
}

static bool convert_map(const arguments *given, assets_result *assets) {
    const char *file = given->operands.items[0];
    if (!assets_build_level(file, given->level, assets)) {
        return false;
    }
    const assets_cost *cost = &assets->costs[0];
    if (*cost->note) {
        report_note("%s: %s", file, cost->note);
    }
    if (cost->needs_doubled && !given->doubled) {
        return report_error("%s: parts of it fit VRAM only at 320x240; add --doubled", file);
    }
    return true;
}

static bool convert_sound(const arguments *given, assets_result *assets) {
    return assets_build_play(given->operands.items[0], assets);
}

int command_view(const arguments *given) {
    return show(given->doubled ? "programs/view-doubled" : "programs/view", convert_map, given);
}

int command_play(const arguments *given) {
    return show("programs/play", convert_sound, given);
}
