#include "tools/flasher/programmer.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"
#include "format/rom.h"
#include "tools/flasher/ecp5.h"

// What differs between the programs. Both take an address after -o, and then a file.
typedef struct {
    const char *name;
    const char *board_option; // null if it needs none
    const char *write_option, *read_option, *size_option;
    const char *installing;
} program;

static const program programs[] = {
    [PROGRAMMER_OPENFPGALOADER] =
        {"openFPGALoader", "-b", "-f", "--dump-flash", "--file-size",
         "On Debian or Ubuntu, `sudo apt install openfpgaloader` brings it and its udev rule; then "
         "plug the board in again. On macOS, `brew install openfpgaloader`."},
    [PROGRAMMER_ICESPROG] = {"icesprog", NULL, "-w", "-r", "-l",
                             "The board's maker has it, with its udev rule, in the folder tools of "
                             "https://github.com/wuxx/icesugar."},
};

#define NO_PERMISSION                                                                              \
    "you may not use the board's USB device. Copy openFPGALoader's 99-openfpgaloader.rules to "    \
    "/etc/udev/rules.d, unless its package brought that udev rule; join the group plugdev; log "   \
    "in again, and plug the board in again"
#define NO_BOARD "no board was found; check --board, and that the cable carries data"

// What to do about each complaint. The first that fits is the most exact.
static const struct {
    const char *complaint, *advice;
} advice[] = {
    {"usb_open() failed", NO_PERMISSION},
    {"Check permissions", NO_PERMISSION},
    {"unable to claim", "another program has the board's USB device; close it"},
    {"unable to open ftdi device", NO_BOARD " (on a ULX3S, to US1)"},
    {"No device found", NO_BOARD},
    {"no USB backend available", NO_BOARD ", and that openFPGALoader's udev rule is installed"},
    {"iCELink open fail", NO_BOARD
     " to the USB-C socket, and that icesprog's 60-icesugar.rules is in /etc/udev/rules.d"},
    {"mismatch between target's idcode",
     "the bitstream is for another FPGA; check the size in --board against the chip's label"},
    {"flash overflow", "the flash is too small; give its size with --flash-size"},
};

static const program *program_of(const programmer *loader) {
    return &programs[loader->target->program];
}

bool programmer_check_installed(const programmer *loader) {
    const program *tool = program_of(loader);
    g_autofree char *path = g_find_program_in_path(tool->name);
    return path || report_error("%s is not installed. %s", tool->name, tool->installing);
}

// Shows what the program said, and what to do about it.
static bool explain(const char *complaints, const char *otherwise) {
    fputs(complaints, stderr);
    for (size_t i = 0; i < G_N_ELEMENTS(advice); i++) {
        if (strstr(complaints, advice[i].complaint)) {
            return report_error("%s", advice[i].advice);
        }
    }
    return report_error("%s", otherwise);
}

// Shows a command and runs it. `said` gets its standard error and, if `quiet`, its standard output
// too, which otherwise shows its progress. Returns whether it exited with 0. Without a `path`
// the command has no address either.
static bool run(const programmer *loader, const char *const *options, uint32_t address,
                const char *path, bool quiet, char **said) {
    g_autofree char *offset = g_strdup_printf("0x%x", address);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const program *tool = program_of(loader);
    g_strv_builder_add(builder, tool->name);
    if (tool->board_option) {
        g_strv_builder_add_many(builder, tool->board_option, loader->target->loader_name, NULL);
    }
    g_strv_builder_addv(builder, (const char **)options);
    if (path) {
        g_strv_builder_add_many(builder, "-o", offset, path, NULL);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    for (char **word = words; *word; word++) {
        bool plain = !(*word)[strspn(*word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")];
        g_autofree char *quoted = g_shell_quote(*word);
        printf("%s%c", plain ? *word : quoted, word[1] ? ' ' : '\n');
    }
    fflush(stdout);

    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!loader->dry_run) {
        g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, quiet ? &output : NULL,
                     &errors, &status, &error);
    }
    *said = g_strconcat(output ? output : "", errors ? errors : "", error ? error->message : NULL,
                        NULL);
    return !error && status == 0;
}

// Given with a write, this option would put the protection back afterwards, and no game could save.
void programmer_unprotect(const programmer *loader) {
    g_autofree char *said = NULL;
    run(loader, (const char *[]){"--unprotect-flash", NULL}, 0, NULL, true, &said);
}

// openFPGALoader counts the 64 KiB sectors of a chip that it knows, and otherwise shows its ID.
static size_t chip_size_in(const char *said) {
    g_autoptr(GRegex) pattern = g_regex_new(
        "(\\d+) sectors size:|memory capacity *: *([[:xdigit:]]+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, said, 0, &match)) {
        return 0;
    }
    g_autofree char *sectors = g_match_info_fetch(match, 1);
    g_autofree char *capacity = g_match_info_fetch(match, 2);
    unsigned long power = capacity ? strtoul(capacity, NULL, 16) : 0;
    return power >= 20 && power < 32 ? (size_t)1 << power
                                     : strtoul(sectors, NULL, 10) * FLASH_BLOCK;
}

// A read that fails still exits with 0, so it is judged by its file.
GString *programmer_read(programmer *loader, uint32_t address, size_t size) {
    g_autofree char *path = path_join(loader->scratch, "read.bin");
    g_autofree char *count = g_strdup_printf("%zu", size);
    g_autofree char *said = NULL;
    const program *tool = program_of(loader);
    run(loader, (const char *[]){tool->read_option, tool->size_option, count, NULL}, address, path,
        true, &said);
    g_autoptr(GString) bytes = file_peek(path, size);
    unlink(path);
    if (!bytes || bytes->len != size) {
        explain(said, "the programmer could not read the flash; see above");
        return NULL;
    }
    loader->chip_size = chip_size_in(said);
    return g_steal_pointer(&bytes);
}

static bool flash_holds(programmer *loader, uint32_t address, const char *path, const char *said) {
    g_autoptr(GString) file = file_read(path, SIZE_MAX);
    if (!file) {
        return false;
    }
    // Of an ECP5's bitstream, the programmer writes one byte before the preamble and no comments.
    size_t preamble = ecp5_preamble(file->str, file->len);
    if (path_has_extension(path, ".bit") && preamble > 0 && preamble < file->len) {
        g_string_erase(file, 0, (gssize)preamble - 1);
    }
    g_autoptr(GString) found = programmer_read(loader, address, file->len);
    g_autofree char *otherwise =
        g_strdup_printf("the flash at 0x%x does not hold %s after writing; check that it is not "
                        "write-protected, and try again",
                        address, path_name(path));
    return found && (g_string_equal(found, file) || explain(said, otherwise));
}

programmer_result programmer_write(programmer *loader, uint32_t address, const char *path) {
    g_autofree char *said = NULL;
    bool is_ecp5 = loader->target->is_ecp5;
    const char *options[] = {program_of(loader)->write_option, is_ecp5 ? "--verify" : NULL, NULL};
    bool succeeded = run(loader, options, address, path, false, &said);
    if (strstr(said, "block protection is set")) {
        return PROGRAMMER_PROTECTED;
    }
    loader->not_started = is_ecp5 && !succeeded;
    bool sure = loader->dry_run || (is_ecp5 && succeeded);
    return sure || flash_holds(loader, address, path, said) ? PROGRAMMER_WRITTEN
                                                            : PROGRAMMER_FAILED;
}
