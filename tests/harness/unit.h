// What every test program in C starts from: cmocka, after the headers that it needs.
#ifndef TESSERA_TESTS_HARNESS_UNIT_H
#define TESSERA_TESTS_HARNESS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#define TEST(name) static void name(G_GNUC_UNUSED void **state)

// The path of a file in the build folder. It lasts as long as the program.
static inline const char *built_path(const char *folder, const char *name) {
    const char *build = g_getenv("BUILD");
    g_autofree char *path = g_build_filename(build ? build : "build", folder, name, NULL);
    return g_intern_string(path);
}

#endif
