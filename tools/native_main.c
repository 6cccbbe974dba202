// The main() of every native game. It lives in the kit's shared library, with the front end and
// the reference model, so a game's executable holds only the game and its engine.
#include <dlfcn.h>

#include "common/path.h"
#include "tools/commands/run_options.h"
#include "tools/kit.h"
#include "tools/runner/launch.h"

static int run_game(const arguments *given) {
    g_autofree char *self = own_path();
    g_autofree char *built = g_path_get_dirname(self);
    g_autofree char *own_rom = path_join(built, BUILT_ROM);
    launch_plan plan = {.rom = given->rom ? given->rom : own_rom,
                        .built = built,
                        .source = given->watch,
                        .shown = given->shown,
                        .view_x = given->view_x,
                        .view_y = given->view_y};
    return launch(&plan, &given->run);
}

static const option game_options[] = {
    TEXT_OPTION("--watch", "DIR", watch, "build the game in DIR again whenever it changes"),
    TEXT_OPTION("--rom", "ROM", rom, "take the assets from this ROM, not from game.rom"),
    TEXT_OPTION("--shown", "NAME", shown, "for view and play: the name of the file"),
    AT_OPTION("for view: the pixel at the top left"),
    {0},
};

int main(int argc, char **argv) {
    (void)argc;
    Dl_info library;
    dladdr(game_options, &library);
    kit_open(library.dli_fname, "..");
    command game = {.name = argv[0],
                    .operands = "",
                    .summary = "Play this game on the reference model",
                    .details = "`tessera run --native` starts this program. So can a debugger.",
                    .options = game_options,
                    .run_options = run_options,
                    .perform = run_game,
                    .native = true};
    return command_perform(&game, argv + 1);
}
