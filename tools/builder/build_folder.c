#include "tools/builder/build_folder.h"

#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "tools/kit.h"

static const char *const OWN_NAMES[] = {BUILT_ROM,    BUILT_ELF,    BUILT_EXECUTABLE, BUILT_MODULE,
                                        BUILT_HEADER, BUILT_INPUTS, BUILT_SEAL,       BUILT_LOCK,
                                        "assets",     "console",    "native",         NULL};

// A folder that came from elsewhere may have a link in place of an output, through which a build
// would write somewhere else, or a pipe, on which it would wait for ever.
static void delete_oddities(const char *path, bool inside_too) {
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        return;
    }
    if (!S_ISDIR(status.st_mode)) {
        unlink(path);
    } else if (inside_too) {
        g_auto(GStrv) entries = folder_list(path, "");
        for (char **entry = entries; *entry; entry++) {
            delete_oddities(*entry, false);
        }
    }
}

// Among the sources, the build's assets.h would be read in place of any later build's.
static bool is_apart(const char *into, const char *game) {
    g_autofree char *one = path_absolute(into);
    g_autofree char *other = path_absolute(game);
    return strcmp(one, other) != 0 ||
           report_error("%s: this is the game's own folder; give --into another, such as %s/build",
                        into, game);
}

int build_folder_take(const char *into, const char *game) {
    if (!is_apart(into, game) || !output_claim_folder(into, OWN_NAMES)) {
        return -1;
    }
    for (const char *const *name = OWN_NAMES; *name; name++) {
        g_autofree char *path = path_join(into, *name);
        delete_oddities(path, true);
    }
    g_autofree char *path = path_join(into, BUILT_LOCK);
    int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        report_error("%s: cannot write here; name another folder with --into", into);
    } else if (lockf(lock, F_LOCK, 0) != 0) {
        report_warning("%s: cannot lock this folder, so run one build in it at a time", into);
    }
    return lock;
}
