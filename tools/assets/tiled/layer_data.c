// The encodings of a tile layer's data.
#include <math.h>
#include <string.h>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "tools/assets/tiled/tiled.h"

#define BLANKS " \t\r\n"

typedef struct {
    node holder;
    const char *layer;
    int columns, rows;
    size_t count;
    uint32_t *gids; // with room for one too many
} block;

static void check_count(const block *b, size_t found, const char *how) {
    if (found != b->count) {
        node_refuse(b->holder,
                    "layer \"%s\" has %s%zu tiles, and its size of %dx%d needs %zu. "
                    "Save the map again from Tiled.",
                    b->layer, how, found, b->columns, b->rows, b->count);
    }
}

static _Noreturn void refuse_square(const block *b, size_t i, const char *text) {
    node_refuse(b->holder,
                "layer \"%s\" has \"%.*s\" at column %zu, row %zu. Put a tile's number "
                "there, with a comma between each two.",
                b->layer, (int)MIN(strcspn(text, ",\r\n"), 20), text,
                i % (size_t)MAX(b->columns, 1), i / (size_t)MAX(b->columns, 1));
}

static void read_csv(const block *b, const char *text) {
    size_t found = 0;
    for (text += strspn(text, BLANKS); *text; found++) {
        const char *start = text;
        uint64_t gid = 0;
        while (g_ascii_isdigit(*text) && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        }
        bool has_digits = text > start;
        text += strspn(text, BLANKS);
        if (!has_digits || gid > UINT32_MAX || (*text && *text++ != ',')) {
            refuse_square(b, found, start);
        }
        text += strspn(text, BLANKS);
        b->gids[MIN(found, b->count)] = (uint32_t)gid;
    }
    check_count(b, found, "");
}

static void read_array(const block *b, json_t *array) {
    check_count(b, json_array_size(array), "");
    for (size_t i = 0; i < b->count; i++) {
        json_t *item = json_array_get(array, i);
        double gid = json_is_number(item) ? json_number_value(item) : -1;
        if (gid < 0 || gid > UINT32_MAX || gid != floor(gid)) {
            refuse_square(b, i, job_own(b->holder.job, json_dumps(item, JSON_ENCODE_ANY), free));
        }
        b->gids[i] = (uint32_t)gid;
    }
}

bytes tiled_decode_base64(node n, const char *key) {
    const char *text = node_text(n, key, "");
    size_t valid = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=" BLANKS);
    if (text[valid]) {
        node_refuse(n, "character %zu of the data is not Base64. Save the map again from Tiled.",
                    valid + 1);
    }
    gsize size = 0;
    const uint8_t *data = job_own(n.job, g_base64_decode(text, &size), g_free);
    return (bytes){data, size};
}

// These two unpack no more than `room` bytes, and return how many, or SIZE_MAX for damaged data.
static size_t unpack_zlib(bytes packed, void *to, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream z = {.next_in = (Bytef *)packed.data,
                  .avail_in = (uInt)packed.size,
                  .next_out = to,
                  .avail_out = (uInt)room};
    bool ended = inflateInit2(&z, ZLIB_OR_GZIP) == Z_OK && inflate(&z, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&z);
    return ended || z.avail_out == 0 ? room - z.avail_out : SIZE_MAX;
}

static size_t unpack_zstd(bytes packed, void *to, size_t room) {
    size_t size = ZSTD_decompress(to, room, packed.data, packed.size);
    if (ZSTD_isError(size)) {
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? room : SIZE_MAX;
    }
    return size;
}

static void read_base64(const block *b, const char *compression) {
    bytes packed = tiled_decode_base64(b->holder, "data");
    size_t room = (b->count + 1) * sizeof *b->gids;
    size_t size = packed.size;
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        size = unpack_zlib(packed, b->gids, room);
    } else if (strcmp(compression, "zstd") == 0) {
        size = unpack_zstd(packed, b->gids, room);
    } else if (*compression) {
        node_refuse(b->holder, "layer \"%s\" has the compression \"%s\". Use zlib, gzip or zstd.",
                    b->layer, compression);
    } else if (size) {
        memcpy(b->gids, packed.data, MIN(size, room));
    }
    if (size == SIZE_MAX || size % sizeof *b->gids) {
        node_refuse(b->holder,
                    "the data of layer \"%s\" is damaged. Save the map again from Tiled.",
                    b->layer);
    }
    check_count(b, size / sizeof *b->gids, *compression && size == room ? "at least " : "");
}

uint32_t *tiled_read_gids(tiled *t, node layer, node holder, int columns, int rows) {
    block b = {holder, node_text(layer, "name", ""),   columns,
               rows,   (size_t)columns * (size_t)rows, NULL};
    b.gids = job_alloc(t->job, b.count + 1, sizeof *b.gids);
    const char *encoding = node_text(layer, "encoding", "csv");
    json_t *data = node_child(holder, "data").json;
    size_t mark = job_mark(t->job);
    if (json_is_array(data)) {
        read_array(&b, data);
    } else if (strcmp(encoding, "base64") == 0) {
        read_base64(&b, node_text(layer, "compression", ""));
    } else if (strcmp(encoding, "csv") == 0) {
        read_csv(&b, node_text(holder, "data", ""));
    } else {
        node_refuse(layer, "layer \"%s\" has the encoding \"%s\". Use csv or base64.", b.layer,
                    encoding);
    }
    job_release(t->job, mark);
    return b.gids;
}
