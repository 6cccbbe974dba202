// `tessera build`: a game's ROM and, with --web, its page.
#include <stdlib.h>

#include "common/output.h"
#include "common/path.h"
#include "common/report.h"
#include "tools/builder/build.h"
#include "tools/commands/commands.h"
#include "tools/commands/web_page.h"
#include "tools/kit.h"

// Nothing may be printed where an output goes.
static bool shows_sizes(const arguments *given) {
    return !given->quiet && !output_is_stdout(given->output) && !output_is_stdout(given->web);
}

static int page_from_rom(const arguments *given) {
    if (given->output || given->into || given->export || given->run.native) {
        report_error("-o, --into, --export and --native need a game's folder, not a ROM");
        return EXIT_USAGE;
    }
    const char *rom = given->operands[0];
    return output_spare(rom) && web_page_write(rom, given->web, shows_sizes(given)) ? EXIT_SUCCESS
                                                                                    : EXIT_REFUSED;
}

int command_build(const arguments *given) {
    const char *game = given->operands[0];
    if (given->web && !web_page_claim(given->web)) {
        return EXIT_REFUSED;
    }
    if (given->web && g_file_test(game, G_FILE_TEST_EXISTS) &&
        !g_file_test(game, G_FILE_TEST_IS_DIR)) {
        return page_from_rom(given);
    }
    g_autofree char *built = build_game(&(build_request){.folder = game,
                                                         .into = given->into,
                                                         .copy = given->output,
                                                         .export = given->export,
                                                         .native = given->run.native,
                                                         .sizes = shows_sizes(given)});
    g_autofree char *rom = built ? path_join(built, BUILT_ROM) : NULL;
    bool made = rom && (!given->web || web_page_write(rom, given->web, shows_sizes(given)));
    return made ? EXIT_SUCCESS : EXIT_REFUSED;
}
