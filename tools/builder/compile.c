#include "tools/builder/compile.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "format/asset.h"
#include "tools/kit.h"
#include "tools/builder/saved_sizes.h"
#include "tools/builder/sources.h"
#include "tools/builder/steps.h"
#include "tools/text.h"

// Each names its folder in the kit and in a build, and its settings in the toolchain file.
static const char CONSOLE[] = "console", NATIVE[] = "native";

// The hash keeps apart files of one name from different folders.
static const char *object_of(const compile_request *request, const char *target,
                             const char *source) {
    return text_printf("%s/%s/%s-%08x.o", request->into, target, text_keep(path_stem(source)),
                       asset_hash(source));
}

static void add_users_flags(build_step *step, const char *target) {
    const char *text = getenv("TESSERA_CFLAGS");
    string_list flags = {0};
    list_split(&flags, text ? text : "", " \t");
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i];
        // On the console, whatever a sanitizer found would be taken for a division by zero.
        if (target == NATIVE || !g_str_has_prefix(flag, "-fsanitize")) {
            list_add(&step->command, flag);
        }
        // It may name a file, such as a library, or more flags as @FILE.
        if (flag[0] != '-') {
            list_add(&step->inputs, text_keep(path_absolute(flag + (flag[0] == '@'))));
        }
    }
    list_free(&flags);
}

static bool begin_command(build_step *step, const char *target, const char *setting) {
    bool begun = (target == CONSOLE ? kit_riscv_tool("gcc", &step->command)
                                    : kit_setting("native-cc", &step->command)) &&
                 kit_setting(setting, &step->command);
    add_users_flags(step, target);
    return begun;
}

// The kit's own games get installed, so nothing in them may depend on where they were built.
static bool is_bundled(const compile_request *request) {
    return kit_holds(request->into);
}

// How the compiler is to name a file. Its checks keep such names in the program.
static const char *shown(const compile_request *request, const char *path) {
    const char *here = text_path(text_keep(path_absolute(".")), "");
    return is_bundled(request) && g_str_has_prefix(path, here) ? path + strlen(here) : path;
}

static void add_includes(string_list *command, const compile_request *request, const char *target) {
    const char *folders[] = {request->into, request->folder,
                             text_path(request->folder, SOURCES_FOLDER), kit_path("include")};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        LIST_ADD(command, "-I", shown(request, folders[i]));
    }
    if (target == CONSOLE) {
        LIST_ADD(command, "-isystem", kit_path("console/include"));
    }
}

bool compile_editor_command(const compile_request *request, const char *source,
                            string_list *command) {
    bool known = kit_setting("editor", command);
    add_includes(command, request, CONSOLE);
    LIST_ADD(command, "-c", source);
    return known;
}

// Without folders in __FILE__, a ROM is the same wherever the game is kept. Later flags win.
static void hide_folders(string_list *command, const compile_request *request, const char *source) {
    const char *folders[] = {kit_path("include"), request->folder, text_keep(path_folder(source))};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        list_printf(command, "-fmacro-prefix-map=%s/=", shown(request, folders[i]));
    }
    if (is_bundled(request)) {
        list_printf(command, "-fdebug-prefix-map=%s=.", text_keep(path_absolute(".")));
        list_printf(command, "-fdebug-prefix-map=%s=lib/tessera/", kit_path(""));
    }
}

// The compiler lists the headers that it reads, and the console's assembler the files that .incbin
// names. Other assemblers cannot, so a native object is made again whenever the console's is.
static void track_inputs(build_step *step, const compile_request *request, const char *target,
                         const char *source) {
    const char *object = step->outputs.items[0];
    list_printf(&step->depfiles, "%s.d", object);
    LIST_ADD(&step->command, "-MD", "-MT", "object", "-MF", step->depfiles.items[0]);
    if (target == CONSOLE) {
        list_printf(&step->depfiles, "%s.as.d", object);
        LIST_ADD(&step->command, "-pipe", "-Xassembler", "--MD", "-Xassembler",
                 step->depfiles.items[1]);
    } else {
        list_add(&step->inputs, object_of(request, CONSOLE, source));
    }
    step->context = request->headers;
}

static bool add_compiles(step_list *steps, const compile_request *request, const char *target) {
    bool added = folder_make(text_path(request->into, target));
    for (size_t i = 0; i < request->sources.count && added; i++) {
        const char *source = request->sources.items[i];
        build_step *step = steps_add(steps, object_of(request, target, source));
        added = begin_command(step, target, text_printf("%s-compile", target));
        add_includes(&step->command, request, target);
        hide_folders(&step->command, request, source);
        track_inputs(step, request, target, source);
        // The compiler would take GAME.C for C++.
        LIST_ADD(&step->command, "-o", step->outputs.items[0], "-c", "-x",
                 path_has_extension(source, ".c") ? "c" : "none");
        list_add(&step->command, shown(request, source));
        list_add(&step->inputs, source);
    }
    return added;
}

static const char *listing_of(const compile_request *request, const char *target,
                              const char *source) {
    return text_printf("%s.saves.s", object_of(request, target, source));
}

// Each file that saves is compiled twice more, to the listings that tools/saved_sizes.h describes.
static bool add_listings(step_list *steps, const compile_request *request, const char *target) {
    bool added = true;
    for (size_t i = 0; i < request->sources.count && added; i++) {
        const char *source = request->sources.items[i];
        const char *object = object_of(request, CONSOLE, source);
        if (!path_has_extension(source, ".c") || !saved_sizes_apply(object)) {
            continue;
        }
        build_step *step = steps_add(steps, listing_of(request, target, source));
        added = begin_command(step, target, text_printf("%s-compile", target));
        add_includes(&step->command, request, target);
        LIST_ADD(&step->command, "-O2", "-g0", "-w", "-S", "-o", step->outputs.items[0],
                 "-include");
        step_add_input(step, kit_path(SAVED_SIZES_HEADER));
        LIST_ADD(&step->command, "-x", "c", source);
        LIST_ADD(&step->inputs, object, object_of(request, NATIVE, source));
    }
    return added;
}

static void compare_listings(const compile_request *request) {
    for (size_t i = 0; i < request->sources.count; i++) {
        const char *source = request->sources.items[i];
        if (saved_sizes_apply(object_of(request, CONSOLE, source))) {
            saved_sizes_compare(source, listing_of(request, CONSOLE, source),
                                listing_of(request, NATIVE, source));
        }
    }
}

// Starts a link of the game's objects, the engine and the C library.
static bool begin_link(build_step *step, const compile_request *request, const char *target,
                       const char *setting) {
    bool begun = begin_command(step, target, setting);
    for (size_t i = 0; i < request->sources.count; i++) {
        step_add_input(step, object_of(request, target, request->sources.items[i]));
    }
    step_add_input(step, kit_path(text_printf("%s/engine.o", target)));
    step_add_input(step, kit_path(text_printf("%s/c-library.a", target)));
    return begun;
}

static bool link_console(const compile_request *request, linked_code *code, string_list *inputs) {
    build_step common = {0};
    bool linked = begin_link(&common, request, CONSOLE, "console-link");
    // The kit has a libgcc only if the compiler has none.
    LIST_ADD(&common.command, "-L", kit_path(CONSOLE), "-lgcc");
    if (request->stack) {
        list_printf(&common.command, "-Wl,--defsym=__stack_size=%u", request->stack);
    }
    link_request link = {.game = request->folder,
                         .into = text_path(request->into, CONSOLE),
                         .command = &common.command,
                         .inputs = &common.inputs,
                         .heap = request->heap,
                         .cache = request->cache};
    linked = linked && link_game(&link, code);
    list_add_all(inputs, (const char *const *)common.inputs.items);
    list_free(&common.command);
    list_free(&common.inputs);
    return linked;
}

static bool add_native_links(step_list *steps, const compile_request *request) {
    const char *module = text_path(request->into, BUILT_MODULE);
    build_step *step = steps_add(steps, module);
    step->log = text_printf("%s/%s/module.log", request->into, NATIVE);
    bool added = begin_link(step, request, NATIVE, "native-module");
    LIST_ADD(&step->command, "-o", module);

    const char *executable = text_path(request->into, BUILT_EXECUTABLE),
               *library = kit_path(NATIVE);
    step = steps_add(steps, executable);
    step->log = text_printf("%s/%s/executable.log", request->into, NATIVE);
    added = added && begin_link(step, request, NATIVE, "native-link");
    LIST_ADD(&step->command, "-o", executable, "-L", library, "-ltessera-native", "-lm");
    if (is_bundled(request)) {
        return added && kit_setting("native-bundled", &step->command);
    }
    LIST_ADD(&step->command, "-Xlinker", "-rpath", "-Xlinker", library);
    return added;
}

// `added` says whether the steps could be listed at all.
static bool run_steps(bool added, step_list *steps, const compile_request *request,
                      string_list *inputs) {
    return (added && steps_run(steps, inputs)) ||
           report_error("%s: the game does not build; see above", request->folder);
}

// One machine after the other, so that a mistake in the game is reported once.
bool compile_game(const compile_request *request, linked_code *code, string_list *inputs) {
    // Where ccache stands in for the compiler, it overlooks a new header that hides another.
    setenv("CCACHE_DISABLE", "1", true);
    step_list steps = {0};
    if (!run_steps(add_compiles(&steps, request, CONSOLE), &steps, request, inputs) ||
        !link_console(request, code, inputs)) {
        return false;
    }
    if (!request->native) {
        return true;
    }
    bool made =
        run_steps(add_compiles(&steps, request, NATIVE), &steps, request, inputs) &&
        run_steps(add_native_links(&steps, request) && add_listings(&steps, request, CONSOLE) &&
                      add_listings(&steps, request, NATIVE),
                  &steps, request, inputs);
    if (made) {
        compare_listings(request);
    }
    return made;
}
