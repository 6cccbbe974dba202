#include "tools/builder/inputs.h"

#include "common/output.h"
#include "common/path.h"
#include "tools/builder/stamp.h"
#include "tools/kit.h"

bool inputs_write(const char *built, GStrv paths, int64_t started) {
    g_autoptr(GStrvBuilder) others = g_strv_builder_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **path = paths; *path; path++) {
        if (g_path_is_absolute(*path) && !path_within(*path, built) &&
            g_hash_table_add(listed, *path)) {
            g_strv_builder_add(others, *path);
        }
    }
    g_auto(GStrv) watched = g_strv_builder_end(others);
    g_autofree char *stamp = path_join(built, BUILT_INPUTS);
    stamp_facts facts = {.recipe = BUILT_INPUTS, .watched = watched, .started = started};
    return stamp_write(stamp, &facts);
}

static GStrv list(const char *built) {
    g_autofree char *stamp = path_join(built, BUILT_INPUTS);
    return stamp_files(stamp, BUILT_INPUTS);
}

bool inputs_are_known(const char *built) {
    g_auto(GStrv) paths = list(built);
    return paths[0] != NULL;
}

bool inputs_are_unchanged(const char *built) {
    g_autofree char *stamp = path_join(built, BUILT_INPUTS);
    return stamp_is_fresh(stamp, BUILT_INPUTS);
}

bool inputs_spare(const char *built) {
    g_auto(GStrv) paths = list(built);
    bool spared = true;
    for (char **path = paths; *path; path++) {
        spared &= output_spare(*path);
    }
    return spared;
}
