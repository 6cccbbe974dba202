#include "tools/commands/arguments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"

static void print_options(const option *options) {
    for (const option *each = options; each && each->name; each++) {
        g_autofree char *usage = g_strjoin(" ", each->name, each->value, NULL);
        printf("  %-18s  %s\n", usage, each->help);
    }
}

static void print_help(const command *chosen) {
    printf("Usage: %s%s%s [OPTION]...\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           *chosen->operands ? " " : "", chosen->operands, chosen->summary, chosen->details);
    print_options(chosen->options);
    print_options(chosen->run_options);
}

// `word` is as in "--name" or "--name=value".
static const option *find_option(const option *options, const char *word) {
    size_t length = strcspn(word, "=");
    for (const option *each = options; each && each->name; each++) {
        if (strlen(each->name) == length && strncmp(each->name, word, length) == 0) {
            return each;
        }
    }
    return NULL;
}

// Another option in the place of a value means that the value was forgotten.
static bool set_option(const option *which, const char *value, arguments *given) {
    void *field = (char *)given + which->field;
    if (!which->value) {
        *(bool *)field = true;
        return !value;
    }
    if (!value || !*value || g_str_has_prefix(value, "--")) {
        return false;
    }
    if (which->read) {
        return which->read(value, given);
    }
    *(const char **)field = value;
    return true;
}

// Returns how many words it took, or 0 after saying what is wrong.
static int parse_option(const command *chosen, char **argv, arguments *given) {
    const option *own = find_option(chosen->options, argv[0]);
    const option *which = own ? own : find_option(chosen->run_options, argv[0]);
    if (!which) {
        return report_error("`%s` has no option %s", chosen->name, argv[0]);
    }
    const char *equals = strchr(argv[0], '=');
    bool apart = which->value && !equals;
    const char *value = equals ? equals + 1 : apart ? argv[1] : NULL;
    if (!set_option(which, value, given)) {
        return value ? report_error("%s takes %s, not '%s'", which->name, which->needs, value)
                     : report_error("%s takes %s", which->name, which->needs);
    }
    if (!own) {
        g_strv_builder_add_many(given->run_words, argv[0], apart ? value : NULL, NULL);
    }
    return 1 + apart;
}

static bool check_operands(const command *chosen, const arguments *given) {
    if (given->operand_count < chosen->least) {
        return report_error("`%s` needs %s", chosen->name, chosen->operands);
    }
    return given->operand_count <= chosen->most ||
           report_error("'%s' is one argument too many; put quotes around a name with spaces",
                        given->operands[chosen->most]);
}

static bool parse(const command *chosen, char **argv, arguments *given) {
    bool options_ended = false;
    for (int taken; *argv; argv += taken) {
        taken = 1;
        if (options_ended || **argv != '-') {
            given->operands[given->operand_count++] = *argv;
        } else if (strcmp(*argv, "--") == 0) {
            options_ended = true;
        } else if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            given->help = true;
            return true;
        } else {
            taken = parse_option(chosen, argv, given);
        }
        if (taken == 0) {
            return false;
        }
    }
    return sim_options_agree(&given->run) && check_operands(chosen, given);
}

int command_perform(const command *chosen, char **argv) {
    g_autoptr(GPtrArray) room = g_ptr_array_new();
    g_ptr_array_set_size(room, (int)g_strv_length(argv) + 1);
    g_autoptr(GStrvBuilder) run_words = g_strv_builder_new();
    arguments given = {
        .operands = (char **)room->pdata, .run.native = chosen->native, .run_words = run_words};
    if (!parse(chosen, argv, &given)) {
        report_note("see `%s --help`", chosen->name);
        return EXIT_USAGE;
    }
    if (given.help) {
        print_help(chosen);
        return EXIT_SUCCESS;
    }
    return chosen->perform(&given);
}
