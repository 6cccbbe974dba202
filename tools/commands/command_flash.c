// `tessera flash`: writes the console and its games to a board, through its programmer.
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/output.h"
#include "common/plain.h"
#include "tools/flasher/board.h"
#include "tools/commands/commands.h"
#include "tools/flasher/ecp5.h"
#include "tools/bundle.h"
#include "tools/kit.h"
#include "tools/commands/locate.h"
#include "tools/saves/namesakes.h"
#include "tools/flasher/programmer.h"
#include "tools/rom_file.h"
#include "tools/text.h"

enum { MIB = 1 << 20 };

// Each piece starts a block of the flash, as the programmer erases by the block.
typedef struct {
    const char *file; // its name in the folder of pieces
    uint32_t address;
    const uint8_t *bytes;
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
    flash_image image;
    buffer bitstream, games;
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
    const char *file =
        text_printf("%s%s.%s", target->name, job->gamepad ? "-gamepad" : "", target->extension);
    const char *path =
        given->bitstream ? given->bitstream : text_path(kit_path("bitstreams"), file);
    if (given->bitstream || file_exists(path)) {
        size_t room = target->directory - (given->no_bootloader ? 0 : target->bootloader);
        if (!output_spare(path) || !buffer_read_file(path, room, &job->bitstream)) {
            return false;
        }
        if (job->bitstream.size == 0) {
            return report_error("%s: this file is empty; name a bitstream", path);
        }
    } else {
        report_line(given->dry_run ? "warning: " : "error: ",
                    "%s is missing; `make bitstream BOARD=%s%s` makes it", path, target->name,
                    job->gamepad ? " PMOD2=gamepad" : "");
        if (!given->dry_run) {
            return false;
        }
    }
    add_piece(job, (flash_piece){file, given->no_bootloader ? 0 : target->bootloader,
                                 job->bitstream.data, job->bitstream.size, &bitstream_kind});
    return true;
}

static bool add_games(flash_job *job) {
    const arguments *given = job->given;
    if (!image_add_bundled(&job->image, !given->no_bundled)) {
        return false;
    }
    for (size_t i = 0; i < given->operands.count; i++) {
        game_location game = {0};
        bool found =
            locate_game(given->operands.items[i], NULL, false, &game) && output_spare(game.rom);
        image_rom *rom = found ? image_add(&job->image, game.rom, NULL) : NULL;
        if (!rom) {
            return false;
        }
        rom->source = game.source;
    }
    size_t size = image_size(&job->image);
    memset(buffer_extend(&job->games, size), 0xFF, size);
    image_write(&job->image, &(boot_record){.rom = FLASH_ROMS_OFFSET}, job->games.data);

    uint32_t directory = job->target->directory;
    add_piece(job, (flash_piece){"games.bin", directory + FLASH_ROMS_OFFSET,
                                 job->games.data + FLASH_ROMS_OFFSET, size - FLASH_ROMS_OFFSET,
                                 &games_kind});
    add_piece(job, (flash_piece){"directory.bin", directory, job->games.data,
                                 FLASH_ENTRIES_OFFSET + job->image.count * sizeof(uint32_t),
                                 &directory_kind});
    return true;
}

static bool check_fit(const flash_job *job) {
    size_t end = job->target->directory + job->games.size;
    if (end <= job->chip_size) {
        return true;
    }
    for (size_t i = 0; i < job->image.count; i++) {
        fprintf(stderr, "%10zu  %s\n", job->image.roms[i].bytes.size,
                text_keep(plain_line(rom_header_of(&job->image.roms[i].bytes)->name)));
    }
    return report_error("these ROMs do not fit: they end at byte %zu, and the flash has %zu; name "
                        "fewer games, with --no-bundled",
                        end, job->chip_size);
}

// ---- Asking the chip

// A write past the end of a smaller chip would wrap round to its start, so ask which one this is.
static bool measure_chip(flash_job *job, buffer *start) {
    if (!programmer_read(&job->loader, 0, ECP5_HEADER_SIZE, start)) {
        return false;
    }
    if (job->loader.chip_size && job->loader.chip_size < job->chip_size) {
        job->chip_size = job->loader.chip_size;
    }
    return check_fit(job);
}

// Puts the bitstream where a bootloader will look for it or, if there is none, where the FPGA does.
static bool place_bitstream(flash_job *job, const buffer *start) {
    const board *target = job->target;
    flash_piece *piece = &job->pieces[0];
    if (!ecp5_is_multiboot(start->data, start->size)) {
        piece->address = 0;
    } else {
        buffer first = {0};
        uint32_t next;
        if (!programmer_read(&job->loader, 0, target->bootloader, &first)) {
            return false;
        }
        piece->address =
            ecp5_next_address(first.data, first.size, &next) ? next : target->bootloader;
        buffer_free(&first);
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
    buffer start = {0};
    bool ready =
        measure_chip(job, &start) && (!may_keep_bootloader(job) || place_bitstream(job, &start));
    buffer_free(&start);
    return ready;
}

// ---- Writing

static const char *path_of(const flash_job *job, const flash_piece *piece) {
    return text_path(job->given->output ? job->given->output : job->loader.scratch, piece->file);
}

// All of the files, or none. In a dry run, a bitstream that is missing has no bytes.
static bool write_files(const flash_job *job) {
    bool written = !job->given->output || folder_make(job->given->output);
    for (size_t i = 0; i < job->piece_count && written; i++) {
        const flash_piece *piece = &job->pieces[i];
        written = !piece->size || output_claim(path_of(job, piece), piece->kind);
    }
    for (size_t i = 0; i < job->piece_count && written; i++) {
        const flash_piece *piece = &job->pieces[i];
        written = !piece->size ||
                  output_write(path_of(job, piece), piece->kind, piece->bytes, piece->size);
    }
    return written;
}

static bool write_piece(flash_job *job, flash_piece *piece) {
    printf("# %s: %zu bytes at 0x%06x\n", piece->file, piece->size, piece->address);
    programmer_result result = programmer_write(&job->loader, piece->address, path_of(job, piece));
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
        unlink(text_path(scratch, job->pieces[i].file));
    }
    rmdir(scratch);
    return written;
}

// The saves stay on the board, for any later game of the same name.
static void check_namesakes(const flash_job *job) {
    for (const image_rom *rom = job->image.roms; rom < job->image.roms + job->image.count; rom++) {
        if (!rom->bundled) {
            namesakes_check_board(job->target->loader_name,
                                  &(saving_game){&rom->bytes, rom->path, rom->source},
                                  !job->given->dry_run);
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
    flash_job job = {.given = given};
    if (!choose_board(&job)) {
        return EXIT_USAGE;
    }
    bool written = (given->games_only || add_bitstream(&job)) && add_games(&job) &&
                   check_fit(&job) && write_pieces(&job);
    if (written) {
        check_namesakes(&job);
        print_outcome(&job);
    }
    image_free(&job.image);
    buffer_free(&job.bitstream);
    buffer_free(&job.games);
    return written ? EXIT_SUCCESS : EXIT_REFUSED;
}
