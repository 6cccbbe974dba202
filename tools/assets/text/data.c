#include "tools/assets/text/data.h"

#include "tools/assets/manifest.h"
#include "tools/assets/text/passages.h"
#include "tools/assets/text/table.h"

enum { LIMIT_MIB = 15, TEXT_LIMIT_MIB = 4 }; // the first is for all the files together too

static void compile_bytes(job *j, const char *name, bytes file, c_text *out) {
    char *capitals = job_own(j, g_ascii_strup(name, -1), g_free);
    g_string_append_printf(out->header, "enum { DATA_%s_SIZE = %zu };\n", capitals, file.size);
    g_string_append_printf(out->header, "extern _Alignas(8) const uint8_t data_%s[DATA_%s_SIZE];\n",
                           name, capitals);
    g_string_append_printf(out->source, "_Alignas(8) const unsigned char data_%s[] =\n", name);
    c_text_add_bytes(out, file);
    g_string_append(out->source, ";\n");
    out->flash = file.size;
    if (g_utf8_validate_len((const char *)file.data, file.size, NULL)) {
        characters_add(out->used, (const char *)file.data, file.size);
    }
}

static const struct {
    size_t limit_mib;
    void (*compile)(job *j, const char *name, bytes file, c_text *out);
} kinds[DATA_KINDS] = {[DATA_BYTES] = {LIMIT_MIB, compile_bytes},
                       [DATA_TEXT] = {TEXT_LIMIT_MIB, passages_compile},
                       [DATA_TABLE] = {TEXT_LIMIT_MIB, table_compile}};

data_files data_read(job *j, const char *manifest_path, const GArray *requests,
                     character_set *used) {
    c_text out = {job_string(j), job_string(j), used, 0};
    g_string_append(out.source, ASSETS_BANNER "#include <stdbool.h>\n#include <stdint.h>\n");
    assets_cost *costs = job_alloc(j, requests->len, sizeof *costs);
    size_t total = 0;
    for (guint i = 0; i < requests->len; i++) {
        const data_request *r = &g_array_index(requests, data_request, i);
        size_t mark = job_mark(j);
        job_at(j, manifest_path, r->line);
        bytes file = job_read(j, r->path, kinds[r->kind].limit_mib);
        job_at(j, r->path, 0);
        out.flash = 0;
        kinds[r->kind].compile(j, r->name, file, &out);
        job_release(j, mark);
        job_at(j, manifest_path, r->line);
        total += out.flash;
        if (total > (size_t)LIMIT_MIB * MIB) {
            job_refuse(j, "the data files come to over %d MiB, which no flash holds. Use less.",
                       LIMIT_MIB);
        }
        costs[i] = (assets_cost){.name = r->symbol, .flash = out.flash, .cached = true};
    }
    return (data_files){out.header->str, requests->len ? out.source->str : NULL, costs,
                        requests->len};
}
