// The `tessera` command: what it can do, and its help.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boards.h"
#include "common/path.h"
#include "common/report.h"
#include "tools/commands/commands.h"
#include "tools/commands/run_options.h"
#include "tools/kit.h"

#define INTO_OPTION TEXT_OPTION("--into", "DIR", into, "build in DIR, not in the game's build/")

static const option new_options[] = {
    TEXT_OPTION("--template", "NAME", template_name, "platformer (default), top-down or empty"),
    {0},
};

static const option build_options[] = {
    TEXT_OPTION("-o", "ROM", output, "write the ROM to this file too"),
    FILE_OPTION("--web", web, "write a web page that plays the game; DIR may be a ROM"),
    INTO_OPTION,
    FLAG_OPTION("--native", run.native, "also build the game for this computer, as build/game"),
    TEXT_OPTION("--export", "DIR", export, "write the art to DIR as C arrays and $readmemh files"),
    FLAG_OPTION("--quiet", quiet, "leave out the table of sizes"),
    {0},
};

static const option folder_options[] = {INTO_OPTION, {0}};

static const option view_options[] = {
    FLAG_OPTION("--doubled", doubled, "show 320x240, with each pixel as 2x2"),
    AT_OPTION("put this pixel at the top left"),
    TEXT_OPTION("--level", "NAME", level, "show this level of an LDtk project"),
    {0},
};

static const option test_options[] = {
    FLAG_OPTION("--emulate", run.emulate,
                "test on the emulator, which is far quicker than the RTL"),
    FLAG_OPTION("--native", run.native, "test the game as compiled for this computer"),
    FLAG_OPTION("--renew", renew, "save new golden pictures, where RTL and emulator agree"),
    INTO_OPTION,
    {0},
};

static const option flash_options[] = {
    TEXT_OPTION("--board", "BOARD", board, "one of the boards above"),
    TEXT_OPTION("--pmod2", "WHAT", pmod2,
                "buttons (default), or gamepad: see docs/boards.md first"),
    FLAG_OPTION("--games-only", games_only, "leave the bitstream as it is"),
    FLAG_OPTION("--no-bundled", no_bundled, "write only the launcher and the games named"),
    FLAG_OPTION("--no-bootloader", no_bootloader, "replace a bootloader, if the board has one"),
    FILE_OPTION("--bitstream", bitstream, "write this bitstream, not the kit's"),
    TEXT_OPTION("--flash-size", "MIB", flash_size,
                "the size of the flash chip, if it is smaller than usual"),
    FLAG_OPTION("--dry-run", dry_run, "show the commands, and run none"),
    TEXT_OPTION("-o", "DIR", output, "keep the files that go into flash in DIR"),
    {0},
};

static const command commands[] = {
    {"tessera new", "DIR", 1, 1, "Start a game",
     "It is a small one that already plays, with a test. No file is ever overwritten.",
     .options = new_options, .perform = command_new},
    {"tessera run", "[NAME|ROM|DIR]", 0, 1, "Play a game, or the launcher",
     "NAME is a bundled game or example. A DIR is built first, and again whenever one of its\n"
     "files is saved. F1 in the window lists the keys.",
     .options = folder_options, .run_options = run_options, .perform = command_run},
    {"tessera build", "DIR", 1, 1, "Make a game's ROM",
     "Converts the assets in DIR/game.txt, compiles the C in DIR and under DIR/src, writes\n"
     "DIR/build/game.rom and prints what takes how much room. TESSERA_CFLAGS in the environment\n"
     "adds compiler flags.",
     .options = build_options, .perform = command_build},
    {"tessera test", "DIR [RECORDING]...", 1, SIZE_MAX, "Replay a game's recordings as tests",
     "Each NAME.input in DIR or DIR/tests must end on the picture in NAME.png beside it.",
     .options = test_options, .perform = command_test},
    {"tessera view", "MAP|PICTURE", 1, 1, "Show a Tiled or LDtk map, or a picture, on the console",
     "The pad scrolls. With --headless it stops at the first complete picture.",
     .options = view_options, .run_options = run_options, .perform = command_view},
    {"tessera play", "SOUND", 1, 1, "Play a sound file on the console",
     "It plays once, at full volume.", .run_options = run_options, .perform = command_play},
    {"tessera flash", "[NAME|ROM|DIR]...", 0, SIZE_MAX, "Write the console and games to a board",
     "Writes the bitstream, the launcher, the bundled games and those named, with\n"
     "openFPGALoader or icesprog. Saves and bootloaders are left alone. The boards:\n" BOARD_NAMES,
     .options = flash_options, .perform = command_flash},
};

static const char *word_of(const command *each) {
    return strchr(each->name, ' ') + 1;
}

static void print_shelf(FILE *to, const char *heading, const char *shelf) {
    enum { WIDTH = 80 };
    g_auto(GStrv) folders = kit_list(shelf);
    int column = fprintf(to, "%-9s", heading);
    for (char **folder = folders; *folder; folder++) {
        const char *name = path_name(*folder);
        if (column + strlen(name) >= WIDTH) {
            column = fprintf(to, "\n%9s", "");
        }
        column += fprintf(to, " %s", name);
    }
    fputc('\n', to);
}

static void print_overview(FILE *to) {
    fprintf(to, "Usage: tessera COMMAND [ARGUMENT]...\n\n"
                "Make and play games for the Tessera console.\n\nCommands:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *usage = g_strjoin(" ", word_of(&commands[i]), commands[i].operands, NULL);
        fprintf(to, "  %-24s %s\n", usage, commands[i].summary);
    }
    fprintf(to, "\n`tessera COMMAND --help` says more, and `tessera --version` gives the "
                "version.\n\n");
    print_shelf(to, "Games:", "games");
    print_shelf(to, "Examples:", "examples");
}

int main(int argc, char **argv) {
    g_autofree char *self = own_path();
    kit_open(self, "../lib/tessera");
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
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(word, word_of(&commands[i])) == 0) {
            return command_perform(&commands[i], help ? (char *[]){"--help", NULL} : argv + 2);
        }
    }
    report_error("there is no command '%s'; `tessera --help` lists them", word);
    return EXIT_USAGE;
}
