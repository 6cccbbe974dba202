#include "tools/builder/steps.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"
#include "tools/builder/digest.h"
#include "tools/builder/hints.h"
#include "tools/builder/stamp.h"
#include "tools/child.h"

typedef struct {
    build_step step; // first, so that a pointer to it leads back here
    char *log, *stamp;

    // From when it is started.
    char *recipe;
    GStrv outputs, depfiles;
    GPid child; // 0 if it was fresh
    int64_t started;
} task;

build_step *steps_add(GQueue *steps, const char *output, const char *log) {
    task *t = g_new0(task, 1);
    t->step = (build_step){.output = g_strdup(output),
                           .command = g_strv_builder_new(),
                           .inputs = g_strv_builder_new(),
                           .outputs = g_strv_builder_new(),
                           .depfiles = g_strv_builder_new()};
    t->log = log ? g_strdup(log) : g_strconcat(output, ".log", NULL);
    t->stamp = g_strconcat(output, ".stamp", NULL);
    g_strv_builder_add(t->step.outputs, output);
    g_queue_push_tail(steps, t);
    return &t->step;
}

static void free_task(void *item) {
    task *t = item;
    g_free((char *)t->step.output);
    g_strv_builder_unref(t->step.command);
    g_strv_builder_unref(t->step.inputs);
    g_strv_builder_unref(t->step.outputs);
    g_strv_builder_unref(t->step.depfiles);
    g_free(t->log);
    g_free(t->stamp);
    g_free(t->recipe);
    g_strfreev(t->outputs);
    g_strfreev(t->depfiles);
    g_free(t);
}

void steps_drop(GQueue *steps) {
    g_queue_clear_full(steps, free_task);
}

void step_add_word(build_step *step, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(step->command, word);
}

void step_add_input(build_step *step, const char *path) {
    g_strv_builder_add(step->command, path);
    g_strv_builder_add(step->inputs, path);
}

static char *recipe_of(char **command, const char *context) {
    // The variables that change what a compiler or a linker makes.
    static const char *const variables[] = {"CPATH",           "C_INCLUDE_PATH",
                                            "LIBRARY_PATH",    "COMPILER_PATH",
                                            "GCC_EXEC_PREFIX", "SOURCE_DATE_EPOCH"};
    g_autofree char *program = g_find_program_in_path(command[0]);
    GString *recipe = g_string_new(digest_of_status(program ? program : ""));
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *value = g_getenv(variables[i]);
        g_string_append_printf(recipe, "\n%s", value ? value : "");
    }
    g_autofree char *words = g_strjoinv("\n", command);
    g_string_append_printf(recipe, "\n%s\n%s", words, context ? context : "");
    return g_string_free(recipe, false);
}

// The assembler also lists the C file's bare name, which it never opens.
static void add_dependency(GStrvBuilder *files, const char *name) {
    if (strchr(name, '/') || !path_has_extension(name, ".c")) {
        g_autofree char *here = g_get_current_dir();
        g_autofree char *path = path_join(here, name);
        g_strv_builder_add(files, path);
    }
}

// Reads the names after the colon of a make rule, undoing the compiler's escapes.
static void read_depfile(const char *path, GStrvBuilder *files) {
    g_autoptr(GString) rule = file_peek(path, SIZE_MAX);
    g_autoptr(GString) name = g_string_new(NULL);
    const char *colon = rule ? strchr(rule->str, ':') : NULL;
    for (const char *at = colon ? colon + 1 : ""; *at; at++) {
        bool escaped =
            (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        bool separates = at[0] == ' ' || at[0] == '\n' || (at[0] == '\\' && at[1] == '\n');
        if (!separates) {
            at += escaped;
            g_string_append_c(name, *at);
        } else if (name->len > 0) {
            add_dependency(files, name->str);
            g_string_truncate(name, 0);
        }
    }
}

static void delete_all(char **files) {
    for (; *files; files++) {
        unlink(*files);
        digest_forget(*files);
    }
}

static GPid start_logged(char **command, const char *path) {
    int log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (log < 0) {
        report_error("%s: cannot write it: %s", path, g_strerror(errno));
        return CHILD_NOT_STARTED;
    }
    GPid child = child_start(command, log);
    close(log);
    return child;
}

// The log is an output, so that a step that need not run again still gives its warnings.
static void start(task *t) {
    g_auto(GStrv) command = g_strv_builder_end(t->step.command);
    t->recipe = recipe_of(command, t->step.context);
    t->depfiles = g_strv_builder_end(t->step.depfiles);
    g_strv_builder_addv(t->step.outputs, (const char **)t->depfiles);
    g_strv_builder_add(t->step.outputs, t->log);
    t->outputs = g_strv_builder_end(t->step.outputs);
    if (!stamp_is_fresh(t->stamp, t->recipe)) {
        delete_all(t->outputs);
        t->started = digest_now();
        t->child = start_logged(command, t->log);
    }
}

// A command's messages are printed together, so that those of several never mix.
static void print_log(const task *t, bool made) {
    g_autoptr(GString) log = file_peek(t->log, SIZE_MAX);
    if (log) {
        fputs(log->str, stderr);
    }
    if (log && !made) {
        hints_print(log->str);
    }
}

// Adds to `inputs` all that the step read, now or when it last ran.
static bool finish(task *t, GStrvBuilder *inputs) {
    bool made = !t->child || child_wait(t->child) == 0;
    print_log(t, made);
    for (char **depfile = t->depfiles; *depfile; depfile++) {
        read_depfile(*depfile, t->step.inputs);
    }
    g_auto(GStrv) read = g_strv_builder_end(t->step.inputs);
    if (inputs) {
        g_strv_builder_addv(inputs, (const char **)read);
    }
    stamp_facts facts = {
        .recipe = t->recipe, .read = read, .made = t->outputs, .started = t->started};
    return made && (!t->child || stamp_write(t->stamp, &facts));
}

// After a failure, those that have started are seen to their end, and no others start.
bool steps_run(GQueue *steps, GStrvBuilder *inputs) {
    guint cores = g_get_num_processors(), running = 0;
    bool made = true;
    for (const GList *done = steps->head, *next = done; done && (made || done != next);
         done = done->next) {
        for (; made && next && (running < cores || next == done); next = next->next) {
            task *starting = next->data;
            start(starting);
            running += starting->child != 0;
        }
        task *t = done->data;
        made = finish(t, inputs) && made;
        running -= t->child != 0;
    }
    steps_drop(steps);
    return made;
}
