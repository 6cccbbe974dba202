#include "tools/namesakes.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"
#include "common/plain.h"
#include "common/rom_file.h"
#include "tools/assets/assets.h"

// A note is a file of these lines, with C's escapes. The store is a save file's absolute path, or a
// board's name. The source may be empty.
enum { STORE, ROM_PATH, SOURCE, ROM_DIGEST, LINES };

// Null if there is no such note.
static GStrv read_note(const char *path) {
    g_autofree char *text = NULL;
    GStrv note =
        g_file_get_contents(path, &text, NULL, NULL) ? g_strsplit(text, "\n", LINES) : NULL;
    if (!note || g_strv_length(note) != LINES) {
        g_strfreev(note);
        return NULL;
    }
    for (int i = 0; i < LINES; i++) {
        g_autofree char *escaped = note[i];
        note[i] = g_strcompress(escaped);
    }
    return note;
}

static void drop_notes_of_lost_saves(const char *folder) {
    g_autoptr(GDir) notes = g_dir_open(folder, 0, NULL);
    for (const char *name; notes && (name = g_dir_read_name(notes));) {
        g_autofree char *path = path_join(folder, name);
        g_auto(GStrv) note = read_note(path);
        if (note && g_path_is_absolute(note[STORE]) &&
            !g_file_test(note[STORE], G_FILE_TEST_EXISTS)) {
            unlink(path);
        }
    }
}

static void write_note(const char *path, const char *const note[LINES]) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < LINES; i++) {
        g_autofree char *line = g_strescape(note[i], NULL);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", line);
    }
    drop_notes_of_lost_saves(folder);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static char *note_path(const char *store, const rom_header *header) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(sum, (const guchar *)header->name, sizeof header->name);
    g_checksum_update(sum, (const guchar *)store, -1);
    return g_build_filename(g_get_user_state_dir(), "tessera", "saved-by",
                            g_checksum_get_string(sum), NULL);
}

typedef enum { SAME_GAME, TWIN, NAMESAKE } relation; // a twin is a copy that is still identical

// A game that is no longer where it was has been moved here if it has an id or is unchanged.
// Otherwise it may as well have been another.
static relation relate(char *const then[LINES], const char *const now[LINES], const GString *rom) {
    bool folders = *then[SOURCE] && *now[SOURCE];
    bool has_id = rom_has_id(rom_header_of(rom));
    relation if_gone =
        has_id || strcmp(then[ROM_DIGEST], now[ROM_DIGEST]) == 0 ? SAME_GAME : NAMESAKE;
    g_autofree char *manifest = path_join(then[SOURCE], ASSETS_MANIFEST);
    if (strcmp(then[ROM_PATH], now[ROM_PATH]) == 0 ||
        (folders && strcmp(then[SOURCE], now[SOURCE]) == 0)) {
        return SAME_GAME;
    }
    if (*then[SOURCE] && !g_file_test(manifest, G_FILE_TEST_EXISTS)) {
        return if_gone;
    }
    // An id goes with a ROM wherever it is sent. Only copying a game's folder gives it to another.
    if (!folders && has_id) {
        return *then[SOURCE] ? TWIN : SAME_GAME;
    }
    g_autoptr(GString) other = file_peek(then[ROM_PATH], ROM_LARGEST);
    if (!other) {
        return *then[SOURCE] ? NAMESAKE : if_gone;
    }
    if (g_string_equal(other, rom)) {
        return TWIN;
    }
    return other->len >= sizeof(rom_header) &&
                   rom_same_owner(rom_header_of(other), rom_header_of(rom))
               ? NAMESAKE
               : if_gone;
}

// Returns whether it has just warned. Neither a warning nor a note is repeated within a run.
static bool check_store(const char *store, const bundle_rom *game, bool saved) {
    static char *warned, *noted; // the last notes for which each was done
    g_autofree char *path = note_path(store, rom_header_of(game->bytes));
    if (g_strcmp0(path, noted) == 0) {
        return false;
    }
    g_autofree char *rom = path_absolute(game->path);
    g_autofree char *source = game->source ? path_absolute(game->source) : NULL;
    g_autofree char *digest = g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, (const guchar *)game->bytes->str, game->bytes->len);
    const char *now[LINES] = {store, rom, source ? source : "", digest};
    g_auto(GStrv) then = read_note(path);
    relation other = then ? relate(then, now, game->bytes) : SAME_GAME;
    bool warns = other == NAMESAKE && g_strcmp0(path, warned) != 0;
    if (warns) {
        g_autofree char *name = plain_line(rom_header_of(game->bytes)->name);
        report_warning("%s and %s are both called %s, so they share their saves. If they are "
                       "different games, give one of them an `id` line of its own in game.txt.",
                       game->source ? game->source : game->path,
                       *then[SOURCE] ? then[SOURCE] : then[ROM_PATH], name);
        g_free(warned);
        warned = g_strdup(path);
    }
    if (saved) {
        if (other != TWIN) {
            write_note(path, now);
        }
        g_free(noted);
        noted = g_strdup(path);
    }
    return warns;
}

static void keep_copy(const char *save_path, const char *contents, size_t size) {
    g_autofree char *copy = file_name_for_copy(save_path);
    if (file_write(copy, contents, size)) {
        report_note("the saves as the other game left them are kept; --save %s plays on from them",
                    copy);
    }
}

void namesakes_check(const char *save_path, const bundle_rom *game, bool saved) {
    static char *at_risk; // the file as a namesake left it, until this game saves
    static gsize size;
    if (!g_file_test(save_path, G_FILE_TEST_IS_REGULAR)) {
        return;
    }
    g_autofree char *store = path_resolve(save_path);
    if (check_store(store, game, saved) && !saved && !at_risk) {
        g_file_get_contents(save_path, &at_risk, &size, NULL);
    }
    if (saved && at_risk) {
        keep_copy(save_path, at_risk, size);
        g_clear_pointer(&at_risk, g_free);
    }
}

void namesakes_check_board(const char *board, const bundle_rom *game, bool written) {
    check_store(board, game, written);
}
