#include "tools/build.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"
#include "format/asset.h"
#include "tools/assets/assets.h"
#include "tools/commands.h"
#include "tools/compile.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/stamp.h"
#include "tools/symbols.h"
#include "tools/text.h"

typedef struct {
    const build_request *request;
    const char *manifest;
    compile_request compile;
    assets_result assets;
    compiled_code code;
    buffer rom;
    string_list inputs;
} game_build;

const char *build_folder(const build_request *request) {
    return request->into ? request->into : text_path(request->folder, "build");
}

static bool convert_assets(game_build *build) {
    const char *defaults = kit_path("defaults/" ASSETS_MANIFEST);
    assets_options options = {.defaults = file_exists(defaults) ? defaults : NULL,
                              .cache = text_path(build->compile.into, "assets"),
                              .compiler = text_printf("%" PRId64, file_time(own_path()))};
    const assets_result *assets = &build->assets;
    bool converted =
        folder_make(options.cache) && assets_build(build->manifest, &options, &build->assets);
    for (size_t i = 0; i < assets->input_count; i++)
        list_add(&build->inputs, text_keep(path_absolute(assets->inputs[i])));
    return converted && file_update(text_path(build->compile.into, "assets.h"), assets->header,
                                    strlen(assets->header));
}

static bool find_sources(game_build *build) {
    string_list *sources = &build->compile.sources;
    list_folder(sources, build->compile.folder, ".c");
    for (size_t i = 0; i < build->assets.source_count; i++) {
        const char *source = text_keep(path_absolute(build->assets.sources[i]));
        if (!list_has(sources, source))
            list_add(sources, source);
    }
    return sources->count > 0 ||
           report_error("%s: there is no C file here; a game needs one that defines ts_this_game",
                        build->request->folder);
}

static int32_t find_card(const uint8_t *pack) {
    const asset_entry *entries = (const asset_entry *)(pack + sizeof(asset_pack));
    for (uint32_t i = 0; i < ((const asset_pack *)pack)->count; i++)
        if (strcmp(entries[i].name, "picture_card") == 0)
            return (int32_t)entries[i].offset;
    return ROM_NO_CARD;
}

static bool write_copy(const game_build *build, const char *path) {
    for (size_t i = 0; i < build->inputs.count; i++)
        if (file_is_same(path, build->inputs.items[i]))
            return report_error("%s: the game is made from this; give -o another file", path);
    return file_update(path, build->rom.data, build->rom.size);
}

static bool write_rom(game_build *build) {
    const assets_result *assets = &build->assets;
    rom_parts parts = {.name = assets->name,
                       .title = assets->title,
                       .code_address = build->code.address,
                       .code = build->code.bytes.data,
                       .code_size = build->code.bytes.size,
                       .assets = assets->pack,
                       .assets_size = assets->pack_size,
                       .card = find_card(assets->pack)};
    const char *copy = build->request->copy;
    return rom_pack(&parts, build->manifest, &build->rom) &&
           file_update(text_path(build->compile.into, BUILT_ROM), build->rom.data,
                       build->rom.size) &&
           (!copy || write_copy(build, copy));
}

static bool print_sizes(const game_build *build) {
    const build_request *request = build->request;
    assets_print_costs(&build->assets, stdout);
    if (!symbols_print_ram(text_path(build->compile.into, BUILT_ELF), stdout))
        return false;
    printf("ROM  %zu bytes, in %s\n", build->rom.size,
           request->copy ? request->copy : text_path(build_folder(request), BUILT_ROM));
    return true;
}

static bool make_all(game_build *build) {
    const build_request *request = build->request;
    const char *export = request->export;
    return convert_assets(build) &&
           (!export || (folder_make(export) && assets_export(&build->assets, export))) &&
           find_sources(build) && compile_game(&build->compile, &build->code, &build->inputs) &&
           write_rom(build) && (!request->sizes || print_sizes(build));
}

// Records what live reload must watch: all that was read but the build's own files, and the
// folder, for C files that come and go.
static bool write_inputs(const game_build *build, int64_t started) {
    const char *own = text_path(build->compile.into, "");
    string_list watched = {0};
    list_add(&watched, build->compile.folder);
    list_folder(&watched, build->compile.folder, ".c");
    list_folder(&watched, build->compile.folder, ".h");
    for (size_t i = 0; i < build->inputs.count; i++) {
        const char *input = build->inputs.items[i];
        if (strncmp(input, own, strlen(own)) != 0 && !list_has(&watched, input))
            list_add(&watched, input);
    }
    bool written =
        stamp_write(text_path(build->compile.into, BUILT_INPUTS), BUILT_INPUTS, &watched, started);
    list_free(&watched);
    return written;
}

// Waits for any other build in the folder, such as a live reload. Closing the result lets go.
static int take_turn(const char *into) {
    int lock = open(text_path(into, "lock"), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        report_error("%s: cannot write here; name another folder with --into", into);
    else if (lockf(lock, F_LOCK, 0) != 0)
        report_warning("%s: cannot lock this folder, so run one build in it at a time", into);
    return lock;
}

static bool check_folder(const char *folder, const char *manifest) {
    if (!file_is_folder(folder))
        return report_error("%s: %s; `tessera new` starts a game", folder,
                            file_exists(folder) ? "this is not a folder" : "no such folder");
    return file_exists(manifest) ||
           report_error("%s: there is no " ASSETS_MANIFEST
                        " here; name a game's folder, or start one with `tessera new`",
                        folder);
}

const char *build_game(const build_request *request) {
    game_build build = {.request = request,
                        .manifest = text_path(request->folder, ASSETS_MANIFEST)};
    if (!check_folder(request->folder, build.manifest) || !folder_make(build_folder(request)))
        return NULL;
    build.compile = (compile_request){.folder = text_keep(path_absolute(request->folder)),
                                      .into = text_keep(path_absolute(build_folder(request))),
                                      .native = request->native};
    int lock = take_turn(build.compile.into);
    if (lock < 0)
        return NULL;

    int64_t started = stamp_now();
    bool built = make_all(&build);
    built = write_inputs(&build, started) && built;
    close(lock);

    assets_free(&build.assets);
    list_free(&build.compile.sources);
    list_free(&build.inputs);
    buffer_free(&build.code.bytes);
    buffer_free(&build.rom);
    return built ? build.compile.into : NULL;
}

int command_build(const arguments *given) {
    build_request request = {.folder = given->operands.items[0],
                             .into = given->into,
                             .copy = given->output,
                             .export = given->export,
                             .native = given->native,
                             .sizes = !given->quiet};
    return build_game(&request) ? EXIT_SUCCESS : EXIT_REFUSED;
}
