// `tessera flash`: writes the console and its games to a board, through its programmer.
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "common/plain.h"
#include "common/rom_file.h"
#include "tools/bundle.h"
#include "tools/commands/commands.h"
#include "tools/commands/locate.h"
#include "tools/flasher/board.h"
#include "tools/flasher/ecp5.h"
#include "tools/flasher/programmer.h"
#include "tools/kit.h"
#include "tools/namesakes.h"

enum { MIB = 1 << 20 };

// Each piece starts a block of the flash, as the programmer erases by the block.
typedef struct {
    const char *file; // its name in the folder of pieces
    uint32_t address;
    const void *bytes;
    size_t size;
    const output_kind *kind;
} flash_piece;

static const output_kind bitstream_kind = {.name = "a bitstream",
                                           .own = ".*(\\x7e\\xaa\\x99\\x7e|\\xff\\xff\\xbd\\xb3)"};
static const output_kind games_kind = {.name = "the games of a flash", .own = "TROM"};
static const output_kind directory_kind = {.name = "the directory of a flash", .own = "TDIR"};

typedef struct {
    const arguments *given;
    const board *target;
    bool gamepad;
    size_t chip_size;
    programmer loader;
    GPtrArray *bundle;
    GString *bitstream; // null if there is none to write
    char *bitstream_name;
    uint8_t *games; // the flash, from the directory on
    flash_piece pieces[3];
    size_t piece_count;
} flash_job;

// ---- What to write

static bool choose_board(flash_job *job) {
    const arguments *given = job->given;
    job->target = board_find(given->board);
    if (!job->target) {
        return false;
    }

    bool gamepad = given->pmod2 && strcmp(given->pmod2, "gamepad") == 0;
    if (given->pmod2 && !gamepad && strcmp(given->pmod2, "buttons") != 0) {
        return report_error("--pmod2 takes buttons or gamepad, not '%s'", given->pmod2);
    }
    job->gamepad = gamepad && job->target->has_gamepad_build;

    char *unit = "";
    unsigned long most = job->target->flash_size / MIB;
    unsigned long mib = given->flash_size ? strtoul(given->flash_size, &unit, 10) : most;
    job->chip_size = mib * MIB;
    return (!*unit && mib >= 1 && mib <= most) ||
           report_error("--flash-size takes a number of MiB from 1 to %lu, not '%s'", most,
                        given->flash_size);
}

static void add_piece(flash_job *job, flash_piece piece) {
    job->pieces[job->piece_count++] = piece;
}

static bool add_bitstream(flash_job *job) {
    const arguments *given = job->given;
    const board *target = job->target;
    job->bitstream_name =
        g_strdup_printf("%s%s.%s", target->name, job->gamepad ? "-gamepad" : "", target->extension);
    g_autofree char *kits = path_join(kit_path("bitstreams"), job->bitstream_name);
    const char *path = given->bitstream ? given->bitstream : kits;
    flash_piece piece = {.file = job->bitstream_name,
                         .address = given->no_bootloader ? 0 : target->bootloader,
                         .kind = &bitstream_kind};
    if (!given->bitstream && !g_file_test(kits, G_FILE_TEST_EXISTS)) {
        report_line(given->dry_run ? "warning: " : "error: ",
                    "%s is missing; `make bitstream BOARD=%s%s` makes it", kits, target->name,
                    job->gamepad ? " PMOD2=gamepad" : "");
        add_piece(job, piece);
        return given->dry_run;
    }
    job->bitstream = output_spare(path) ? file_read(path, target->directory - piece.address) : NULL;
    if (!job->bitstream) {
        return false;
    }
    piece.bytes = job->bitstream->str;
    piece.size = job->bitstream->len;
    add_piece(job, piece);
    return piece.size > 0 || report_error("%s: this file is empty; name a bitstream", path);
}

static bool add_named_game(GPtrArray *bundle, const char *name) {
    g_auto(game_location) game = {0};
    return locate_game(name, NULL, false, &game) && output_spare(game.rom) &&
           bundle_add(bundle, game.rom, NULL, game.source);
}

static bool add_games(flash_job *job) {
    const arguments *given = job->given;
    bool added =
        bundle_add_launcher(job->bundle) && (given->no_bundled || bundle_add_games(job->bundle));
    for (char **name = given->operands; *name && added; name++) {
        added = add_named_game(job->bundle, *name);
    }
    if (!added) {
        return false;
    }
    size_t size = bundle_size(job->bundle);
    job->games = memset(g_malloc(size), 0xFF, size);
    bundle_write(job->bundle, job->games);

    uint32_t directory = job->target->directory;
    add_piece(job,
              (flash_piece){"games.bin", directory + FLASH_ROMS_OFFSET,
                            job->games + FLASH_ROMS_OFFSET, size - FLASH_ROMS_OFFSET, &games_kind});
    add_piece(job, (flash_piece){"directory.bin", directory, job->games,
                                 FLASH_ENTRIES_OFFSET + job->bundle->len * sizeof(uint32_t),
                                 &directory_kind});
    return true;
}

static bool check_fit(const flash_job *job) {
    size_t end = job->target->directory + bundle_size(job->bundle);
    if (end <= job->chip_size) {
        return true;
    }
    for (guint i = 0; i < job->bundle->len; i++) {
        const bundle_rom *rom = job->bundle->pdata[i];
        g_autofree char *name = plain_line(rom_header_of(rom->bytes)->name);
        fprintf(stderr, "%10zu  %s\n", rom->bytes->len, name);
    }
    return report_error("these ROMs do not fit: they end at byte %zu, and the flash has %zu; name "
                        "fewer games, with --no-bundled",
                        end, job->chip_size);
}

// ---- Asking the chip

// Puts the bitstream where a bootloader will look for it or, if there is none, where the FPGA does.
static bool place_bitstream(flash_job *job, const GString *start) {
    const board *target = job->target;
    flash_piece *piece = &job->pieces[0];
    if (!ecp5_is_multiboot(start->str, start->len)) {
        piece->address = 0;
    } else {
        g_autoptr(GString) first = programmer_read(&job->loader, 0, target->bootloader);
        uint32_t next;
        if (!first) {
            return false;
        }
        piece->address =
            ecp5_next_address(first->str, first->len, &next) ? next : target->bootloader;
    }
    if (piece->address + piece->size > target->directory) {
        return report_error("this board's bootloader starts the bitstream at 0x%06x, where the "
                            "games go; --no-bootloader replaces the bootloader",
                            piece->address);
    }
    printf(piece->address ? "# This board has a bootloader, which stays.\n"
                          : "# This board has no bootloader.\n");
    return true;
}

static bool may_keep_bootloader(const flash_job *job) {
    return job->target->bootloader && !job->given->games_only && !job->given->no_bootloader;
}

static bool examine_chip(flash_job *job) {
    if (job->given->dry_run || !job->target->is_ecp5) {
        return true;
    }
    g_autoptr(GString) start = programmer_read(&job->loader, 0, ECP5_HEADER_SIZE);
    // A write past the end of a smaller chip would wrap round to its start.
    if (job->loader.chip_size) {
        job->chip_size = MIN(job->chip_size, job->loader.chip_size);
    }
    return start && check_fit(job) && (!may_keep_bootloader(job) || place_bitstream(job, start));
}

// ---- Writing

static char *path_of(const flash_job *job, const flash_piece *piece) {
    return path_join(job->given->output ? job->given->output : job->loader.scratch, piece->file);
}

// All of the files, or none. In a dry run, a bitstream that is missing has no bytes.
static bool write_files(const flash_job *job) {
    bool written = !job->given->output || folder_make(job->given->output);
    for (size_t i = 0; i < job->piece_count && written; i++) {
        const flash_piece *piece = &job->pieces[i];
        g_autofree char *path = path_of(job, piece);
        written = !piece->size || output_claim(path, piece->kind);
    }
    for (size_t i = 0; i < job->piece_count && written; i++) {
        const flash_piece *piece = &job->pieces[i];
        g_autofree char *path = path_of(job, piece);
        written = !piece->size || output_write(path, piece->kind, piece->bytes, piece->size);
    }
    return written;
}

static bool write_piece(flash_job *job, flash_piece *piece) {
    printf("# %s: %zu bytes at 0x%06x\n", piece->file, piece->size, piece->address);
    g_autofree char *path = path_of(job, piece);
    programmer_result result = programmer_write(&job->loader, piece->address, path);
    if (result != PROGRAMMER_PROTECTED) {
        return result == PROGRAMMER_WRITTEN;
    }
    if (piece->address == 0 && may_keep_bootloader(job)) {
        printf(
            "# The start of the flash is write-protected, as a bootloader leaves it, so it stays."
            "\n");
        piece->address = job->target->bootloader;
        return write_piece(job, piece);
    }
    return report_error("the flash is write-protected at 0x%06x, so %s was not written. "
                        "`openFPGALoader -b %s --unprotect-flash` lifts the protection, which may "
                        "be all that guards a bootloader.",
                        piece->address, piece->file, job->target->loader_name);
}

static bool write_pieces(flash_job *job) {
    g_autoptr(GError) error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("tessera-XXXXXX", &error);
    if (!scratch) {
        return report_error("%s", error->message);
    }
    job->loader =
        (programmer){.target = job->target, .dry_run = job->given->dry_run, .scratch = scratch};
    bool written = write_files(job) &&
                   (job->given->dry_run || programmer_check_installed(&job->loader)) &&
                   examine_chip(job);
    if (written && job->target->ships_protected) {
        printf(
            "# This board is sold with its flash write-protected, which would stop saves too.\n");
        programmer_unprotect(&job->loader);
    }
    for (size_t i = 0; i < job->piece_count; i++) {
        written = written && write_piece(job, &job->pieces[i]);
        g_autofree char *path = path_join(scratch, job->pieces[i].file);
        unlink(path);
    }
    rmdir(scratch);
    return written;
}

// The saves stay on the board, for any later game of the same name.
static void check_namesakes(const flash_job *job) {
    for (guint i = 0; i < job->bundle->len; i++) {
        const bundle_rom *rom = job->bundle->pdata[i];
        if (!rom->from_kit) {
            namesakes_check_board(job->target->loader_name, rom, !job->given->dry_run);
        }
    }
}

static void print_outcome(const flash_job *job) {
    const arguments *given = job->given;
    if (job->loader.not_started) {
        report_warning("all was written and read back, but the FPGA did not start; %s",
                       given->games_only ? "flash it once without --games-only"
                                         : "switch the board off and on");
    }
    if (given->dry_run && may_keep_bootloader(job)) {
        printf(
            "# A real run asks the board whether it has a bootloader. If not, the bitstream goes "
            "at 0.\n");
    }
    printf("# %s; the saves at 0x%06x are untouched\n",
           given->dry_run ? "dry run: nothing was written" : "done",
           job->target->directory + FLASH_SAVES_OFFSET);
}

int command_flash(const arguments *given) {
    g_autoptr(GPtrArray) bundle = bundle_new();
    flash_job job = {.given = given, .bundle = bundle};
    if (!choose_board(&job)) {
        return EXIT_USAGE;
    }
    bool written = (given->games_only || add_bitstream(&job)) && add_games(&job) &&
                   check_fit(&job) && write_pieces(&job);
    if (written) {
        check_namesakes(&job);
        print_outcome(&job);
    }
    if (job.bitstream) {
        g_string_free(job.bitstream, true);
    }
    g_free(job.bitstream_name);
    g_free(job.games);
    return written ? EXIT_SUCCESS : EXIT_REFUSED;
}
