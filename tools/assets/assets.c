// Compiles each asset that is asked for, and joins them into a pack.
#include "tools/assets/assets.h"

#include <string.h>

#include "tools/assets/asset_cache.h"
#include "tools/assets/compilers.h"
#include "tools/assets/image/image.h"
#include "tools/assets/text/data.h"
#include "tools/assets/write/costs.h"

enum { SOUND_LIMIT_MIB = 128 };

static const struct {
    asset_kind stored_as;
    const char *c_type;
    size_t limit_mib;
    void (*compile)(job *j, const request *r, bytes file, blob *out);
} kinds[KIND_COUNT] = {
    [KIND_MAP] = {ASSET_MAP, "ts_map", IMAGE_LIMIT_MIB, compile_map},
    [KIND_PICTURE] = {ASSET_MAP, "ts_map", IMAGE_LIMIT_MIB, compile_map},
    [KIND_TILES] = {ASSET_TILESET, "ts_tileset", IMAGE_LIMIT_MIB, compile_tileset},
    [KIND_SPRITE] = {ASSET_SPRITE, "ts_sheet", IMAGE_LIMIT_MIB, compile_sprite},
    [KIND_FONT] = {ASSET_FONT, "ts_font", IMAGE_LIMIT_MIB, compile_font},
    [KIND_SOUND] = {ASSET_SOUND, "ts_sound", SOUND_LIMIT_MIB, compile_sound},
    [KIND_MUSIC] = {ASSET_SOUND, "ts_sound", SOUND_LIMIT_MIB, compile_sound},
};

// Appends one asset to the pack and its constants to the header. Returns whether it was cached.
static bool add_asset(job *j, const assets_options *options, const request *r, blob *pack) {
    size_t mark = job_mark(j);
    blob *out = blob_new(j);
    const char *label =
        r->manifest ? job_format(j, "%s, %s:%ld", r->symbol, r->manifest, r->line) : NULL;
    j->asset = label;
    bool cached = cache_load(j, options, r, out);
    j->asset = NULL;
    job_at(j, r->manifest, r->line);
    if (!cached) {
        size_t first_input = j->inputs->len;
        size_t first_warning = j->warnings->len;
        bytes file = job_read(j, r->path, kinds[r->kind].limit_mib);
        j->pixels = 0;
        j->asset = label;
        job_at(j, r->path, 0);
        kinds[r->kind].compile(j, r, file, out);
        cache_store(j, options, r, out, first_input, first_warning);
        j->asset = NULL;
        job_at(j, r->manifest, r->line);
    }
    blob_add(pack, out->data->str, out->data->len, 1);
    g_string_append(pack->header, out->header->str);
    g_string_append(pack->words, out->words->str);
    job_release(j, mark);
    return cached;
}

// Refuses a constant that the header already has. `lines` are as blob_define() writes them.
static void check_constants(job *j, GHashTable *known, const char *whose, const char *lines) {
    for (const char *at = lines; (at = strstr(at, "{ ")); at++) {
        char *name = job_format(j, "%.*s", (int)strcspn(at + 2, " "), at + 2);
        if (!g_hash_table_add(known, name)) {
            job_refuse(
                j,
                "%s would define %s a second time in assets.h. Rename an animation, label or id.",
                whose, name);
        }
    }
}

static void build_pack(job *j, const assets_options *options, const GArray *requests,
                       const data_files *data, character_set *used, assets_result *result) {
    size_t count = requests->len;
    assets_cost *costs = job_alloc(j, count + data->count, sizeof *costs);
    GHashTable *constants = job_table(j, g_str_hash, g_str_equal);
    blob *pack = blob_new(j);
    blob_add(pack, &(asset_pack){(uint32_t)count}, 1, sizeof(asset_pack));
    asset_list entries = blob_add(pack, NULL, count, sizeof(asset_entry));
    g_string_append(pack->header, ASSETS_BANNER "#ifndef GAME_ASSETS_H\n#define GAME_ASSETS_H\n\n"
                                                "#include \"tessera.h\"\n\n");
    // Fonts come last, as they need the characters in every map's text.
    for (size_t turn = 0; turn < 2 * count; turn++) {
        size_t i = turn < count ? turn : turn - count;
        request *r = &g_array_index(requests, request, i);
        if ((r->kind == KIND_FONT) != (turn >= count)) {
            continue;
        }
        r->used_characters = r->kind == KIND_FONT ? characters_list(used) : NULL;
        job_at(j, r->manifest, r->line);
        asset_entry entry = {.offset = (uint32_t)pack->data->len,
                             .kind = kinds[r->kind].stored_as,
                             .hash = blob_hash(pack, r->symbol)};
        memcpy(entry.name, r->symbol, strlen(r->symbol));
        g_string_append_printf(pack->header, "static const %s %s = {%zu};\n", kinds[r->kind].c_type,
                               r->symbol, i);
        size_t header_start = pack->header->len;
        bool cached = add_asset(j, options, r, pack);
        entry.size = (uint32_t)pack->data->len - entry.offset;
        memcpy(pack->data->str + entries.offset + i * sizeof entry, &entry, sizeof entry);
        characters_add(used, pack->words->str, pack->words->len);
        g_string_truncate(pack->words, 0);
        check_constants(j, constants, r->symbol, pack->header->str + header_start);
        costs[i] = asset_cost_of(entry.kind, pack->data->str + entry.offset);
        costs[i].name = r->symbol;
        costs[i].flash = entry.size;
        costs[i].cached = cached;
    }
    check_constants(j, constants, "a text or table", data->header);
    for (size_t i = 0; i < data->count; i++) {
        costs[count + i] = data->costs[i];
    }
    g_string_append_printf(pack->header, "%s\n#endif\n", data->header);
    result->header = pack->header->str;
    result->data = data->source;
    result->pack = (const uint8_t *)pack->data->str;
    result->pack_size = pack->data->len;
    result->costs = costs;
    result->cost_count = count + data->count;
}

// What to build: a manifest or, if `preview` is a kind, one file.
typedef struct {
    const char *path;
    const assets_options *options;
    request_kind preview;
    const char *level;
} order;

static void build(job *j, const order *o, assets_result *result) {
    character_set used = characters_new(j);
    if (o->preview != KIND_COUNT) {
        request r = request_new(j, o->preview, o->preview == KIND_MAP ? "view" : "play", o->path);
        r.preview = r.once = r.stereo = true;
        r.level = o->level;
        build_pack(j, o->options, g_array_append_val(job_array(j, sizeof r), r),
                   &(data_files){.header = ""}, &used, result);
        return;
    }
    manifest m = manifest_read(j, o->path, o->options->defaults);
    data_files data = data_read(j, o->path, m.data, &used);
    for (const char *const *path = o->options->code; path && *path; path++) {
        characters_add_c_file(&used, *path);
    }
    for (guint i = 0; i < m.sources->len; i++) {
        characters_add_c_file(&used, g_array_index(m.sources, const char *, i));
    }
    build_pack(j, o->options, m.requests, &data, &used, result);
    result->name = m.name;
    result->title = m.title;
    result->id = m.id;
    result->stack = m.stack;
    result->heap = m.heap;
    result->sources = (const char *const *)m.sources->data;
    result->source_count = m.sources->len;
}

static bool attempt(job *j, const order *o, assets_result *result) {
    if (setjmp(j->refused)) {
        return false;
    }
    build(j, o, result);
    return true;
}

static bool run(const order *o, assets_result *result) {
    job *j = job_new();
    *result = (assets_result){.job = j};
    bool built = attempt(j, o, result);
    const char **inputs = job_alloc(j, j->inputs->len, sizeof *inputs);
    GHashTable *seen = job_table(j, g_str_hash, g_str_equal);
    for (guint i = 0; i < j->inputs->len; i++) {
        char *path = g_array_index(j->inputs, job_input, i).path;
        if (g_hash_table_add(seen, path)) {
            inputs[result->input_count++] = path;
        }
    }
    result->inputs = inputs;
    return built;
}

bool assets_build(const char *manifest_path, const assets_options *options, assets_result *result) {
    return run(&(order){manifest_path, options, KIND_COUNT, NULL}, result);
}

bool assets_build_view(const char *map_or_picture, const char *level, assets_result *result) {
    return run(&(order){map_or_picture, &(assets_options){0}, KIND_MAP, level}, result);
}

bool assets_build_play(const char *sound, assets_result *result) {
    return run(&(order){sound, &(assets_options){0}, KIND_SOUND, NULL}, result);
}

void assets_free(assets_result *result) {
    if (result->job) {
        job_free(result->job);
    }
    *result = (assets_result){0};
}
