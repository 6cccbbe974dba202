#include "tools/builder/compile.h"

#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "format/asset.h"
#include "tools/builder/saved_sizes.h"
#include "tools/builder/sources.h"
#include "tools/builder/steps.h"
#include "tools/kit.h"

// What the game is compiled for.
typedef struct {
    const char *folder;  // in the kit and in a build
    const char *setting; // in the toolchain file
    const char *engine, *library;
} target;

static const target CONSOLE = {"console", "console-compile", "console/engine.o",
                               "console/c-library.a"};
static const target NATIVE = {"native", "native-compile", "native/engine.o", "native/c-library.a"};

// A file that is made from a source. The hash keeps apart sources of one name.
static char *product_of(const compile_request *request, const target *machine, const char *source,
                        const char *extension) {
    g_autofree char *stem = path_stem(source);
    return g_strdup_printf("%s/%s/%s-%08x%s", request->into, machine->folder, stem,
                           asset_hash(source), extension);
}

static void add_users_flags(build_step *step, const target *machine) {
    const char *text = g_getenv("TESSERA_CFLAGS");
    g_auto(GStrv) flags = g_strsplit_set(text ? text : "", " \t", 0);
    for (char **each = flags; *each; each++) {
        const char *flag = *each;
        // On the console, whatever a sanitizer found would be taken for a division by zero.
        if (!*flag || (machine == &CONSOLE && g_str_has_prefix(flag, "-fsanitize"))) {
            continue;
        }
        g_strv_builder_add(step->command, flag);
        // It may name a file, such as a library, or more flags as @FILE.
        if (flag[0] != '-') {
            g_autofree char *file = path_absolute(flag + (flag[0] == '@'));
            g_strv_builder_add(step->inputs, file);
        }
    }
}

static bool begin_command(build_step *step, const target *machine, const char *setting) {
    bool begun = (machine == &CONSOLE ? kit_riscv_tool("gcc", step->command)
                                      : kit_setting("native-cc", step->command)) &&
                 kit_setting(setting, step->command);
    add_users_flags(step, machine);
    return begun;
}

// The kit's own games get installed, so nothing in them may depend on where they were built.
static bool is_bundled(const compile_request *request) {
    return kit_holds(request->into);
}

// How the compiler is to name a file. Its checks keep such names in the program.
static const char *shown(const compile_request *request, const char *path) {
    g_autofree char *here = path_absolute(".");
    const char *relative = path_within(path, here);
    return relative && is_bundled(request) ? relative : path;
}

static void add_includes(GStrvBuilder *command, const compile_request *request,
                         const target *machine) {
    g_autofree char *sources = path_join(request->folder, SOURCES_FOLDER);
    const char *folders[] = {request->into, request->folder, sources, kit_path("include")};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_strv_builder_add_many(command, "-I", shown(request, folders[i]), NULL);
    }
    if (machine == &CONSOLE) {
        g_strv_builder_add_many(command, "-isystem", kit_path("console/include"), NULL);
    }
}

GStrv compile_editor_command(const compile_request *request, const char *source) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    if (!kit_setting("editor", command)) {
        return NULL;
    }
    add_includes(command, request, &CONSOLE);
    g_strv_builder_add_many(command, "-c", source, NULL);
    return g_strv_builder_end(command);
}

// Without folders in __FILE__, a ROM is the same wherever the game is kept. Later flags win.
static void hide_folders(build_step *step, const compile_request *request, const char *source) {
    g_autofree char *beside = g_path_get_dirname(source);
    const char *folders[] = {kit_path("include"), request->folder, beside};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        step_add_word(step, "-fmacro-prefix-map=%s/=", shown(request, folders[i]));
    }
    if (is_bundled(request)) {
        g_autofree char *here = path_absolute(".");
        step_add_word(step, "-fdebug-prefix-map=%s=.", here);
        step_add_word(step, "-fdebug-prefix-map=%s/=lib/tessera/", kit_path("."));
    }
}

// The compiler lists the headers that it reads, and the console's assembler the files that .incbin
// names. Other assemblers cannot, so a native object is made again whenever the console's is.
static void track_inputs(build_step *step, const compile_request *request, const target *machine,
                         const char *source) {
    g_autofree char *compilers = product_of(request, machine, source, ".o.d");
    g_strv_builder_add(step->depfiles, compilers);
    g_strv_builder_add_many(step->command, "-MD", "-MT", "object", "-MF", compilers, NULL);
    if (machine == &CONSOLE) {
        g_autofree char *assemblers = product_of(request, machine, source, ".o.as.d");
        g_strv_builder_add(step->depfiles, assemblers);
        g_strv_builder_add_many(step->command, "-pipe", "-Xassembler", "--MD", "-Xassembler",
                                assemblers, NULL);
    } else {
        g_autofree char *consoles = product_of(request, &CONSOLE, source, ".o");
        g_strv_builder_add(step->inputs, consoles);
    }
    g_strv_builder_add(step->inputs, source);
    step->context = request->headers;
}

static bool add_compiles(GQueue *steps, const compile_request *request, const target *machine) {
    g_autofree char *folder = path_join(request->into, machine->folder);
    bool added = folder_make(folder);
    for (char **source = request->sources; *source && added; source++) {
        g_autofree char *object = product_of(request, machine, *source, ".o");
        build_step *step = steps_add(steps, object, NULL);
        added = begin_command(step, machine, machine->setting);
        add_includes(step->command, request, machine);
        hide_folders(step, request, *source);
        track_inputs(step, request, machine, *source);
        // The compiler would take GAME.C for C++.
        g_strv_builder_add_many(step->command, "-o", object, "-c", "-x",
                                path_has_extension(*source, ".c") ? "c" : "none",
                                shown(request, *source), NULL);
    }
    return added;
}

// ---- Files that save are compiled twice more, to the listings that saved_sizes.h describes.

#define LISTING ".o.saves.s"

static GStrv list_savers(const compile_request *request) {
    g_autoptr(GStrvBuilder) savers = g_strv_builder_new();
    for (char **source = request->sources; *source; source++) {
        g_autofree char *object = product_of(request, &CONSOLE, *source, ".o");
        if (path_has_extension(*source, ".c") && saved_sizes_apply(object)) {
            g_strv_builder_add(savers, *source);
        }
    }
    return g_strv_builder_end(savers);
}

static bool add_listings(GQueue *steps, const compile_request *request, const target *machine,
                         char **savers) {
    bool added = true;
    for (char **source = savers; *source && added; source++) {
        g_autofree char *listing = product_of(request, machine, *source, LISTING);
        g_autofree char *consoles = product_of(request, &CONSOLE, *source, ".o");
        g_autofree char *natives = product_of(request, &NATIVE, *source, ".o");
        build_step *step = steps_add(steps, listing, NULL);
        added = begin_command(step, machine, machine->setting);
        add_includes(step->command, request, machine);
        g_strv_builder_add_many(step->command, "-O2", "-g0", "-w", "-S", "-o", listing, "-include",
                                NULL);
        step_add_input(step, kit_path(SAVED_SIZES_HEADER));
        g_strv_builder_add_many(step->command, "-x", "c", *source, NULL);
        g_strv_builder_add_many(step->inputs, consoles, natives, NULL);
    }
    return added;
}

static void compare_listings(const compile_request *request, char **savers) {
    for (char **source = savers; *source; source++) {
        g_autofree char *consoles = product_of(request, &CONSOLE, *source, LISTING);
        g_autofree char *natives = product_of(request, &NATIVE, *source, LISTING);
        saved_sizes_compare(*source, consoles, natives);
    }
}

// ---- Linking

// Starts a link of the game's objects, the engine and the C library.
static bool begin_link(build_step *step, const compile_request *request, const target *machine,
                       const char *setting) {
    bool begun = begin_command(step, machine, setting);
    for (char **source = request->sources; *source; source++) {
        g_autofree char *object = product_of(request, machine, *source, ".o");
        step_add_input(step, object);
    }
    step_add_input(step, kit_path(machine->engine));
    step_add_input(step, kit_path(machine->library));
    return begun;
}

static bool link_console(const compile_request *request, linked_code *code, GStrvBuilder *inputs) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    build_step shared = {.command = words, .inputs = files}; // what every link has
    bool begun = begin_link(&shared, request, &CONSOLE, "console-link");
    // The kit has a libgcc only if the compiler has none.
    g_strv_builder_add_many(words, "-L", kit_path(CONSOLE.folder), "-lgcc", NULL);
    if (request->stack) {
        step_add_word(&shared, "-Wl,--defsym=__stack_size=%u", request->stack);
    }
    g_auto(GStrv) command = g_strv_builder_end(words);
    g_auto(GStrv) read = g_strv_builder_end(files);
    g_autofree char *into = path_join(request->into, CONSOLE.folder);
    g_strv_builder_addv(inputs, (const char **)read);
    link_request link = {request->folder, into, command, read, request->heap};
    return begun && link_game(&link, code);
}

// Null after saying why it cannot be added.
static build_step *add_native_link(GQueue *steps, const compile_request *request, const char *name,
                                   const char *setting) {
    g_autofree char *output = path_join(request->into, name);
    g_autofree char *log = g_strdup_printf("%s/%s/%s.log", request->into, NATIVE.folder, name);
    build_step *step = steps_add(steps, output, log);
    bool begun = begin_link(step, request, &NATIVE, setting);
    g_strv_builder_add_many(step->command, "-o", output, NULL);
    return begun ? step : NULL;
}

static bool add_native_links(GQueue *steps, const compile_request *request) {
    if (!add_native_link(steps, request, BUILT_MODULE, "native-module")) {
        return false;
    }
    build_step *step = add_native_link(steps, request, BUILT_EXECUTABLE, "native-link");
    if (!step) {
        return false;
    }
    const char *library = kit_path(NATIVE.folder);
    g_strv_builder_add_many(step->command, "-L", library, "-ltessera-native", "-lm", NULL);
    if (is_bundled(request)) {
        return kit_setting("native-bundled", step->command);
    }
    g_strv_builder_add_many(step->command, "-Xlinker", "-rpath", "-Xlinker", library, NULL);
    return true;
}

// ---- The whole

// `added` says whether the steps could be listed at all.
static bool run_steps(bool added, GQueue *steps, const compile_request *request,
                      GStrvBuilder *inputs) {
    if (!added) {
        steps_drop(steps);
    }
    return (added && steps_run(steps, inputs)) ||
           report_error("%s: the game does not build; see above", request->folder);
}

static bool compile_for(const target *machine, const compile_request *request,
                        GStrvBuilder *inputs) {
    GQueue steps = G_QUEUE_INIT;
    return run_steps(add_compiles(&steps, request, machine), &steps, request, inputs);
}

static bool link_native(const compile_request *request, GStrvBuilder *inputs) {
    GQueue steps = G_QUEUE_INIT;
    g_auto(GStrv) savers = list_savers(request);
    bool added = add_native_links(&steps, request) &&
                 add_listings(&steps, request, &CONSOLE, savers) &&
                 add_listings(&steps, request, &NATIVE, savers);
    if (!run_steps(added, &steps, request, inputs)) {
        return false;
    }
    compare_listings(request, savers);
    return true;
}

// One machine after the other, so that a mistake in the game is reported once.
bool compile_game(const compile_request *request, linked_code *code, GStrvBuilder *inputs) {
    // Where ccache stands in for the compiler, it overlooks a new header that hides another.
    g_setenv("CCACHE_DISABLE", "1", true);
    return compile_for(&CONSOLE, request, inputs) && link_console(request, code, inputs) &&
           (!request->native ||
            (compile_for(&NATIVE, request, inputs) && link_native(request, inputs)));
}
