#include "tools/commands/locate.h"

#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "common/rom_file.h"
#include "tools/assets/assets.h"
#include "tools/builder/build.h"
#include "tools/builder/seal.h"
#include "tools/kit.h"

// Takes `built` over.
static bool set_built(game_location *game, char *built) {
    game->built = built;
    game->rom = built ? path_join(built, BUILT_ROM) : NULL;
    return built;
}

bool locate_bundled(const char *name, game_location *game) {
    return set_built(game, g_strdup(kit_find(name)));
}

static bool locate_folder(const char *folder, const char *into, bool native, game_location *game) {
    game->source = g_strdup(folder);
    return set_built(
        game, build_game(&(build_request){.folder = folder, .into = into, .native = native}));
}

static bool built_this(const char *folder, const GString *rom) {
    g_autofree char *path = path_join(folder, BUILT_ROM);
    return file_holds(path, rom->str, rom->len) && seal_holds(folder);
}

// A copy made with -o is often near the folder in which it was built.
static bool locate_rom(const char *path, game_location *game) {
    g_autoptr(GString) rom = rom_read(path);
    if (!rom) {
        return false;
    }
    const char *name = rom_header_of(rom)->name;
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *below = path_join(beside, BUILD_FOLDER);
    g_autofree char *by_name = g_build_filename(beside, name, BUILD_FOLDER, NULL);
    const char *folders[] = {beside, below, by_name, kit_find(name), NULL};
    game->rom = g_strdup(path);
    for (const char **folder = folders; *folder && !game->built; folder++) {
        game->built = built_this(*folder, rom) ? path_absolute(*folder) : NULL;
    }
    return true;
}

bool locate_game(const char *what, const char *into, bool native, game_location *game) {
    g_autofree char *manifest = path_join(what, ASSETS_MANIFEST);
    if (!g_file_test(manifest, G_FILE_TEST_EXISTS) && locate_bundled(what, game)) {
        return true;
    }
    if (g_file_test(what, G_FILE_TEST_IS_DIR)) {
        return locate_folder(what, into, native, game);
    }
    if (strcmp(path_name(what), ASSETS_MANIFEST) == 0) {
        g_autofree char *folder = g_path_get_dirname(what);
        return locate_folder(folder, into, native, game);
    }
    if (g_file_test(what, G_FILE_TEST_EXISTS)) {
        return locate_rom(what, game);
    }
    return report_error("%s: no such ROM, folder or bundled game; `tessera --help` lists the games",
                        what);
}

void game_location_clear(game_location *game) {
    g_free(game->rom);
    g_free(game->built);
    g_free(game->source);
}
