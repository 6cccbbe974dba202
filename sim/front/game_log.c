#include "sim/front/game_log.h"

#include <stdio.h>
#include <string.h>

#include "common/plain.h"

enum { LONGEST_LINE = 4096 };

#define BOOTED "boot: "
#define DROPPED "tessera: dropped "

void game_log_add(game_log *log, char byte) {
    if (!log->waiting) {
        log->waiting = g_string_new(NULL);
    }
    if (byte != '\0' && byte != '\r') {
        g_string_append_c(log->waiting, byte);
    }
}

void game_log_announce(const game_log *log, const sim_program *program) {
    if (program->rom_started && log->booted[0] != '\0') {
        program->rom_started(program->context, log->booted);
    }
}

// Returns false if the line is not one of the firmware's signals.
static bool take_signal(game_log *log, const sim_program *program, const char *line) {
    if (g_str_has_prefix(line, BOOTED)) {
        g_strlcpy(log->booted, line + strlen(BOOTED), sizeof log->booted);
        game_log_announce(log, program);
        return true;
    }
    guint64 count;
    if (g_str_has_prefix(line, DROPPED) &&
        g_ascii_string_to_unsigned(line + strlen(DROPPED), 10, 0, UINT32_MAX, &count, NULL)) {
        log->dropped += log->quiet ? 0 : count;
        return true;
    }
    return g_str_has_prefix(line, "fault: address at 0x") ||
           g_str_has_prefix(line, "fault: trap at 0x");
}

static void take_line(game_log *log, const sim_program *program, const char *raw) {
    if (take_signal(log, program, raw) || log->quiet) {
        return;
    }
    char *line = plain_line(raw);
    fprintf(stderr, "%s\n", line);
    g_queue_push_tail(&log->recent, line);
    if (log->recent.length > GAME_LOG_RECENT) {
        g_free(g_queue_pop_head(&log->recent));
    }
}

void game_log_print(game_log *log, const sim_program *program, bool all) {
    if (!log->waiting) {
        return;
    }
    char *line = log->waiting->str;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        take_line(log, program, line);
    }
    if (*line && (all || strlen(line) > LONGEST_LINE)) {
        take_line(log, program, line);
        line += strlen(line);
    }
    g_string_erase(log->waiting, 0, line - log->waiting->str);
}

void game_log_quote(const game_log *log, GString *text) {
    for (const GList *line = log->recent.head; line; line = line->next) {
        g_string_append_printf(text, "%s\n", (const char *)line->data);
    }
}

void game_log_clear(game_log *log) {
    if (log->waiting) {
        g_string_free(log->waiting, true);
    }
    g_queue_clear_full(&log->recent, g_free);
    *log = (game_log){0};
}
