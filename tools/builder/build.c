#include "tools/builder/build.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "format/asset.h"
#include "tools/assets/assets.h"
#include "tools/builder/build_folder.h"
#include "tools/commands/commands.h"
#include "tools/builder/compile.h"
#include "tools/builder/digest.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/builder/seal.h"
#include "tools/builder/sources.h"
#include "tools/builder/stamp.h"
#include "tools/text.h"

typedef struct {
    const build_request *request;
    const char *manifest;
    compile_request compile;
    assets_result assets;
    game_sources sources;
    linked_code code;
    buffer rom;
    string_list inputs;
} game_build;

const char *build_folder(const build_request *request) {
    return request->into ? request->into : text_path(request->folder, "build");
}

static const char *built(const game_build *build, const char *name) {
    return text_path(build->compile.into, name);
}

static bool write_text(const char *path, const char *text) {
    return file_update(path, text, strlen(text));
}

static bool convert_assets(game_build *build) {
    const char *defaults = kit_path("defaults/" ASSETS_MANIFEST);
    const char *program = text_printf("%s", digest_of_status(own_path()));
    string_list code = {0};
    list_add_all(&code, (const char *const *)build->sources.c_files.items);
    list_add_all(&code, (const char *const *)build->sources.headers.items);
    assets_options options = {.code = (const char *const *)code.items,
                              .defaults = file_exists(defaults) ? defaults : NULL,
                              .cache = built(build, "assets"),
                              .compiler = text_printf("%s", digest_signature(program))};
    const assets_result *assets = &build->assets;
    bool converted =
        folder_make(options.cache) && assets_build(build->manifest, &options, &build->assets);
    list_free(&code);
    const char *here = text_keep(g_get_current_dir());
    for (size_t i = 0; i < assets->input_count; i++) {
        list_add(&build->inputs, text_path(here, assets->inputs[i]));
        converted &= output_spare(assets->inputs[i]);
    }
    return converted && write_text(built(build, BUILT_HEADER), assets->header);
}

// The compiler looks beside a C file first, so it would take old names for the assets from there.
static bool check_not_left_over(const char *header) {
    g_autofree char *text = NULL;
    return strcmp(path_name(header), BUILT_HEADER) != 0 ||
           !g_file_get_contents(header, &text, NULL, NULL) ||
           !g_str_has_prefix(text, ASSETS_BANNER) ||
           report_error("%s: this is from an earlier build, and hides the new one; delete it",
                        header);
}

static bool list_sources(game_build *build) {
    const assets_result *assets = &build->assets;
    string_list *sources = &build->compile.sources;
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const string_list *found = &build->sources.c_files;
    for (size_t i = 0; i < found->count + assets->source_count; i++) {
        const char *source = i < found->count
                                 ? found->items[i]
                                 : text_keep(path_absolute(assets->sources[i - found->count]));
        if (g_hash_table_add(listed, path_absolute(source))) {
            list_add(sources, source);
        }
    }
    if (sources->count == 0) {
        return report_error("%s: there is no C file here or in " SOURCES_FOLDER
                            "/; a game needs one that defines ts_this_game",
                            build->request->folder);
    }
    for (size_t i = 0; i < sources->count; i++) {
        const char *beside = text_path(text_keep(path_folder(sources->items[i])), BUILT_HEADER);
        if (!output_spare(sources->items[i]) || !check_not_left_over(beside)) {
            return false;
        }
    }
    if (assets->data) {
        list_add(sources, built(build, "assets/data.c"));
    }
    return !assets->data || write_text(built(build, "assets/data.c"), assets->data);
}

static bool export_assets(const game_build *build) {
    const char *folder = build->request->export;
    return !folder || (folder_make(folder) && assets_export(&build->assets, folder));
}

// The export may have added headers, and the game may include them.
static bool compile(game_build *build) {
    if (build->request->export) {
        sources_free(&build->sources);
        build->sources = sources_find(build->compile.folder, build->compile.into);
    }
    const string_list *headers = &build->sources.headers;
    build->compile.headers = headers->count ? text_keep(g_strjoinv("\n", headers->items)) : "";
    build->compile.stack = build->assets.stack;
    build->compile.heap = build->assets.heap;
    build->compile.cache = build->assets.cache;
    return compile_game(&build->compile, &build->code, &build->inputs);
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
                       .code = build->code.ram.data,
                       .code_size = build->code.ram.size,
                       .assets = assets->pack,
                       .assets_size = assets->pack_size,
                       .card = find_card(assets->pack),
                       .flash_code = build->code.flash.data,
                       .flash_code_size = build->code.flash.size};
    return rom_pack(&parts, build->manifest, &build->rom);
}

// A build without --native keeps the native files only if they were sealed, with this very code.
static bool write_elf(const game_build *build) {
    const char *path = built(build, BUILT_ELF);
    buffer elf = {0};
    bool read = buffer_read_file(build->code.elf, SIZE_MAX, &elf);
    if (!build->request->native &&
        !(seal_holds(build->compile.into) && file_holds(path, elf.data, elf.size))) {
        unlink(built(build, BUILT_EXECUTABLE));
        unlink(built(build, BUILT_MODULE));
    }
    bool written = read && file_update(path, elf.data, elf.size);
    buffer_free(&elf);
    return written;
}

static bool write_rom(const game_build *build) {
    const char *copy = build->request->copy;
    return file_update(built(build, BUILT_ROM), build->rom.data, build->rom.size) &&
           seal_write(build->compile.into) &&
           (!copy || output_write(copy, &rom_file_kind, build->rom.data, build->rom.size));
}

static bool print_sizes(const game_build *build) {
    const build_request *request = build->request;
    assets_print_costs(&build->assets, stdout);
    fputs(build->code.sizes, stdout);
    printf("ROM  %zu bytes, in %s\n", build->rom.size,
           request->copy ? request->copy : text_path(build_folder(request), BUILT_ROM));
    return true;
}

static bool make_all(game_build *build) {
    const build_request *request = build->request;
    return convert_assets(build) && list_sources(build) && export_assets(build) && compile(build) &&
           pack_rom(build) && write_elf(build) && write_rom(build) &&
           (!request->sizes || print_sizes(build));
}

// Records what live reload must watch: all that was read but the build's own files, and the
// folders, for files that come and go.
static bool write_inputs(game_build *build, int64_t started) {
    const char *own = built(build, "");
    list_add_all(&build->inputs, (const char *const *)build->sources.folders.items);
    list_add_all(&build->inputs, (const char *const *)build->sources.c_files.items);
    list_add_all(&build->inputs, (const char *const *)build->sources.headers.items);
    string_list watched = {0};
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < build->inputs.count; i++) {
        char *input = build->inputs.items[i];
        if (g_path_is_absolute(input) && !g_str_has_prefix(input, own) &&
            g_hash_table_add(listed, input)) {
            list_add(&watched, input);
        }
    }
    stamp_facts facts = {.recipe = BUILT_INPUTS, .watched = &watched, .started = started};
    bool written = stamp_write(built(build, BUILT_INPUTS), &facts);
    list_free(&watched);
    return written;
}

static bool check_folder(const char *folder, const char *manifest) {
    if (!file_is_folder(folder)) {
        return report_error("%s: %s; `tessera new` starts a game", folder,
                            file_exists(folder) ? "this is not a folder" : "no such folder");
    }
    return file_exists(manifest) ||
           report_error("%s: there is no " ASSETS_MANIFEST
                        " here; name a game's folder, or start one with `tessera new`",
                        folder);
}

const char *build_game(const build_request *request) {
    game_build build = {.request = request,
                        .manifest = text_path(request->folder, ASSETS_MANIFEST)};
    if (!check_folder(request->folder, build.manifest)) {
        return NULL;
    }
    int lock = build_folder_take(build_folder(request), request->folder);
    if (lock < 0) {
        return NULL;
    }
    build.compile = (compile_request){.folder = text_keep(path_absolute(request->folder)),
                                      .into = text_keep(path_absolute(build_folder(request))),
                                      .native = request->native};

    int64_t started = digest_now();
    build.sources = sources_find(build.compile.folder, build.compile.into);
    bool made = make_all(&build);
    made = write_inputs(&build, started) && made;
    close(lock);

    assets_free(&build.assets);
    sources_free(&build.sources);
    list_free(&build.compile.sources);
    list_free(&build.inputs);
    link_free(&build.code);
    buffer_free(&build.rom);
    return made ? build.compile.into : NULL;
}

int command_build(const arguments *given) {
    build_request request = {.folder = given->operands.items[0],
                             .into = given->into,
                             .copy = given->output,
                             .export = given->export,
                             .native = given->native,
                             .sizes = !given->quiet && !output_is_stdout(given->output)};
    return build_game(&request) ? EXIT_SUCCESS : EXIT_REFUSED;
}
