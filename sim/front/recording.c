#include "sim/front/recording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/file.h"
#include "format/rom.h"

enum { SAVE_LINE_BYTES = 32 };

const output_kind recording_kind = {"a recording", "#: version ", ".input", NULL};

// In the order of HAL_BUTTON_*.
static const char *const button_names[] = {"a",    "b",     "select", "start", "up", "down",
                                           "left", "right", "x",      "y",     "l",  "r"};

static size_t change_count(const recording *of, int player) {
    return of->changes[player] ? of->changes[player]->len : 0;
}

static recording_change change_at(const recording *of, int player, size_t index) {
    return g_array_index(of->changes[player], recording_change, index);
}

// How many of a player's changes come in or before an update.
static size_t changes_until(const recording *of, int player, uint32_t update) {
    size_t low = 0;
    size_t high = change_count(of, player);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (change_at(of, player, middle).update <= update) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint16_t recording_buttons(const recording *from, uint32_t update, int player) {
    size_t count = changes_until(from, player, update);
    return count == 0 ? 0 : change_at(from, player, count - 1).buttons;
}

static recording_change last_change(const recording *of, int player) {
    size_t count = change_count(of, player);
    return count == 0 ? (recording_change){0} : change_at(of, player, count - 1);
}

static void add_change(recording *into, int player, recording_change change) {
    if (!into->changes[player]) {
        into->changes[player] = g_array_new(false, false, sizeof change);
    }
    g_array_append_val(into->changes[player], change);
}

void recording_note(recording *into, uint32_t update, int player, uint16_t buttons) {
    if (buttons != last_change(into, player).buttons) {
        add_change(into, player, (recording_change){update, buttons});
    }
}

void recording_cut(recording *of, uint32_t update) {
    for (int player = 0; player < 2; player++) {
        if (of->changes[player]) {
            g_array_set_size(of->changes[player], changes_until(of, player, update));
        }
    }
}

void recording_free(recording *of) {
    g_clear_pointer(&of->changes[0], g_array_unref);
    g_clear_pointer(&of->changes[1], g_array_unref);
    g_free(of->saves);
    *of = (recording){0};
}

// Reading

typedef struct {
    recording *into;
    const char *path;
    size_t line;
    char *rest; // of the line
} parser;

static const char blanks[] = " \t";

// Cuts off the line's next word, which is empty at the end of the line.
static char *next_word(parser *at) {
    char *word = at->rest + strspn(at->rest, blanks);
    at->rest = word + strcspn(word, blanks);
    if (*at->rest) {
        *at->rest++ = '\0';
    }
    return word;
}

static bool refuse(const parser *at, const char *found, const char *expected) {
    if (*found == '\0') {
        return report_error("%s:%zu: expected %s, but there is nothing", at->path, at->line,
                            expected);
    }
    for (const char *byte = found; *byte; byte++) {
        if (!isprint((unsigned char)*byte)) {
            return report_error("%s:%zu: byte 0x%02X is not plain ASCII; type %s", at->path,
                                at->line, (unsigned char)*byte, expected);
        }
    }
    return report_error("%s:%zu: expected %s, not '%.40s'", at->path, at->line, expected, found);
}

static bool expect_end(parser *at, const char *expected) {
    const char *extra = next_word(at);
    return *extra == '\0' || refuse(at, extra, expected);
}

static bool is_number(const char *word, uint32_t least, uint32_t most, uint32_t *number) {
    guint64 wide = 0;
    bool valid = g_ascii_string_to_unsigned(word, 10, least, most, &wide, NULL);
    *number = (uint32_t)wide;
    return valid;
}

static bool parse_number(parser *at, uint32_t *number, const char *expected) {
    const char *word = next_word(at);
    return is_number(word, 0, UINT32_MAX, number) || refuse(at, word, expected);
}

static bool parse_button(parser *at, uint16_t *buttons) {
    const char *name = next_word(at);
    size_t bit = 0;
    while (bit < G_N_ELEMENTS(button_names) && strcasecmp(name, button_names[bit]) != 0) {
        bit++;
    }
    if (bit < G_N_ELEMENTS(button_names)) {
        *buttons |= 1 << bit;
    } else if (strcasecmp(name, "none") != 0) {
        return refuse(at, name, "a button (up down left right a b x y l r start select) or none");
    }
    return expect_end(at, "'+' between buttons");
}

static bool parse_buttons(parser *at, uint16_t *buttons) {
    for (char *plus; (plus = strchr(at->rest, '+')); at->rest = plus + 1) {
        *plus = '\0';
        if (!parse_button(at, buttons)) {
            return false;
        }
    }
    return parse_button(at, buttons);
}

static bool parse_change(parser *at) {
    recording_change change = {0};
    if (!parse_number(at, &change.update, "an update's number, as in '120 1 up+a'")) {
        return false;
    }
    const char *word = next_word(at);
    uint32_t player;
    if (!is_number(word, 1, 2, &player)) {
        return refuse(at, word, "player 1 or 2");
    }
    if (!parse_buttons(at, &change.buttons)) {
        return false;
    }
    recording_change last = last_change(at->into, player - 1);
    if (change.update < last.update) {
        return report_error("%s:%zu: update %u comes after update %u of player %u; put each "
                            "player's lines in order",
                            at->path, at->line, change.update, last.update, player);
    }
    if (change.update == last.update && last.buttons != 0 && change.buttons != last.buttons) {
        return report_error("%s:%zu: player %u already has buttons for update %u; give one line, "
                            "joining them with '+'",
                            at->path, at->line, player, change.update);
    }
    add_change(at->into, player - 1, change);
    return true;
}

static bool parse_save_bytes(parser *at) {
    uint32_t offset;
    if (!parse_number(at, &offset, "an offset in the save area")) {
        return false;
    }
    if (!at->into->saves) {
        at->into->saves = memset(g_malloc(FLASH_SAVES_SIZE), 0xFF, FLASH_SAVES_SIZE);
    }
    const char *hex = next_word(at);
    size_t size = strlen(hex) / 2;
    if (hex[strspn(hex, "0123456789abcdefABCDEF")] || hex[2 * size] ||
        (uint64_t)offset + size > FLASH_SAVES_SIZE) {
        return refuse(at, hex, "pairs of hex digits that end within the save area");
    }
    for (size_t i = 0; i < size; i++) {
        at->into->saves[offset + i] = strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    }
    return true;
}

static bool parse_version(parser *at) {
    uint32_t version;
    if (!parse_number(at, &version, "a version number")) {
        return false;
    }
    return version <= RECORDING_VERSION ||
           report_error("%s:%zu: this is a version %u recording, and this Tessera reads up to %d; "
                        "update Tessera",
                        at->path, at->line, version, RECORDING_VERSION);
}

static bool parse_setting(parser *at) {
    const char *name = next_word(at);
    if (strcasecmp(name, "version") == 0) {
        return parse_version(at);
    }
    if (strcasecmp(name, "seed") == 0) {
        at->into->has_seed = true;
        return parse_number(at, &at->into->seed, "a seed");
    }
    if (strcasecmp(name, "frames") == 0) {
        return parse_number(at, &at->into->frames, "a number of updates");
    }
    if (strcasecmp(name, "save") == 0) {
        return parse_save_bytes(at);
    }
    if (strcasecmp(name, "demo") == 0) {
        at->into->demo = true;
        return true;
    }
    return refuse(at, name, "version, seed, demo, frames or save after '#:'");
}

static bool parse_line(parser *at, char *line) {
    line += strspn(line, blanks);
    bool is_setting = strncmp(line, "#:", 2) == 0;
    at->rest = is_setting ? line + 2 : line;
    at->rest[strcspn(at->rest, "#")] = '\0';
    if (is_setting) {
        return parse_setting(at) && expect_end(at, "the end of the line");
    }
    return *line == '\0' || parse_change(at);
}

bool recording_parse(recording *into, const char *path, const char *text, size_t size) {
    if (memchr(text, '\0', size)) {
        return report_error("%s: this is UTF-16 or not text at all; save it as UTF-8", path);
    }
    g_autofree char *copy = g_strndup(text, size);
    parser at = {.into = into, .path = path};
    bool ok = true;
    for (char *line = copy, *next; ok && *line; line = next) {
        line += strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; // a byte order mark
        char *end = line + strcspn(line, "\r\n");
        next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        at.line++;
        ok = parse_line(&at, line);
    }
    return ok;
}

bool recording_load(recording *into, const char *path) {
    g_autoptr(GString) text = file_read(path, RECORDING_SIZE_LIMIT);
    return text && recording_parse(into, path, text->str, text->len);
}

// Writing

static void format_saves(const uint8_t *saves, GString *text) {
    uint8_t blank[SAVE_LINE_BYTES];
    memset(blank, 0xFF, sizeof blank);
    for (int offset = 0; offset < FLASH_SAVES_SIZE; offset += SAVE_LINE_BYTES) {
        if (memcmp(saves + offset, blank, sizeof blank) == 0) {
            continue;
        }
        g_string_append_printf(text, "#: save %d ", offset);
        for (int i = 0; i < SAVE_LINE_BYTES; i++) {
            g_string_append_printf(text, "%02x", saves[offset + i]);
        }
        g_string_append(text, "\n");
    }
}

static void format_change(recording_change change, int player, GString *text) {
    g_string_append_printf(text, "%u %d", change.update, player + 1);
    char separator = ' ';
    for (size_t bit = 0; bit < G_N_ELEMENTS(button_names); bit++) {
        if (change.buttons >> bit & 1) {
            g_string_append_printf(text, "%c%s", separator, button_names[bit]);
            separator = '+';
        }
    }
    g_string_append_printf(text, "%s\n", change.buttons ? "" : " none");
}

GString *recording_format(const recording *from, uint32_t frames) {
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "#: version %d\n#: seed %u\n%s#: frames %u\n", RECORDING_VERSION,
                           from->seed, from->demo ? "#: demo\n" : "", frames);
    if (from->saves) {
        format_saves(from->saves, text);
    }
    size_t done[2] = {0};
    for (;;) {
        uint64_t due[2];
        for (int player = 0; player < 2; player++) {
            bool more = done[player] < change_count(from, player);
            due[player] = more ? change_at(from, player, done[player]).update : UINT64_MAX;
        }
        int player = due[1] < due[0];
        if (due[player] > frames) {
            return text;
        }
        format_change(change_at(from, player, done[player]++), player, text);
    }
}
