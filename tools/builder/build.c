#include "tools/builder/build.h"

#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "common/rom_file.h"
#include "format/asset.h"
#include "tools/assets/assets.h"
#include "tools/builder/build_folder.h"
#include "tools/builder/compile.h"
#include "tools/builder/digest.h"
#include "tools/builder/inputs.h"
#include "tools/builder/seal.h"
#include "tools/builder/sources.h"
#include "tools/kit.h"

#define DATA_SOURCE "assets/data.c" // defines the arrays of the manifest's `data` lines

typedef struct {
    const build_request *request;
    const char *manifest, *into; // as the user would name them
    compile_request compile;
    assets_result assets;
    game_sources sources;
    linked_code code;
    GString *rom;
    GStrvBuilder *inputs;
} game_build;

static char *built(const game_build *build, const char *name) {
    return path_join(build->compile.into, name);
}

static bool write_built(const game_build *build, const char *name, const void *data, size_t size) {
    g_autofree char *path = built(build, name);
    return file_update(path, data, size);
}

static bool convert_assets(game_build *build) {
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    g_strv_builder_addv(files, (const char **)build->sources.c_files);
    g_strv_builder_addv(files, (const char **)build->sources.headers);
    g_auto(GStrv) code = g_strv_builder_end(files);
    g_autofree char *program = own_path();
    g_autofree char *signature = digest_signature(digest_of_status(program));
    g_autofree char *cache = built(build, "assets");
    const char *defaults = kit_path("defaults/" ASSETS_MANIFEST);
    assets_options options = {.code = (const char *const *)code,
                              .defaults =
                                  g_file_test(defaults, G_FILE_TEST_EXISTS) ? defaults : NULL,
                              .cache = cache,
                              .compiler = signature};
    const assets_result *assets = &build->assets;
    bool converted = folder_make(cache) && assets_build(build->manifest, &options, &build->assets);
    g_autofree char *here = g_get_current_dir();
    for (size_t i = 0; i < assets->input_count; i++) {
        g_autofree char *input = path_join(here, assets->inputs[i]);
        g_strv_builder_add(build->inputs, input);
        converted &= output_spare(input);
    }
    return converted && write_built(build, BUILT_HEADER, assets->header, strlen(assets->header));
}

// The compiler looks beside a C file first, so it would take old names for the assets from there.
static bool check_no_header_beside(const char *source) {
    g_autofree char *folder = g_path_get_dirname(source);
    g_autofree char *header = path_join(folder, BUILT_HEADER);
    g_autoptr(GString) text = file_peek(header, SIZE_MAX);
    return !text || !g_str_has_prefix(text->str, ASSETS_BANNER) ||
           report_error("%s: this is from an earlier build, and hides the new one; delete it",
                        header);
}

// `listed` keeps a file from being compiled twice, by whatever path it is named.
static bool add_source(GStrvBuilder *sources, GHashTable *listed, const char *source) {
    if (!g_hash_table_add(listed, path_absolute(source))) {
        return true;
    }
    g_strv_builder_add(sources, source);
    return output_spare(source) && check_no_header_beside(source);
}

static bool list_sources(game_build *build) {
    const assets_result *assets = &build->assets;
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool fit = true;
    for (char **source = build->sources.c_files; *source && fit; source++) {
        fit = add_source(sources, listed, *source);
    }
    for (size_t i = 0; i < assets->source_count && fit; i++) {
        g_autofree char *source = path_absolute(assets->sources[i]);
        fit = add_source(sources, listed, source);
    }
    if (g_hash_table_size(listed) == 0) {
        return report_error("%s: there is no C file here or in " SOURCES_FOLDER
                            "/; a game needs one that defines ts_this_game",
                            build->request->folder);
    }
    if (fit && assets->data) {
        g_autofree char *data = built(build, DATA_SOURCE);
        g_strv_builder_add(sources, data);
        fit = file_update(data, assets->data, strlen(assets->data));
    }
    build->compile.sources = g_strv_builder_end(sources);
    return fit;
}

// An export may add headers, and the game may include them.
static bool export_assets(game_build *build) {
    const char *folder = build->request->export;
    if (!folder) {
        return true;
    }
    bool exported = folder_make(folder) && assets_export(&build->assets, folder);
    sources_free(&build->sources);
    build->sources = sources_find(build->compile.folder, build->compile.into);
    return exported;
}

static bool compile(game_build *build) {
    g_autofree char *headers = g_strjoinv("\n", build->sources.headers);
    compile_request request = build->compile;
    request.headers = headers;
    request.stack = build->assets.stack;
    request.heap = build->assets.heap;
    return compile_game(&request, &build->code, build->inputs);
}

static int32_t find_card(const uint8_t *pack) {
    const asset_entry *entries = (const asset_entry *)(pack + sizeof(asset_pack));
    for (uint32_t i = 0; i < ((const asset_pack *)pack)->count; i++) {
        if (strcmp(entries[i].name, "picture_card") == 0) {
            return (int32_t)entries[i].offset;
        }
    }
    return ROM_NO_CARD;
}

static bool pack_rom(game_build *build) {
    const assets_result *assets = &build->assets;
    rom_parts parts = {.name = assets->name,
                       .title = assets->title,
                       .id = assets->id,
                       .code_address = build->code.address,
                       .code = build->code.ram->str,
                       .code_size = build->code.ram->len,
                       .assets = assets->pack,
                       .assets_size = assets->pack_size,
                       .card = find_card(assets->pack),
                       .flash_code = build->code.flash->str,
                       .flash_code_size = build->code.flash->len};
    build->rom = rom_pack(&parts, build->manifest);
    return build->rom != NULL;
}

// A build without --native keeps the native files only if they were sealed, with this very code.
static bool write_elf(const game_build *build) {
    g_autofree char *path = built(build, BUILT_ELF);
    g_autoptr(GString) elf = file_read(build->code.elf, SIZE_MAX);
    if (!elf) {
        return false;
    }
    if (!build->request->native &&
        !(seal_holds(build->compile.into) && file_holds(path, elf->str, elf->len))) {
        g_autofree char *executable = built(build, BUILT_EXECUTABLE);
        g_autofree char *module = built(build, BUILT_MODULE);
        unlink(executable);
        unlink(module);
    }
    return file_update(path, elf->str, elf->len);
}

static bool write_rom(const game_build *build) {
    const char *copy = build->request->copy;
    const GString *rom = build->rom;
    return write_built(build, BUILT_ROM, rom->str, rom->len) && seal_write(build->compile.into) &&
           (!copy || output_write(copy, &rom_file_kind, rom->str, rom->len));
}

static void print_sizes(const game_build *build) {
    const char *copy = build->request->copy;
    g_autofree char *rom = path_join(build->into, BUILT_ROM);
    assets_print_costs(&build->assets, stdout);
    fputs(build->code.sizes, stdout);
    printf("ROM  %zu bytes, in %s\n", build->rom->len, copy ? copy : rom);
}

static bool make_all(game_build *build) {
    int64_t started = digest_now();
    build->sources = sources_find(build->compile.folder, build->compile.into);
    bool made = convert_assets(build) && list_sources(build) && export_assets(build) &&
                compile(build) && pack_rom(build) && write_elf(build) && write_rom(build);
    if (made && build->request->sizes) {
        print_sizes(build);
    }
    // Files come and go in the folders.
    g_strv_builder_addv(build->inputs, (const char **)build->sources.folders);
    g_strv_builder_addv(build->inputs, (const char **)build->sources.c_files);
    g_strv_builder_addv(build->inputs, (const char **)build->sources.headers);
    g_auto(GStrv) inputs = g_strv_builder_end(build->inputs);
    return inputs_write(build->compile.into, inputs, started) && made;
}

static bool check_folder(const char *folder, const char *manifest) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return report_error("%s: %s; `tessera new` starts a game", folder,
                            g_file_test(folder, G_FILE_TEST_EXISTS) ? "this is not a folder"
                                                                    : "no such folder");
    }
    return g_file_test(manifest, G_FILE_TEST_EXISTS) ||
           report_error("%s: there is no " ASSETS_MANIFEST
                        " here; name a game's folder, or start one with `tessera new`",
                        folder);
}

char *build_game(const build_request *request) {
    g_autofree char *manifest = path_join(request->folder, ASSETS_MANIFEST);
    g_autofree char *usual = path_join(request->folder, BUILD_FOLDER);
    const char *into = request->into ? request->into : usual;
    int lock =
        check_folder(request->folder, manifest) ? build_folder_take(into, request->folder) : -1;
    if (lock < 0) {
        return NULL;
    }
    g_autofree char *folder = path_absolute(request->folder);
    g_autofree char *absolute = path_absolute(into);
    g_autoptr(GStrvBuilder) inputs = g_strv_builder_new();
    game_build build = {.request = request,
                        .manifest = manifest,
                        .into = into,
                        .compile = {.folder = folder, .into = absolute, .native = request->native},
                        .inputs = inputs};
    bool made = make_all(&build);
    close(lock);

    assets_free(&build.assets);
    sources_free(&build.sources);
    g_strfreev(build.compile.sources);
    link_free(&build.code);
    if (build.rom) {
        g_string_free(build.rom, true);
    }
    return made ? g_steal_pointer(&absolute) : NULL;
}
