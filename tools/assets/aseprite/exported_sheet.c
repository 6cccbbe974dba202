// Reads what Aseprite's "Export Sprite Sheet" writes, as a hash or an array, trimmed or packed.
#include <string.h>

#include "common/path.h"
#include "tools/assets/aseprite/aseprite.h"
#include "tools/assets/aseprite/export_order.h"
#include "tools/assets/input/document.h"

enum { KEY_DIGITS = 8, FRAMES_DEPTH = 2 };

// ---- The text

static void append_string(GString *text, const char *from, const char *end) {
    for (; from < end; from++) {
        if ((uint8_t)*from < ' ') {
            g_string_append_printf(text, "\\u%04x", *from);
        } else {
            g_string_append_c(text, *from);
        }
    }
}

// What Aseprite writes is not always JSON. It leaves the line ends and tabs of user data as they
// are, and may give many frames the same key. This escapes those, and numbers each frame's key.
static bytes mend(job *j, bytes file) {
    GString *text = job_string(j);
    int depth = 0;
    int count = 0;
    bool in_frames = false;
    for (const char *at = (const char *)file.data, *end; *at; at = end) {
        if (*at != '"') {
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
            g_string_append_c(text, *at);
            end = at + 1;
            continue;
        }
        end = document_skip_string(at);
        in_frames = depth == 1 ? g_str_has_prefix(at, "\"frames\"") : in_frames;
        if (in_frames && depth == FRAMES_DEPTH) {
            g_string_append_printf(text, "\"%0*d", KEY_DIGITS, count++);
            at++;
        }
        append_string(text, at, end);
    }
    return (bytes){(const uint8_t *)text->str, text->len};
}

// ---- The image

// With only JSON Data ticked, Aseprite names no image. Its default is the JSON's own name.
static const char *unnamed_image_path(node root) {
    const char *stem = job_own(root.job, path_stem(root.path), g_free);
    const char *path = job_path(root.job, root.path, job_format(root.job, "%s.png", stem));
    if (!node_has(root, "frames") || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        node_refuse(root, "this names no image. In Aseprite's Export Sprite Sheet, tick both "
                          "Output File and JSON Data.");
    }
    return path;
}

// Some versions write the image's full path on the artist's machine; it then lies beside the JSON.
static const char *image_path(node meta) {
    const char *name = node_text(meta, "image", "");
    const char *path = job_path(meta.job, meta.path, name);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return path;
    }
    char *with_slashes = g_strdelimit(job_format(meta.job, "%s", name), "\\", '/');
    return job_path(meta.job, meta.path, path_name(with_slashes));
}

static const image *read_image(node root, const image_options *options) {
    node meta = node_child(root, "meta");
    const char *path = node_has(meta, "image") ? image_path(meta) : unnamed_image_path(root);
    const image *im = image_read(root.job, path, options);
    int width = node_int(node_child(meta, "size"), "w", im->width, 0, INT32_MAX);
    int height = node_int(node_child(meta, "size"), "h", im->height, 0, INT32_MAX);
    if (width != im->width || height != im->height) {
        job_warn(root.job, "this describes an image of %dx%d, and %s is %dx%d. Export both again.",
                 width, height, path, im->width, im->height);
    }
    if (im->lacks_alpha && !options->clear) {
        job_warn(root.job,
                 "%s has no transparency, so each frame is a solid box. Export it as a PNG, or "
                 "name the colour to leave out with the option clear.",
                 path);
    }
    return im;
}

// ---- Frames

static pair read_point(node n) {
    return (pair){node_int(n, "x", 0, INT16_MIN, INT16_MAX),
                  node_int(n, "y", 0, INT16_MIN, INT16_MAX)};
}

static rect read_rect(node n) {
    pair corner = read_point(n);
    return (rect){corner.x, corner.y, node_int(n, "w", 0, 0, INT16_MAX),
                  node_int(n, "h", 0, 0, INT16_MAX)};
}

static void read_frame(node n, const image *im, sprite_sheet *sheet) {
    sheet_frame frame = {.image = im,
                         .source = read_rect(node_child(n, "frame")),
                         .milliseconds = node_int(n, "duration", 0, 0, UINT16_MAX)};
    if (!node_has(n, "frame") || MIN(frame.source.x, frame.source.y) < 0 ||
        frame.source.x + frame.source.width > im->width ||
        frame.source.y + frame.source.height > im->height) {
        node_refuse(n, "frame %u is not inside %s, which is %dx%d. Export the sheet again.",
                    sheet->frames->len, im->path, im->width, im->height);
    }
    if (node_bool(n, "rotated", false)) {
        node_refuse(n, "frame %u is stored rotated. Export the sheet without rotation.",
                    sheet->frames->len);
    }
    rect trimmed = read_rect(node_child(n, "spriteSourceSize"));
    rect whole = read_rect(node_child(n, node_has(n, "sourceSize") ? "sourceSize" : "frame"));
    // With "Split Grid", a frame is a whole square of the grid, and this is where the square lay.
    if (trimmed.width == whole.width && trimmed.height == whole.height) {
        trimmed.x = trimmed.y = 0;
    }
    // "Inner padding" widens a frame's rectangle evenly around what it holds.
    int padding = trimmed.width ? MAX(frame.source.width - trimmed.width, 0) / 2 : 0;
    frame.at = (pair){trimmed.x - padding, trimmed.y - padding};
    sheet->box = (pair){MAX(sheet->box.x, whole.width), MAX(sheet->box.y, whole.height)};
    g_array_append_val(sheet->frames, frame);
}

// Returns the frames' names.
static const char **read_frames(node frames, const image *im, sprite_sheet *sheet) {
    size_t count = node_count(frames) + json_object_size(frames.json);
    if (count == 0) {
        node_refuse(frames, "the sheet has no frames. Export it again, with some.");
    }
    sprite_check_frame_count(frames.job, count);
    const char **names = job_alloc(frames.job, count, sizeof(char *));
    for (size_t i = 0; i < node_count(frames); i++) {
        names[i] = node_text(node_item(frames, i), "filename", "");
        read_frame(node_item(frames, i), im, sheet);
    }
    const char *key = NULL;
    json_t *frame = NULL;
    json_object_foreach(frames.json, key, frame) {
        names[sheet->frames->len] = key + strnlen(key, KEY_DIGITS);
        read_frame(node_child(frames, key), im, sheet);
    }
    return names;
}

// ---- Tags, layers and slices

static node read_list(node meta, const char *key, size_t limit) {
    node list = node_child(meta, key);
    if (node_count(list) > limit) {
        node_refuse(meta, "the sheet lists %zu %s, and the limit is %zu. Split it.",
                    node_count(list), key, limit);
    }
    return list;
}

static GArray *read_tags(node meta) {
    GArray *tags = job_array(meta.job, sizeof(aseprite_tag));
    node list = read_list(meta, "frameTags", ASEPRITE_MAX_TAGS);
    for (size_t i = 0; i < node_count(list); i++) {
        node n = node_item(list, i);
        const char *direction = node_text(n, "direction", "forward");
        int from = node_int(n, "from", 0, INT16_MIN, UINT16_MAX);
        int to = node_int(n, "to", 0, INT16_MIN, UINT16_MAX);
        aseprite_tag tag = {.name = node_text(n, "name", ""),
                            .from = MAX(MIN(from, to), 0),
                            .to = MAX(MAX(from, to), 0),
                            .reversed = g_str_has_suffix(direction, "reverse") != (to < from),
                            .bounces = g_str_has_prefix(direction, "pingpong"),
                            .passes = node_int(n, "repeat", 0, 0, UINT16_MAX)};
        g_array_append_val(tags, tag);
    }
    return tags;
}

static GArray *read_layer_names(node meta) {
    GArray *names = job_array(meta.job, sizeof(char *));
    node list = read_list(meta, "layers", ASEPRITE_MAX_LAYERS);
    for (size_t i = 0; i < node_count(list); i++) {
        const char *name = node_text(node_item(list, i), "name", "");
        g_array_append_val(names, name);
    }
    return names;
}

static GArray *read_slices(node meta) {
    GArray *slices = job_array(meta.job, sizeof(aseprite_slice));
    node list = read_list(meta, "slices", ASEPRITE_MAX_SLICES);
    for (size_t i = 0; i < node_count(list); i++) {
        node keys = node_child(node_item(list, i), "keys");
        aseprite_slice slice = {node_text(node_item(list, i), "name", ""),
                                job_array(meta.job, sizeof(aseprite_key))};
        for (size_t k = 0; k < node_count(keys); k++) {
            node n = node_item(keys, k);
            aseprite_key key = {node_int(n, "frame", 0, 0, UINT16_MAX),
                                read_rect(node_child(n, "bounds")), node_has(n, "pivot"),
                                read_point(node_child(n, "pivot"))};
            g_array_append_val(slice.keys, key);
        }
        g_array_append_val(slices, slice);
    }
    return slices;
}

static bool is_before(const char *version, const int other[3]) {
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        int64_t part = g_ascii_strtoll(version, &end, 10);
        if (part != other[i]) {
            return part < other[i];
        }
        version = end + (*end == '.');
    }
    return false;
}

void aseprite_read_export(job *j, const char *path, bytes file, const image_options *options,
                          sprite_sheet *sheet) {
    document_check_size(j, file);
    node root =
        document_parse(j, path, mend(j, file),
                       "an image, an Aseprite file, or the JSON of its Export Sprite Sheet");
    node meta = node_child(root, "meta");
    const image *im = read_image(root, options);
    aseprite_export export = {.frame_names = read_frames(node_child(root, "frames"), im, sheet)};
    export.tags = read_tags(meta);
    export.layers = read_layer_names(meta);
    export.tags_skip_empty = is_before(node_text(meta, "version", ""), (int[]){1, 2, 34});
    const int *on_timeline = aseprite_add_exported_tags(j, &export, sheet);
    aseprite_add_slices(j, read_slices(meta), on_timeline, sheet);
}
