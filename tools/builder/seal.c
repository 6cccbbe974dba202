#include "tools/builder/seal.h"

#include <glib.h>
#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "format/rom.h"
#include "tools/builder/digest.h"
#include "tools/kit.h"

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

static char *seal_for(const char *folder) {
    static const char *const names[] = {BUILT_ELF, BUILT_EXECUTABLE, BUILT_MODULE};
    g_autofree char *rom = path_join(folder, BUILT_ROM);
    g_autofree char *digest = digest_of_rom(rom);
    g_autoptr(GString) digests = g_string_append(g_string_new(BUILT_SEAL), digest);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_join(folder, names[i]);
        digest_forget(path);
        g_string_append_printf(digests, " %s", digest_of_contents(path));
    }
    return digest_signature(digests->str);
}

bool seal_write(const char *folder) {
    g_autofree char *path = path_join(folder, BUILT_SEAL);
    g_autofree char *seal = seal_for(folder);
    return file_update(path, seal, strlen(seal));
}

bool seal_holds(const char *folder) {
    if (kit_holds(folder)) {
        return true;
    }
    g_autofree char *path = path_join(folder, BUILT_SEAL);
    g_autofree char *seal = seal_for(folder);
    return file_holds(path, seal, strlen(seal));
}
