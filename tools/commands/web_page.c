#include "tools/commands/web_page.h"

#include <string.h>

#include "common/file.h"
#include "common/output.h"
#include "common/rom_file.h"
#include "tools/bundle.h"
#include "tools/kit.h"

#define TEMPLATE "web/page.html"

static const output_kind page_kind = {
    .name = "a game's web page",
    .own = "<!DOCTYPE html>.{0,200}<meta name=\"generator\" content=\"Tessera\">",
};

bool web_page_claim(const char *path) {
    return g_file_test(kit_path(TEMPLATE), G_FILE_TEST_EXISTS)
               ? output_claim(path, &page_kind)
               : report_error("this Tessera has no web player yet; `make` builds it");
}

static char *title_as_html(const rom_header *header) {
    g_autofree char *title = g_utf8_make_valid(*header->title ? header->title : header->name, -1);
    return g_markup_escape_text(title, -1);
}

static char *roms_as_html(const GPtrArray *bundle) {
    GString *html = g_string_new(NULL);
    for (guint i = 0; i < bundle->len; i++) {
        const bundle_rom *rom = bundle->pdata[i];
        g_autofree char *text = g_base64_encode((const guchar *)rom->bytes->str, rom->bytes->len);
        g_string_append_printf(
            html, "<script class=\"rom\" type=\"application/octet-stream\">%s</script>\n", text);
    }
    return g_string_free(html, false);
}

bool web_page_write(const char *rom, const char *path, bool print_size) {
    g_autoptr(GPtrArray) bundle = bundle_new();
    const bundle_rom *first = bundle_add(bundle, rom, NULL, NULL);
    g_autoptr(GString) html = first ? file_read(kit_path(TEMPLATE), SIZE_MAX) : NULL;
    if (!html) {
        return false;
    }
    g_autofree char *title = title_as_html(rom_header_of(first->bytes));
    if (strcmp(rom_header_of(first->bytes)->name, "launcher") == 0 && !bundle_add_games(bundle)) {
        return false;
    }
    // The ROMs go in first: their text has no @ in it, and a title may.
    g_autofree char *roms = roms_as_html(bundle);
    g_string_replace(html, "@ROMS@", roms, 1);
    g_string_replace(html, "@TITLE@", title, 0);
    if (!output_write(path, &page_kind, html->str, html->len)) {
        return false;
    }
    if (print_size) {
        printf("Web  %zu bytes, in %s\n", html->len, path);
    }
    return true;
}
