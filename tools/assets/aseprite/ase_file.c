// The format is that of Aseprite's docs/ase-file-specs.md: a header, and then frames of chunks.
#include "tools/assets/aseprite/ase_file.h"

#include <string.h>

#include <zlib.h>

#include "tools/assets/aseprite/aseprite.h"
#include "tools/assets/image/formats/decoders.h"

enum { HEADER_SIZE = 128, FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA };
enum { MAX_DEPTH = 64, MAX_CELS = MIB, MAX_UNPACKED_MIB = 128 };

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLDEST_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

enum { FILE_HAS_OPACITY = 1, FILE_GROUPS_BLEND = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TAG_REVERSED = 1, TAG_BOUNCES = 2 };
enum { SLICE_HAS_CENTER = 1, SLICE_HAS_PIVOT = 2 };
enum { TILESET_LINKED = 1, TILESET_INCLUDED = 2 };
enum { COLOR_HAS_NAME = 1 };

typedef struct {
    job *job;
    cursor in; // the chunk in hand
    aseprite_file file;
    aseprite_frame *frame;
    bool has_opacity, has_old_palette, has_new_palette;
    rgba *new_palette;     // NULL until the frame in hand changes a colour
    int groups[MAX_DEPTH]; // the layers that the next one may lie in, outermost first
    int depth;
    GHashTable *tilesets; // id -> aseprite_tileset
    GHashTable *cels;     // cel_key() -> its number in its frame, from 1
    size_t tileset_bytes;
} parser;

static void check_count(job *j, size_t count, int limit, const char *things) {
    if (count > (size_t)limit) {
        job_refuse(j, "the file has %zu %s or more, and the limit is %d. Split it.", count, things,
                   limit);
    }
}

// ---- Fields

static int take_position(parser *p) {
    int32_t value = (int32_t)take_long(&p->in);
    return CLAMP(value, INT16_MIN, INT16_MAX);
}

static const char *take_text(parser *p) {
    bytes text = take_bytes(&p->in, (size_t)take_word(&p->in));
    return job_own(p->job, g_utf8_make_valid((const char *)text.data, (gssize)text.size), g_free);
}

static const uint8_t *unpack(job *j, bytes packed, uint64_t size) {
    if (size > (uint64_t)MAX_UNPACKED_MIB * MIB) {
        job_refuse(j, "a cel or tileset unpacks to %ju bytes, and the limit is %d MiB. Crop it.",
                   (uintmax_t)size, MAX_UNPACKED_MIB);
    }
    uint8_t *data = job_alloc(j, size, 1);
    uLongf found = size;
    if (size && (uncompress(data, &found, packed.data, packed.size) != Z_OK || found != size)) {
        refuse_damaged(j, "some pixels cannot be unpacked");
    }
    return data;
}

// ---- Palettes

// A frame shares the palette of the one before until it changes a colour.
static rgba *palette_to_change(parser *p) {
    if (!p->new_palette) {
        p->new_palette =
            job_own(p->job, g_memdup2(p->frame->palette, sizeof(rgba[IMAGE_COLORS])), g_free);
        p->frame->palette = p->new_palette;
    }
    return p->new_palette;
}

static void read_palette(parser *p) {
    take_bytes(&p->in, 4);
    uint32_t first = take_long(&p->in);
    uint32_t last = take_long(&p->in);
    take_bytes(&p->in, 8);
    for (uint64_t index = first; index <= last; index++) {
        int flags = take_word(&p->in);
        const uint8_t *c = take_bytes(&p->in, 4).data;
        if (index < IMAGE_COLORS) {
            palette_to_change(p)[index] = (rgba){c[0], c[1], c[2], c[3]};
        }
        if (flags & COLOR_HAS_NAME) {
            take_bytes(&p->in, (size_t)take_word(&p->in));
        }
    }
    p->has_new_palette = true;
}

// ---- Layers and cels

static void read_tileset(parser *p) {
    aseprite_tileset *set = job_alloc(p->job, 1, sizeof *set);
    uint32_t id = take_long(&p->in);
    uint32_t flags = take_long(&p->in);
    set->count = take_long(&p->in);
    set->width = take_word(&p->in);
    set->height = take_word(&p->in);
    take_bytes(&p->in, 16);
    const char *name = take_text(p);
    take_bytes(&p->in, flags & TILESET_LINKED ? 8 : 0);
    if (!(flags & TILESET_INCLUDED)) {
        job_refuse(p->job, "the tileset \"%s\" is kept in another file. Save it inside this one.",
                   name);
    }
    if (!set->width || !set->height) {
        refuse_damaged(p->job, "a tileset has tiles of no size");
    }
    uint64_t size = (uint64_t)set->width * (uint64_t)set->height * (uint64_t)p->file.pixel_size *
                    MIN(set->count, (uint32_t)MAX_UNPACKED_MIB * MIB + 1);
    p->tileset_bytes += size;
    check_count(p->job, p->tileset_bytes, MAX_UNPACKED_MIB * MIB, "bytes of tiles");
    set->pixels = unpack(p->job, take_bytes(&p->in, take_long(&p->in)), size);
    g_hash_table_insert(p->tilesets, GUINT_TO_POINTER(id), set);
}

// Makes the next layer a member of the groups that are open down to `level`.
static void join_groups(parser *p, aseprite_layer *layer, int level) {
    check_count(p->job, (size_t)level + 1, MAX_DEPTH, "levels of groups");
    int number = (int)p->file.layers->len;
    p->depth = MIN(p->depth, level);
    layer->end = number + 1;
    for (int i = 0; i < p->depth; i++) {
        aseprite_layer *group = &g_array_index(p->file.layers, aseprite_layer, p->groups[i]);
        group->end = layer->end;
        layer->shown &= group->shown;
    }
    if (layer->is_group) {
        p->groups[p->depth++] = number;
    }
}

static void read_layer(parser *p) {
    int flags = take_word(&p->in);
    int type = take_word(&p->in);
    int level = take_word(&p->in);
    take_bytes(&p->in, 4);
    aseprite_layer layer = {.shown = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE),
                            .is_group = type == LAYER_GROUP,
                            .is_background = flags & LAYER_BACKGROUND};
    layer.mode = (blend_mode)take_word(&p->in);
    layer.opacity = take_byte(&p->in);
    take_bytes(&p->in, 3);
    const char *name = take_text(p);
    bool plain = layer.is_background || (layer.is_group && !p->file.groups_blend);
    layer.mode = plain ? BLEND_NORMAL : layer.mode;
    layer.opacity = plain || !p->has_opacity ? 255 : layer.opacity;
    join_groups(p, &layer, level);
    if (layer.shown && (type > LAYER_TILEMAP || layer.mode >= BLEND_MODES)) {
        job_refuse(p->job,
                   "the layer \"%s\" has a type or blend mode that Aseprite 1.3 does not. Hide "
                   "it, or flatten it.",
                   name);
    }
    if (type == LAYER_TILEMAP) {
        layer.tileset = g_hash_table_lookup(p->tilesets, GUINT_TO_POINTER(take_long(&p->in)));
        if (!layer.tileset) {
            refuse_damaged(p->job, "a layer's tileset is missing");
        }
    }
    check_count(p->job, g_array_append_val(p->file.layers, layer)->len, ASEPRITE_MAX_LAYERS,
                "layers");
}

static void *cel_key(int frame, int layer) {
    return GUINT_TO_POINTER((guint)frame * ASEPRITE_MAX_LAYERS + (guint)layer);
}

// A linked cel shows the pixels of an earlier one. Returns false if there is none.
static bool read_link(parser *p, aseprite_cel *cel) {
    int frame = take_word(&p->in);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(p->cels, cel_key(frame, cel->layer)));
    if (number) {
        const GArray *cels = g_array_index(p->file.frames, aseprite_frame, frame).cels;
        *cel = g_array_index(cels, aseprite_cel, number - 1);
    }
    return number;
}

static bool read_content(parser *p, int type, aseprite_cel *cel) {
    bool has_tiles = aseprite_layer_at(&p->file, cel->layer)->tileset;
    cel->columns = take_word(&p->in);
    cel->rows = take_word(&p->in);
    cel->compressed = type != CEL_RAW;
    if (type > CEL_TILEMAP || has_tiles != (type == CEL_TILEMAP) ||
        (has_tiles && take_word(&p->in) != 32)) {
        refuse_damaged(p->job, "a cel is of no known kind");
    }
    if (has_tiles) {
        cel->tile_mask = take_long(&p->in);
        cel->flip_x = take_long(&p->in);
        cel->flip_y = take_long(&p->in);
        cel->flip_diagonal = take_long(&p->in);
        take_bytes(&p->in, 10);
    }
    size_t raw_size = (size_t)cel->columns * (size_t)cel->rows * (size_t)p->file.pixel_size;
    cel->data = take_bytes(&p->in, cel->compressed ? p->in.rest.size : raw_size);
    return raw_size > 0;
}

static void read_cel(parser *p) {
    aseprite_cel cel = {.layer = take_word(&p->in)};
    int x = (int16_t)take_word(&p->in);
    int y = (int16_t)take_word(&p->in);
    int opacity = take_byte(&p->in);
    int type = take_word(&p->in);
    int z_index = (int16_t)take_word(&p->in);
    take_bytes(&p->in, 5);
    if (cel.layer >= (int)p->file.layers->len || aseprite_layer_at(&p->file, cel.layer)->is_group) {
        refuse_damaged(p->job, "a cel's layer is missing");
    }
    void *key = cel_key((int)p->file.frames->len - 1, cel.layer);
    if (!aseprite_layer_at(&p->file, cel.layer)->shown || g_hash_table_contains(p->cels, key) ||
        !(type == CEL_LINKED ? read_link(p, &cel) : read_content(p, type, &cel))) {
        return;
    }
    cel.x = x;
    cel.y = y;
    cel.opacity = opacity;
    cel.z_index = z_index;
    g_hash_table_insert(p->cels, key,
                        GUINT_TO_POINTER(g_array_append_val(p->frame->cels, cel)->len));
    check_count(p->job, g_hash_table_size(p->cels), MAX_CELS, "cels");
}

const uint8_t *aseprite_cel_data(const aseprite_file *file, const aseprite_cel *cel) {
    int item = aseprite_layer_at(file, cel->layer)->tileset ? 4 : file->pixel_size;
    uint64_t size = (uint64_t)cel->columns * (uint64_t)cel->rows * (uint64_t)item;
    return cel->compressed ? unpack(file->job, cel->data, size) : cel->data.data;
}

// ---- Tags and slices

static void read_tags(parser *p) {
    int count = take_word(&p->in);
    check_count(p->job, p->file.tags->len + (size_t)count, ASEPRITE_MAX_TAGS, "tags");
    take_bytes(&p->in, 8);
    for (; count > 0; count--) {
        aseprite_tag tag = {.from = take_word(&p->in)};
        tag.to = take_word(&p->in);
        int direction = take_byte(&p->in);
        tag.reversed = direction & TAG_REVERSED;
        tag.bounces = direction & TAG_BOUNCES;
        tag.passes = take_word(&p->in);
        take_bytes(&p->in, 10);
        tag.name = take_text(p);
        g_array_append_val(p->file.tags, tag);
    }
}

static void read_slice(parser *p) {
    uint32_t count = take_long(&p->in);
    uint32_t flags = take_long(&p->in);
    take_bytes(&p->in, 4);
    aseprite_slice slice = {take_text(p), job_array(p->job, sizeof(aseprite_key))};
    for (; count > 0; count--) {
        aseprite_key key = {.frame = take_position(p), .has_pivot = flags & SLICE_HAS_PIVOT};
        key.bounds.x = take_position(p);
        key.bounds.y = take_position(p);
        key.bounds.width = take_position(p);
        key.bounds.height = take_position(p);
        take_bytes(&p->in, flags & SLICE_HAS_CENTER ? 16 : 0);
        if (key.has_pivot) {
            key.pivot.x = take_position(p);
            key.pivot.y = take_position(p);
        }
        g_array_append_val(slice.keys, key);
    }
    check_count(p->job, g_array_append_val(p->file.slices, slice)->len, ASEPRITE_MAX_SLICES,
                "slices");
}

// ---- Frames

static void read_chunk(parser *p, int type) {
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_OLDEST_PALETTE:
        p->has_old_palette = true;
        if (!p->has_new_palette) {
            take_color_packets(&p->in, type == CHUNK_OLDEST_PALETTE, palette_to_change(p));
        }
        break;
    case CHUNK_PALETTE:
        read_palette(p);
        break;
    case CHUNK_TILESET:
        read_tileset(p);
        break;
    case CHUNK_LAYER:
        read_layer(p);
        break;
    case CHUNK_CEL:
        read_cel(p);
        break;
    case CHUNK_TAGS:
        read_tags(p);
        break;
    case CHUNK_SLICE:
        read_slice(p);
        break;
    default:
        break; // colour profiles, user data and the like do not change the picture
    }
}

static void read_frame(parser *p, cursor in, int usual_milliseconds, const rgba *palette) {
    if (take_word(&in) != FRAME_MAGIC) {
        refuse_damaged(p->job, "a frame does not start as frames do");
    }
    uint32_t old_count = (uint32_t)take_word(&in);
    int milliseconds = take_word(&in);
    take_bytes(&in, 2);
    uint32_t count = take_long(&in);
    aseprite_frame frame = {milliseconds ? milliseconds : usual_milliseconds, palette,
                            job_array(p->job, sizeof(aseprite_cel))};
    GArray *frames = g_array_append_val(p->file.frames, frame);
    p->frame = &g_array_index(frames, aseprite_frame, frames->len - 1);
    p->new_palette = NULL;
    for (count = count ? count : old_count; count > 0; count--) {
        p->in = take_chunk(&in);
        read_chunk(p, take_word(&p->in));
    }
}

static bool has_magic(bytes file, size_t start, int magic) {
    return file.size >= start + 6 && (file.data[start + 4] | file.data[start + 5] << 8) == magic;
}

// Another format may happen to have the first two bytes, as part of its length.
bool aseprite_recognize(bytes file) {
    return has_magic(file, 0, FILE_MAGIC) &&
           (file.size < HEADER_SIZE + 6 || has_magic(file, HEADER_SIZE, FRAME_MAGIC));
}

// A file does not name the version that saved it, but only those before 1.3.5 store a palette both
// ways. Its artist saw that version's colours.
static void use_old_modes(const parser *p) {
    for (guint i = 0; p->has_old_palette && p->has_new_palette && i < p->file.layers->len; i++) {
        blend_mode *mode = &g_array_index(p->file.layers, aseprite_layer, i).mode;
        if (*mode == BLEND_HUE || *mode == BLEND_SATURATION) {
            *mode = *mode == BLEND_HUE ? BLEND_OLD_HUE : BLEND_OLD_SATURATION;
        }
    }
}

aseprite_file aseprite_parse(job *j, const char *path, bytes content) {
    parser p = {.job = j};
    cursor whole = {j, content};
    cursor in = {j, take_bytes(&whole, HEADER_SIZE)};
    p.tilesets = job_table(j, NULL, NULL);
    p.cels = job_table(j, NULL, NULL);
    p.file = (aseprite_file){.job = j,
                             .path = path,
                             .layers = job_array(j, sizeof(aseprite_layer)),
                             .frames = job_array(j, sizeof(aseprite_frame)),
                             .tags = job_array(j, sizeof(aseprite_tag)),
                             .slices = job_array(j, sizeof(aseprite_slice))};
    take_bytes(&in, 6);
    int frames = take_word(&in);
    p.file.width = take_word(&in);
    p.file.height = take_word(&in);
    int bits = take_word(&in);
    uint32_t flags = take_long(&in);
    int milliseconds = take_word(&in);
    take_bytes(&in, 8);
    p.file.clear_index = take_byte(&in);
    if (!frames || !p.file.width || !p.file.height || (bits != 8 && bits != 16 && bits != 32)) {
        refuse_damaged(j, "it has no frames, no size or no known colour mode");
    }
    p.file.pixel_size = bits / 8;
    p.file.groups_blend = flags & FILE_GROUPS_BLEND;
    p.has_opacity = flags & FILE_HAS_OPACITY;
    static const rgba no_colors[IMAGE_COLORS];
    for (int i = 0; i < frames; i++) {
        read_frame(&p, take_chunk(&whole), milliseconds, i ? p.frame->palette : no_colors);
    }
    use_old_modes(&p);
    return p.file;
}
