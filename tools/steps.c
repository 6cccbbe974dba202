#include "tools/steps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/process.h"
#include "tools/hints.h"
#include "tools/stamp.h"
#include "tools/text.h"

build_step *steps_add(step_list *steps, const char *output) {
    APPEND(steps->items, steps->count) = (build_step){.output = output};
    return &steps->items[steps->count - 1];
}

void step_add_input(build_step *step, const char *path) {
    list_add(&step->command, path);
    list_add(&step->inputs, path);
}

static const char *stamp_of(const build_step *step) {
    return text_printf("%s.stamp", step->output);
}

static const char *log_of(const build_step *step) {
    return text_printf("%s.log", step->output);
}

static const char *recipe_of(const build_step *step) {
    buffer recipe = {0};
    for (size_t i = 0; i < step->command.count; i++)
        buffer_printf(&recipe, "%s ", step->command.items[i]);
    return text_keep((char *)recipe.data);
}

// Reads the names after the colon of a make rule, undoing the compiler's escapes.
static void read_depfile(const char *path, string_list *files) {
    buffer rule = {0}, name = {0};
    if (!file_exists(path) || !file_read(path, 1 << 20, &rule))
        return;
    const char *colon = strchr(buffer_text(&rule), ':');
    for (const char *at = colon ? colon + 1 : ""; *at; at++) {
        bool escaped =
            (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        bool separates = at[0] == ' ' || at[0] == '\n' || (at[0] == '\\' && at[1] == '\n');
        if (!separates) {
            at += escaped;
            buffer_append(&name, at, 1);
        } else if (name.size) {
            list_add(files, buffer_text(&name));
            buffer_free(&name);
        }
    }
    buffer_free(&name);
    buffer_free(&rule);
}

static void start(build_step *step) {
    const char *stamp = stamp_of(step);
    if (file_exists(step->output) && stamp_is_fresh(stamp, recipe_of(step), NULL))
        return;
    unlink(stamp);
    step->child = process_start_logged(step->command.items, log_of(step));
}

// A command's messages are printed together, so that those of several never mix.
static bool wait_for(const build_step *step) {
    bool made = process_wait(step->child) == 0;
    const char *path = log_of(step);
    buffer log = {0};
    if (file_exists(path) && file_read(path, SIZE_MAX, &log))
        fputs(buffer_text(&log), stderr);
    if (!made)
        hints_print(buffer_text(&log));
    unlink(path);
    buffer_free(&log);
    return made;
}

static bool finish(build_step *step, int64_t started) {
    bool made = !step->child || wait_for(step);
    if (step->depfile)
        read_depfile(step->depfile, &step->inputs);
    return made &&
           (!step->child || stamp_write(stamp_of(step), recipe_of(step), &step->inputs, started));
}

bool steps_run(step_list *steps, string_list *inputs) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN), running = 0;
    int64_t started = stamp_now();
    bool made = true;
    for (size_t done = 0, next = 0; done < steps->count; done++) {
        for (; made && next < steps->count && (running < cores || next == done); next++) {
            start(&steps->items[next]);
            running += steps->items[next].child != 0;
        }
        build_step *step = &steps->items[done];
        made = finish(step, started) && made;
        running -= step->child != 0;
        if (inputs)
            list_add_all(inputs, (const char *const *)step->inputs.items);
        list_free(&step->command);
        list_free(&step->inputs);
    }
    free(steps->items);
    *steps = (step_list){0};
    return made;
}
