#include "tools/assets/asset_cache.h"

#include <string.h>

// The recipe, each input's path and digest, each warning's file, line and text, the asset's part of
// assets.h, its words and its bytes. On disk a signature of all that comes first, so an entry that
// is damaged, or from another program or computer, is just a missing one.
#define ENTRY_TYPE "(aya(ayay)a(ayxay)ayayay)"
enum { DIGEST_SIZE = 32 };

static const char *entry_path(job *j, const assets_options *options, const request *r) {
    return job_format(j, "%s/%s.asset", options->cache, r->symbol);
}

static const char *recipe_of(job *j, const request *r) {
    return job_format(j, "%s\n%s\n%s", r->path, r->words,
                      r->used_characters ? r->used_characters : "");
}

static const char *signature_of(job *j, const assets_options *options, bytes body) {
    const char *text =
        job_format(j, "%s%s", options->compiler ? options->compiler : "", job_digest(j, body));
    return job_digest(j, (bytes){(const uint8_t *)text, strlen(text)});
}

static bytes slurp(job *j, const char *path) {
    char *data = NULL;
    gsize size = 0;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_file_get_contents(path, &data, &size, NULL);
    }
    return (bytes){job_own(j, data, g_free), size};
}

static bool is_unchanged(job *j, const char *path, const char *digest) {
    size_t mark = job_mark(j);
    bytes now = slurp(j, path);
    bool same = strcmp(now.data ? job_digest(j, now) : JOB_NO_FILE, digest) == 0;
    job_release(j, mark);
    return same;
}

// A warning about the manifest is stored with no file, since the asset's line there may move.
static GVariant *warnings_from(const job *j, const request *r, size_t first) {
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a(ayxay)"));
    for (size_t i = first; i < j->warnings->len; i++) {
        const job_warning *w = &g_array_index(j->warnings, job_warning, i);
        const char *file = w->file && g_strcmp0(w->file, r->manifest) != 0 ? w->file : "";
        g_variant_builder_add(&list, "(^ayx^ay)", file, (gint64)w->line, w->text);
    }
    return g_variant_builder_end(&list);
}

static void repeat_warnings(job *j, const request *r, GVariant *warnings) {
    for (gsize i = 0; i < g_variant_n_children(warnings); i++) {
        const char *file = NULL;
        const char *text = NULL;
        gint64 line = 0;
        g_variant_get_child(warnings, i, "(^&ayx^&ay)", &file, &line, &text);
        job_at(j, *file ? file : r->manifest, *file ? line : r->line);
        job_warn(j, "%s", text);
    }
    job_at(j, r->manifest, r->line);
}

bool cache_load(job *j, const assets_options *options, const request *r, blob *out) {
    bytes file = options->cache ? slurp(j, entry_path(j, options, r)) : (bytes){0};
    if (file.size <= DIGEST_SIZE) {
        return false;
    }
    bytes body = {file.data + DIGEST_SIZE, file.size - DIGEST_SIZE};
    if (memcmp(file.data, signature_of(j, options, body), DIGEST_SIZE) != 0) {
        return false;
    }
    g_autoptr(GVariant) entry = g_variant_ref_sink(g_variant_new_from_data(
        G_VARIANT_TYPE(ENTRY_TYPE), body.data, body.size, false, NULL, NULL));
    g_autoptr(GVariant) inputs = NULL;
    g_autoptr(GVariant) warnings = NULL;
    g_autoptr(GVariant) data = NULL;
    const char *recipe = NULL;
    const char *header = NULL;
    const char *words = NULL;
    g_variant_get(entry, "(^&ay@a(ayay)@a(ayxay)^&ay^&ay@ay)", &recipe, &inputs, &warnings, &header,
                  &words, &data);
    bool fresh = strcmp(recipe, recipe_of(j, r)) == 0;
    for (gsize i = 0; fresh && i < g_variant_n_children(inputs); i++) {
        const char *path = NULL;
        const char *digest = NULL;
        g_variant_get_child(inputs, i, "(^&ay^&ay)", &path, &digest);
        fresh = is_unchanged(j, path, digest);
        if (fresh) {
            job_note_input(j, path, digest);
        }
    }
    if (fresh) {
        repeat_warnings(j, r, warnings);
        g_string_append(out->header, header);
        g_string_append(out->words, words);
        g_string_append_len(out->data, g_variant_get_data(data), (gssize)g_variant_get_size(data));
    }
    return fresh;
}

void cache_store(job *j, const assets_options *options, const request *r, const blob *made,
                 size_t first_input, size_t first_warning) {
    if (!options->cache) {
        return;
    }
    GVariantBuilder inputs;
    g_variant_builder_init(&inputs, G_VARIANT_TYPE("a(ayay)"));
    for (size_t i = first_input; i < j->inputs->len; i++) {
        const job_input *input = &g_array_index(j->inputs, job_input, i);
        g_variant_builder_add(&inputs, "(^ay^ay)", input->path, input->digest);
    }
    g_autoptr(GVariant) entry = g_variant_ref_sink(g_variant_new(
        "(^aya(ayay)@a(ayxay)^ay^ay@ay)", recipe_of(j, r), &inputs,
        warnings_from(j, r, first_warning), made->header->str, made->words->str,
        g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, made->data->str, made->data->len, 1)));
    bytes body = {g_variant_get_data(entry), g_variant_get_size(entry)};
    GString *file = g_string_append(job_string(j), signature_of(j, options, body));
    g_string_append_len(file, (const char *)body.data, (gssize)body.size);
    g_file_set_contents_full(entry_path(j, options, r), file->str, (gssize)file->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0666, NULL);
}
