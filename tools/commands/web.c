#include "tools/commands/web.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/output.h"
#include "tools/builder/build.h"
#include "tools/commands/commands.h"
#include "tools/bundle.h"
#include "tools/kit.h"
#include "tools/rom_file.h"

#define TEMPLATE "web/page.html"

static const output_kind page_kind = {
    .name = "a game's web page",
    .own = "(?s)<!DOCTYPE html>.{0,200}<meta name=\"generator\" content=\"Tessera\">",
};

static char *title_as_html(const rom_header *header) {
    g_autofree char *title = g_utf8_make_valid(*header->title ? header->title : header->name, -1);
    return g_markup_escape_text(title, -1);
}

static char *roms_as_html(const flash_image *image) {
    GString *html = g_string_new(NULL);
    for (size_t i = 0; i < image->count; i++) {
        const buffer *rom = &image->roms[i].bytes;
        g_autofree char *text = g_base64_encode(rom->data, rom->size);
        g_string_append(html, "<script class=\"rom\" type=\"application/octet-stream\">");
        g_string_append(html, text);
        g_string_append(html, "</script>\n");
    }
    return g_string_free(html, false);
}

// The ROMs go in first: their text has no @ in it, and a title may.
static bool write_page(const flash_image *image, const arguments *given) {
    buffer template = {0};
    if (!buffer_read_file(kit_path(TEMPLATE), SIZE_MAX, &template)) {
        return false;
    }
    g_autoptr(GString) html = g_string_new(buffer_text(&template));
    buffer_free(&template);
    g_autofree char *roms = roms_as_html(image);
    g_autofree char *title = title_as_html(rom_header_of(&image->roms[0].bytes));
    g_string_replace(html, "@ROMS@", roms, 1);
    g_string_replace(html, "@TITLE@", title, 0);
    if (!output_write(given->web, &page_kind, html->str, html->len)) {
        return false;
    }
    if (!given->quiet && !output_is_stdout(given->web) && !output_is_stdout(given->output)) {
        printf("Web  %zu bytes, in %s\n", html->len, given->web);
    }
    return true;
}

static bool make_page(const char *rom, const arguments *given) {
    flash_image image = {0};
    const image_rom *first = image_add(&image, rom, NULL);
    bool launcher = first && strcmp(rom_header_of(&first->bytes)->name, "launcher") == 0;
    bool written = first && (!launcher || image_add_games(&image)) && write_page(&image, given);
    image_free(&image);
    return written;
}

static int page_from_rom(const arguments *given) {
    if (given->output || given->into || given->export || given->native) {
        report_error("-o, --into, --export and --native need a game's folder, not a ROM");
        return EXIT_USAGE;
    }
    const char *rom = given->operands.items[0];
    return output_spare(rom) && make_page(rom, given) ? EXIT_SUCCESS : EXIT_REFUSED;
}

static int page_from_folder(const arguments *given) {
    arguments build = *given;
    if (output_is_stdout(given->web)) {
        build.quiet = "--quiet";
    }
    int status = command_build(&build);
    if (status != EXIT_SUCCESS) {
        return status;
    }
    build_request request = {.folder = given->operands.items[0], .into = given->into};
    g_autofree char *rom = g_build_filename(build_folder(&request), BUILT_ROM, NULL);
    return make_page(rom, given) ? EXIT_SUCCESS : EXIT_REFUSED;
}

int web_build(const arguments *given) {
    if (!file_exists(kit_path(TEMPLATE))) {
        report_error("this Tessera has no web player yet; `make` builds it");
        return EXIT_REFUSED;
    }
    if (!output_claim(given->web, &page_kind)) {
        return EXIT_REFUSED;
    }
    const char *game = given->operands.items[0];
    return file_exists(game) && !file_is_folder(game) ? page_from_rom(given)
                                                      : page_from_folder(given);
}
