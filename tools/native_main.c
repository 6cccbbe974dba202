// The main() of every native game. It lives in the kit's shared library, with the front end and
// the reference model, so a game's executable holds only the game and its engine.
#include <dlfcn.h>

#include "common/path.h"
#include "tools/commands/arguments.h"
#include "tools/kit.h"
#include "tools/runner/launch.h"
#include "tools/text.h"

static int run_game(const arguments *given) {
    const char *built = text_keep(path_folder(own_path()));
    launch_plan plan = {.game = {.rom = given->rom ? given->rom : text_path(built, BUILT_ROM),
                                 .built = built,
                                 .source = given->watch},
                        .shown = given->shown};
    if (!arguments_position(given, &plan.view_x, &plan.view_y)) {
        return EXIT_USAGE;
    }
    sim_options options = given->run;
    options.native = true;
    sim_native_modules(launch_find_module, NULL);
    return launch(&plan, &options);
}

static const option game_options[] = {
    OPTION("--watch", "DIR", watch, "build the game in DIR again whenever it changes"),
    OPTION("--rom", "ROM", rom, "take the assets from this ROM, not from game.rom"),
    OPTION("--shown", "NAME", shown, "for view and play: the name of the file"),
    OPTION("--at", "X,Y", at, "for view: the pixel at the top left"),
    {0},
};

int main(int argc, char **argv) {
    (void)argc;
    Dl_info library;
    dladdr(game_options, &library);
    kit_open(text_path(text_keep(path_folder(library.dli_fname)), ".."));
    command game = {.name = argv[0],
                    .operands = "",
                    .summary = "Play this game on the reference model",
                    .details = "`tessera run --native` starts this program. So can a debugger.",
                    .options = game_options,
                    .runs = true,
                    .perform = run_game};
    return command_perform(&game, argv + 1);
}
