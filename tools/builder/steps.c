#include "tools/builder/steps.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "common/process.h"
#include "tools/builder/digest.h"
#include "tools/builder/hints.h"
#include "tools/builder/stamp.h"
#include "tools/text.h"

build_step *steps_add(step_list *steps, const char *output) {
    APPEND(steps->items, steps->count) = (build_step){0};
    build_step *step = &steps->items[steps->count - 1];
    list_add(&step->outputs, output);
    return step;
}

void step_add_input(build_step *step, const char *path) {
    list_add(&step->command, path);
    list_add(&step->inputs, path);
}

static const char *stamp_of(const build_step *step) {
    return text_printf("%s.stamp", step->outputs.items[0]);
}

static const char *log_of(const build_step *step) {
    return step->log ? step->log : text_printf("%s.log", step->outputs.items[0]);
}

static char *recipe_of(const build_step *step) {
    // The variables that change what a compiler or a linker makes.
    static const char *const variables[] = {"CPATH",           "C_INCLUDE_PATH",
                                            "LIBRARY_PATH",    "COMPILER_PATH",
                                            "GCC_EXEC_PREFIX", "SOURCE_DATE_EPOCH"};
    g_autofree char *program = g_find_program_in_path(step->command.items[0]);
    GString *recipe = g_string_new(digest_of_status(program ? program : ""));
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        g_string_append_printf(recipe, "\n%s", value ? value : "");
    }
    for (size_t i = 0; i < step->command.count; i++) {
        g_string_append_printf(recipe, "\n%s", step->command.items[i]);
    }
    g_string_append_printf(recipe, "\n%s", step->context ? step->context : "");
    return g_string_free(recipe, false);
}

// The assembler also lists the C file's bare name, which it never opens.
static void add_dependency(string_list *files, const char *name) {
    if (strchr(name, '/') || !path_has_extension(name, ".c")) {
        g_autofree char *here = g_get_current_dir();
        g_autofree char *path = path_join(here, name);
        list_add(files, path);
    }
}

// Reads the names after the colon of a make rule, undoing the compiler's escapes.
static void read_depfile(const char *path, string_list *files) {
    buffer rule = {0}, name = {0};
    if (!file_exists(path) || !buffer_read_file(path, SIZE_MAX, &rule)) {
        return;
    }
    const char *colon = strchr(buffer_text(&rule), ':');
    for (const char *at = colon ? colon + 1 : ""; *at; at++) {
        bool escaped =
            (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        bool separates = at[0] == ' ' || at[0] == '\n' || (at[0] == '\\' && at[1] == '\n');
        if (!separates) {
            at += escaped;
            buffer_append(&name, at, 1);
        } else if (name.size) {
            add_dependency(files, buffer_text(&name));
            buffer_free(&name);
        }
    }
    buffer_free(&name);
    buffer_free(&rule);
}

static void delete_all(const string_list *files) {
    for (size_t i = 0; i < files->count; i++) {
        unlink(files->items[i]);
        digest_forget(files->items[i]);
    }
}

static void start(build_step *step) {
    g_autofree char *recipe = recipe_of(step);
    step->fresh = stamp_is_fresh(stamp_of(step), recipe, NULL);
    if (step->fresh) {
        return;
    }
    delete_all(&step->outputs);
    delete_all(&step->depfiles);
    step->started = digest_now();
    step->child = process_start_logged(step->command.items, log_of(step));
}

// A command's messages are printed together, so that those of several never mix. They are kept as
// an output, so that a step that need not run again still gives its warnings.
static void print_log(build_step *step, bool made) {
    const char *path = log_of(step);
    buffer log = {0};
    if (file_exists(path) && buffer_read_file(path, SIZE_MAX, &log)) {
        fputs(buffer_text(&log), stderr);
    }
    if (!made) {
        hints_print(buffer_text(&log));
    }
    list_add(&step->outputs, path);
    buffer_free(&log);
}

// Leaves in `inputs` all that the step read, now or when it last ran.
static bool finish(build_step *step) {
    g_autofree char *recipe = step->child ? recipe_of(step) : NULL;
    bool made = !step->child || process_wait(step->child) == 0;
    if (step->child || step->fresh) {
        print_log(step, made);
    }
    for (size_t i = 0; i < step->depfiles.count; i++) {
        read_depfile(step->depfiles.items[i], &step->inputs);
        list_add(&step->outputs, step->depfiles.items[i]);
    }
    stamp_facts facts = {
        .recipe = recipe, .read = &step->inputs, .made = &step->outputs, .started = step->started};
    return made && (!step->child || stamp_write(stamp_of(step), &facts));
}

bool steps_run(step_list *steps, string_list *inputs) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN), running = 0;
    bool made = true;
    for (size_t done = 0, next = 0; done < steps->count; done++) {
        for (; made && next < steps->count && (running < cores || next == done); next++) {
            start(&steps->items[next]);
            running += steps->items[next].child != 0;
        }
        build_step *step = &steps->items[done];
        made = finish(step) && made;
        running -= step->child != 0;
        if (inputs) {
            list_add_all(inputs, (const char *const *)step->inputs.items);
        }
        list_free(&step->command);
        list_free(&step->inputs);
        list_free(&step->outputs);
        list_free(&step->depfiles);
    }
    free(steps->items);
    *steps = (step_list){0};
    return made;
}
