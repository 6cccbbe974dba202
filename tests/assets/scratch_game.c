#include "tests/assets/scratch_game.h"

#include <fcntl.h>
#include <ftw.h>
#include <unistd.h>

#include <png.h>

assets_options options;
assets_result built;
const char *messages;

static char *root, *folder;
static GPtrArray *kept;

static void *keep(void *memory) {
    g_ptr_array_add(kept, memory);
    return memory;
}

int scratch_enter(G_GNUC_UNUSED void **state) {
    kept = g_ptr_array_new_with_free_func(g_free);
    root = keep(g_get_current_dir());
    folder = keep(g_dir_make_tmp("tessera-assets-XXXXXX", NULL));
    options = (assets_options){0};
    return chdir(folder);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *about,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *walk) {
    return remove(path);
}

int scratch_leave(G_GNUC_UNUSED void **state) {
    assets_free(&built);
    int failed = chdir(root) || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_ptr_array_unref(kept);
    return failed;
}

const char *format(const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    char *text = g_strdup_vprintf(pattern, values);
    va_end(values);
    return keep(text);
}

const char *replaced(const char *text, const char *before, const char *after) {
    GString *result = g_string_new(text);
    assert_true(g_string_replace(result, before, after, 0) > 0);
    return keep(g_string_free(result, false));
}

void write_bytes(const char *path, const void *data, size_t size) {
    g_mkdir_with_parents(keep(g_path_get_dirname(path)), 0777);
    remove(path);
    assert_true(
        g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

const char *read_text(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return keep(text);
}

void copy_sample(const char *name) {
    write_text(name, read_text(format("%s/tests/assets/samples/%s", root, name)));
}

static void put_color(uint8_t *to, int color) {
    for (int c = 0; c < 3; c++) {
        to[c] = 17 * (color >> (8 - 4 * c) & 15);
    }
    to[3] = color == CLEAR ? 0 : 255 - (color >> 12);
}

static void save_png(const char *path, png_image *png, const void *pixels, const void *palette) {
    png->version = PNG_IMAGE_VERSION;
    g_mkdir_with_parents(keep(g_path_get_dirname(path)), 0777);
    assert_true(png_image_write_to_file(png, path, false, pixels, 0, palette));
}

void write_png(const char *path, int width, int height, int (*color)(int x, int y)) {
    uint8_t *pixels = keep(g_malloc_n(width * height, 4));
    for (int i = 0; i < width * height; i++) {
        put_color(&pixels[4 * i], color(i % width, i / width));
    }
    save_png(path, &(png_image){.width = width, .height = height, .format = PNG_FORMAT_RGBA},
             pixels, NULL);
}

void write_indexed_png(const char *path, int width, int height, int clear,
                       int (*index)(int x, int y)) {
    uint8_t palette[32][4];
    for (int i = 0; i < 32; i++) {
        put_color(palette[i],
                  0x00F + 0x100 * (i % 16) + 0x010 * (i / 16) + (i == clear ? ALPHA(0) : 0));
    }
    uint8_t *pixels = keep(g_malloc_n(width, height));
    for (int i = 0; i < width * height; i++) {
        pixels[i] = index(i % width, i / width);
    }
    png_image png = {.width = width,
                     .height = height,
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = 32};
    save_png(path, &png, pixels, palette);
}

int motley(int x, int y) {
    uint32_t mixed = (uint32_t)(x * 4099 + y) * 2654435761U;
    mixed = (mixed ^ mixed >> 15) * 2246822519U >> 16;
    return mixed % 15 ? (int)(mixed % 15) * 0x111 ^ 0x080 : CLEAR;
}

bool build_manifest(const char *text) {
    write_text(ASSETS_MANIFEST, text);
    assets_free(&built);
    int terminal = dup(STDERR_FILENO);
    int file = open("messages", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    dup2(file, STDERR_FILENO);
    bool succeeded = assets_build(ASSETS_MANIFEST, &options, &built);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(file);
    messages = read_text("messages");
    return succeeded;
}

static bool build_lines(const char *lines) {
    return build_manifest(format("tessera 1\nname test\n%s\n", lines));
}

const void *build(const char *lines) {
    if (!build_lines(lines)) {
        fail_msg("refused: %s", messages);
    }
    return built.cost_count ? decode_asset(built.pack, 0) : NULL;
}

void assert_picture(const asset_map *map, int (*color)(int x, int y)) {
    for (int y = 0; y < (int)map->height; y++) {
        for (int x = 0; x < (int)map->width; x++) {
            assert_int_equal(decode_map_color(map, x, y, 0), color(x, y));
        }
    }
}

void assert_matches(const char *text, const char *pattern) {
    if (!g_regex_match_simple(pattern, text, G_REGEX_DOTALL, 0)) {
        fail_msg("nothing matches \"%s\" in: %s", pattern, text);
    }
}

void assert_refused(const char *lines, const char *pattern) {
    if (build_lines(lines)) {
        fail_msg("accepted, but should fail with \"%s\": %s", pattern, lines);
    }
    assert_matches(messages, pattern);
}
