// The `tessera` command: what it can do, and its help.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "boards.h"
#include "common/alloc.h"
#include "common/path.h"
#include "tools/commands/commands.h"
#include "tools/kit.h"
#include "tools/text.h"
#include "tools/commands/web.h"

#define INTO_OPTION OPTION("--into", "DIR", into, "build in DIR, not in the game's build/")

static const option new_options[] = {
    OPTION("--template", "NAME", template_name, "platformer (default), top-down or empty"),
    {0},
};

static const option build_options[] = {
    OPTION("-o", "ROM", output, "write the ROM to this file too"),
    OPTION("--web", "FILE", web, "write a web page that plays the game; DIR may be a ROM"),
    INTO_OPTION,
    OPTION("--native", NULL, native, "also build the game for this computer, as build/game"),
    OPTION("--export", "DIR", export, "write the art to DIR as C arrays and $readmemh files"),
    OPTION("--quiet", NULL, quiet, "leave out the table of sizes"),
    {0},
};

static const option run_options[] = {INTO_OPTION, {0}};

static const option view_options[] = {
    OPTION("--doubled", NULL, doubled, "show 320x240, with each pixel as 2x2"),
    OPTION("--at", "X,Y", at, "put this pixel at the top left"),
    OPTION("--level", "NAME", level, "show this level of an LDtk project"),
    {0},
};

static const option test_options[] = {
    OPTION("--emulate", NULL, emulate, "test on the emulator, which is far quicker than the RTL"),
    OPTION("--native", NULL, native, "test the game as compiled for this computer"),
    OPTION("--renew", NULL, renew, "save new golden pictures, where RTL and emulator agree"),
    INTO_OPTION,
    {0},
};

static const option flash_options[] = {
    OPTION("--board", "BOARD", board, "one of the boards above"),
    OPTION("--pmod2", "WHAT", pmod2, "buttons (default), or gamepad: see docs/boards.md first"),
    OPTION("--games-only", NULL, games_only, "leave the bitstream as it is"),
    OPTION("--no-bundled", NULL, no_bundled, "write only the launcher and the games named"),
    OPTION("--no-bootloader", NULL, no_bootloader, "replace a bootloader, if the board has one"),
    OPTION("--bitstream", "FILE", bitstream, "write this bitstream, not the kit's"),
    OPTION("--flash-size", "MIB", flash_size,
           "the size of the flash chip, if it is smaller than usual"),
    OPTION("--dry-run", NULL, dry_run, "show the commands, and run none"),
    OPTION("-o", "DIR", output, "keep the files that go into flash in DIR"),
    {0},
};

static int build_or_share(const arguments *given) {
    return given->web ? web_build(given) : command_build(given);
}

static const command commands[] = {
    {"tessera new", "DIR", 1, 1, "Start a game",
     "It is a small one that already plays, with a test. No file is ever overwritten.", new_options,
     false, command_new},
    {"tessera run", "[NAME|ROM|DIR]", 0, 1, "Play a game, or the launcher",
     "NAME is a bundled game or example. A DIR is built first, and again whenever one of its\n"
     "files is saved. F1 in the window lists the keys.",
     run_options, true, command_run},
    {"tessera build", "DIR", 1, 1, "Make a game's ROM",
     "Converts the assets in DIR/game.txt, compiles DIR/*.c, writes DIR/build/game.rom and\n"
     "prints what takes how much room. TESSERA_CFLAGS in the environment adds compiler flags.",
     build_options, false, build_or_share},
    {"tessera test", "DIR [RECORDING]...", 1, SIZE_MAX, "Replay a game's recordings as tests",
     "Each NAME.input in DIR or DIR/tests must end on the picture in NAME.png beside it.",
     test_options, false, command_test},
    {"tessera view", "MAP|PICTURE", 1, 1, "Show a Tiled or LDtk map, or a picture, on the console",
     "The pad scrolls. With --headless it stops at the first complete picture.", view_options, true,
     command_view},
    {"tessera play", "SOUND", 1, 1, "Play a sound file on the console",
     "It plays once, at full volume.", NULL, true, command_play},
    {"tessera flash", "[NAME|ROM|DIR]...", 0, SIZE_MAX, "Write the console and games to a board",
     "Writes the bitstream, the launcher, the bundled games and those named, with\n"
     "openFPGALoader or icesprog. Saves and bootloaders are left alone. The boards:\n" BOARD_NAMES,
     flash_options, false, command_flash},
};

static const char *word_of(const command *each) {
    return strchr(each->name, ' ') + 1;
}

static void print_shelf(FILE *to, const char *heading, const char *shelf) {
    enum { WIDTH = 80 };
    string_list folders = {0};
    kit_list(shelf, &folders);
    int column = fprintf(to, "%-9s", heading);
    for (size_t i = 0; i < folders.count; i++) {
        const char *name = path_name(folders.items[i]);
        if (column + strlen(name) >= WIDTH) {
            column = fprintf(to, "\n%9s", "");
        }
        column += fprintf(to, " %s", name);
    }
    fputc('\n', to);
    list_free(&folders);
}

static void print_overview(FILE *to) {
    fprintf(to, "Usage: tessera COMMAND [ARGUMENT]...\n\n"
                "Make and play games for the Tessera console.\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fprintf(to, "  %-24s %s\n",
                text_printf("%s %s", word_of(&commands[i]), commands[i].operands),
                commands[i].summary);
    }
    fprintf(to, "\n`tessera COMMAND --help` says more, and `tessera --version` gives the "
                "version.\n\n");
    print_shelf(to, "Games:", "games");
    print_shelf(to, "Examples:", "examples");
}

int main(int argc, char **argv) {
    kit_open(text_path(text_keep(path_folder(own_path())), "../lib/tessera"));
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("tessera " TESSERA_VERSION);
        return EXIT_SUCCESS;
    }
    bool help = !strcmp(argv[1], "help") || !strcmp(argv[1], "--help") || !strcmp(argv[1], "-h");
    if (help && argc == 2) {
        print_overview(stdout);
        return EXIT_SUCCESS;
    }
    const char *word = argv[help ? 2 : 1];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, word_of(&commands[i])) == 0) {
            return command_perform(&commands[i], help ? (char *[]){"--help", NULL} : argv + 2);
        }
    }
    report_error("there is no command '%s'; `tessera --help` lists them", word);
    return EXIT_USAGE;
}
