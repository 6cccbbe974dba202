#include "tools/commands/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "tools/text.h"

enum { FARTHEST_POSITION = 1 << 24 };

static void print_help(const command *chosen) {
    printf("Usage: %s%s%s [OPTION]...\n\n%s.\n%s\n", chosen->name, *chosen->operands ? " " : "",
           chosen->operands, chosen->summary, chosen->details);
    if (chosen->options || chosen->runs) {
        printf("\nOptions:\n");
    }
    for (const option *each = chosen->options; each && each->name; each++) {
        printf("  %-18s %s\n", text_printf("%s %s", each->name, each->value ? each->value : ""),
               each->help);
    }
    if (chosen->runs) {
        fputs(sim_options_help, stdout);
    }
}

// As sim_option_parse(), for the command's own options.
static int parse_option(const command *chosen, char *const *argv, arguments *given) {
    size_t length = strcspn(argv[0], "=");
    const char *attached = argv[0][length] ? argv[0] + length + 1 : NULL;
    for (const option *each = chosen->options; each && each->name; each++) {
        if (strlen(each->name) != length || strncmp(each->name, argv[0], length) != 0) {
            continue;
        }
        const char *value = !each->value ? each->name : attached ? attached : argv[1];
        bool forgotten = each->value && (!value || !*value || strncmp(value, "--", 2) == 0);
        if (forgotten || (attached && !each->value)) {
            report_error("%s takes %s", each->name, each->value ? each->value : "no value");
            return -1;
        }
        *(const char **)((char *)given + each->field) = value;
        return each->value && !attached ? 2 : 1;
    }
    return 0;
}

static int parse_run_option(char *const *argv, arguments *given) {
    int taken = sim_option_parse(&given->run, argv);
    for (int i = 0; i < taken; i++) {
        list_add(&given->run_words, argv[i]);
    }
    return taken;
}

static bool parse(const command *chosen, char *const *argv, arguments *given) {
    for (int taken; *argv; argv += taken) {
        taken = 1;
        if (strcmp(*argv, "--") == 0) {
            list_add_all(&given->operands, (const char *const *)argv + 1);
            break;
        }
        if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            given->help = true;
            return true;
        }
        if (**argv != '-') {
            list_add(&given->operands, *argv);
            continue;
        }
        taken = parse_option(chosen, argv, given);
        if (taken == 0 && chosen->runs) {
            taken = parse_run_option(argv, given);
        }
        if (taken <= 0) {
            return taken == 0 && report_error("`%s` has no option %s", chosen->name, *argv);
        }
    }
    if (given->operands.count < chosen->least) {
        return report_error("`%s` needs %s", chosen->name, chosen->operands);
    }
    if (given->operands.count > chosen->most) {
        return report_error("'%s' is one argument too many; put quotes around a name with spaces",
                            given->operands.items[chosen->most]);
    }
    return true;
}

int command_perform(const command *chosen, char *const *argv) {
    arguments given = {0};
    int status = EXIT_SUCCESS;
    if (!parse(chosen, argv, &given)) {
        report_note("see `%s --help`", chosen->name);
        status = EXIT_USAGE;
    } else if (given.help) {
        print_help(chosen);
    } else {
        status = chosen->perform(&given);
    }
    list_free(&given.operands);
    list_free(&given.run_words);
    return status;
}

// Reads a number that the character `end` follows, and moves past both.
static bool parse_coordinate(const char **text, char end, int32_t *value) {
    char *after;
    long number = strtol(*text, &after, 10);
    bool valid = after != *text && *after == end && number >= -FARTHEST_POSITION &&
                 number <= FARTHEST_POSITION;
    *value = valid ? (int32_t)number : 0;
    *text = after + 1;
    return valid;
}

bool arguments_position(const arguments *given, int32_t *x, int32_t *y) {
    const char *text = given->at ? given->at : "0,0";
    return (parse_coordinate(&text, ',', x) && parse_coordinate(&text, '\0', y)) ||
           report_error("--at takes two whole numbers of pixels, as in --at 320,0, not '%s'",
                        given->at);
}
