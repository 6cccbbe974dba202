#include "tools/builder/seal.h"

#include <glib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "format/rom.h"
#include "tools/builder/digest.h"
#include "tools/kit.h"
#include "tools/text.h"

// The header is left out, so that a ROM may be given another name or title.
static char *digest_of_rom(const char *path) {
    g_autoptr(GMappedFile) rom =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, false, NULL) : NULL;
    if (!rom || g_mapped_file_get_length(rom) < ROM_CODE_OFFSET) {
        return g_strdup("");
    }
    const guchar *bytes = (const guchar *)g_mapped_file_get_contents(rom);
    return g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes + ROM_CODE_OFFSET,
                                       g_mapped_file_get_length(rom) - ROM_CODE_OFFSET);
}

static const char *seal_for(const char *folder) {
    static const char *const names[] = {BUILT_ELF, BUILT_EXECUTABLE, BUILT_MODULE};
    g_autofree char *rom = digest_of_rom(text_path(folder, BUILT_ROM));
    g_autoptr(GString) digests = g_string_append(g_string_new(BUILT_SEAL), rom);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = text_path(folder, names[i]);
        digest_forget(path);
        g_string_append_printf(digests, " %s", digest_of_contents(path));
    }
    return digest_signature(digests->str);
}

bool seal_write(const char *folder) {
    const char *seal = seal_for(folder);
    return file_update(text_path(folder, BUILT_SEAL), seal, strlen(seal));
}

bool seal_holds(const char *folder) {
    const char *path = text_path(folder, BUILT_SEAL);
    g_autofree char *seal = NULL;
    return kit_holds(folder) ||
           (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            g_file_get_contents(path, &seal, NULL, NULL) && strcmp(seal, seal_for(folder)) == 0);
}
