#include "tools/commands/locate.h"

#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "tools/assets/assets.h"
#include "tools/builder/build.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/builder/seal.h"
#include "tools/text.h"

static bool set_built(game_location *game, const char *built) {
    game->built = built;
    game->rom = built ? text_path(built, BUILT_ROM) : NULL;
    return built;
}

bool locate_bundled(const char *name, game_location *game) {
    return set_built(game, kit_find(name));
}

static bool locate_folder(const char *folder, const char *into, bool native, game_location *game) {
    game->source = folder;
    return set_built(
        game, build_game(&(build_request){.folder = folder, .into = into, .native = native}));
}

static bool built_this(const char *folder, const buffer *rom) {
    return folder && file_holds(text_path(folder, BUILT_ROM), rom->data, rom->size);
}

// A copy made with -o is often near the folder in which it was built.
static bool locate_rom(const char *path, game_location *game) {
    buffer rom = {0};
    if (!rom_read(path, &rom)) {
        return false;
    }
    const char *name = rom_header_of(&rom)->name, *beside = text_keep(path_folder(path));
    const char *folders[] = {beside, text_path(beside, "build"),
                             text_printf("%s/%s/build", beside, name), kit_find(name)};
    game->rom = path;
    for (size_t i = 0; i < COUNT_OF(folders) && !game->built; i++) {
        if (built_this(folders[i], &rom) && seal_holds(folders[i])) {
            game->built = text_keep(path_absolute(folders[i]));
        }
    }
    buffer_free(&rom);
    return true;
}

bool locate_game(const char *what, const char *into, bool native, game_location *game) {
    if (!file_exists(text_path(what, ASSETS_MANIFEST)) && locate_bundled(what, game)) {
        return true;
    }
    if (file_is_folder(what)) {
        return locate_folder(what, into, native, game);
    }
    if (strcmp(path_name(what), ASSETS_MANIFEST) == 0) {
        return locate_folder(text_keep(path_folder(what)), into, native, game);
    }
    if (file_exists(what)) {
        return locate_rom(what, game);
    }
    return report_error("%s: no such ROM, folder or bundled game; `tessera --help` lists the games",
                        what);
}
