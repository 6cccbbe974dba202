#include "tools/assets/manifest.h"

#include <string.h>

#include "format/sound.h"
#include "tools/assets/input/encoding.h"

enum { VERSION = 1, LIMIT_MIB = 1, MAX_ASSETS = 1024, MAX_WORDS = 512, MAX_RAM_KIB = 60 };
enum { OPENING_QUOTE = 0x201C, CLOSING_QUOTE = 0x201D };

typedef struct {
    job *job;
    const char *path, *defaults;
    const char *next; // in the text
    long line;
    const manifest *kit; // what `use` draws on
    manifest result;
} reader;

const char *request_kind_name(request_kind kind) {
    static const char *const names[KIND_COUNT] = {"map",  "picture", "tiles", "sprite",
                                                  "font", "sound",   "music"};
    return names[kind];
}

request request_new(job *j, request_kind kind, const char *name, const char *path) {
    return (request){
        .kind = kind,
        .name = name,
        .symbol = job_format(j, "%s_%s", request_kind_name(kind), name),
        .path = path,
        .scale = 1,
        .animations = job_array(j, sizeof(animation_request)),
        .gap = 1,
        .rate = SOUND_RATE,
        .bits = 16,
        .volume = 100,
    };
}

// ---- Words

static bool ends_line(const char *at) {
    return *at == '\0' || *at == '\n';
}

static bool is_blank(const char *at) {
    return !ends_line(at) && g_unichar_isspace(g_utf8_get_char(at));
}

// Past any blanks and a comment.
static const char *skip_blanks(const char *at) {
    while (is_blank(at)) {
        at = g_utf8_next_char(at);
    }
    return *at == '#' ? at + strcspn(at, "\n") : at;
}

static void next_line(reader *r) {
    r->next += *r->next == '\n';
    r->line++;
}

static const char *read_word(reader *r) {
    GString *word = job_string(r->job);
    bool quoted = false;
    for (; !ends_line(r->next) && (quoted || !is_blank(r->next));
         r->next = g_utf8_next_char(r->next)) {
        gunichar c = g_utf8_get_char(r->next);
        if (!quoted && (c == OPENING_QUOTE || c == CLOSING_QUOTE)) {
            job_refuse(r->job, "this line has a curly quote. Use the straight one, \".");
        }
        if (c != '"') {
            g_string_append_unichar(word, c);
        } else if (quoted && r->next[1] == '"') {
            g_string_append_c(word, *r->next++);
        } else {
            quoted = !quoted;
        }
    }
    if (quoted) {
        job_refuse(r->job, "a quote is still open at the end of the line. Close it with \".");
    }
    return word->str;
}

// Reads one line and those that continue it. `words` ends with a NULL.
static int read_line(reader *r, const char **words) {
    int count = 0;
    job_at(r->job, r->path, r->line);
    for (r->next = skip_blanks(r->next); !ends_line(r->next); r->next = skip_blanks(r->next)) {
        if (*r->next == '\\' && ends_line(skip_blanks(r->next + 1))) {
            r->next = skip_blanks(r->next + 1);
            next_line(r);
        } else if (count < MAX_WORDS) {
            words[count++] = read_word(r);
        } else {
            job_refuse(r->job, "this line has more than %d words. Split the asset.", MAX_WORDS);
        }
    }
    next_line(r);
    words[count] = NULL;
    return count;
}

// ---- Lines

static bool is(const char *word, const char *keyword) {
    return g_ascii_strcasecmp(word, keyword) == 0;
}

static const char *path_of(reader *r, const char *word) {
    if (g_ascii_strncasecmp(word, "kit:", 4) != 0) {
        return job_path(r->job, r->path, word);
    }
    if (!r->defaults) {
        job_refuse(r->job, "the kit's own assets are not installed, so there is no %s.", word);
    }
    return job_path(r->job, r->defaults, word + 4);
}

static const request *find(const manifest *m, const char *symbol) {
    for (guint i = 0; m && i < m->requests->len; i++) {
        if (is(g_array_index(m->requests, request, i).symbol, symbol)) {
            return &g_array_index(m->requests, request, i);
        }
    }
    return NULL;
}

static void add(reader *r, const request *asset) {
    const request *same = find(&r->result, asset->symbol);
    if (same) {
        job_refuse(r->job, "%s is already named at %s:%ld. Rename or remove one of them.",
                   asset->symbol, same->manifest, same->line);
    }
    if (r->result.requests->len == MAX_ASSETS) {
        job_refuse(r->job, "this is asset %d, and the limit is %d. Join some into sheets.",
                   MAX_ASSETS + 1, MAX_ASSETS);
    }
    g_array_append_vals(r->result.requests, asset, 1);
}

static void check_name(job *j, const char *kind, const char *name, const char *symbol) {
    if (!*name || name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")]) {
        job_refuse(j,
                   "\"%s\" cannot be part of a name in C. Write: %s NAME FILE, with a name of "
                   "letters, digits and _.",
                   name, kind);
    }
    if (strlen(symbol) >= ASSET_NAME_SIZE) {
        job_refuse(j, "the name %s has %zu characters, and the limit is %d. Shorten it.", symbol,
                   strlen(symbol), ASSET_NAME_SIZE - 1);
    }
}

// `words` is the file and its options.
static void read_asset(reader *r, request_kind kind, const char *name, const char **words) {
    job *j = r->job;
    request asset = request_new(j, kind, name, path_of(r, words[0]));
    check_name(j, request_kind_name(kind), name, asset.symbol);
    asset.card = strcmp(asset.symbol, "picture_card") == 0;
    asset.manifest = r->path;
    asset.line = j->line;
    asset.words = job_own(j, g_strjoinv("\n", (char **)words), g_free);
    for (const char **option = words + 1; *option; option++) {
        request_set_option(j, &asset, *option);
    }
    add(r, &asset);
}

static const char *const data_kind_names[DATA_KINDS] = {"data", "text", "table"};

static void read_data(reader *r, data_kind kind, const char **words, int count) {
    const char *keyword = data_kind_names[kind];
    job *j = r->job;
    if (count != 3) {
        job_refuse(j,
                   "%s takes a name and a file. Write: %s NAME FILE, with double quotes "
                   "around a file's name that has spaces.",
                   keyword, keyword);
    }
    data_request data = {kind, words[1], job_format(j, "%s_%s", keyword, words[1]),
                         path_of(r, words[2]), j->line};
    check_name(j, keyword, words[1], data.symbol);
    if (r->result.data->len == MAX_ASSETS) {
        job_refuse(j, "this is data file %d, and the limit is %d. Join some.", MAX_ASSETS + 1,
                   MAX_ASSETS);
    }
    for (guint i = 0; i < r->result.data->len; i++) {
        const data_request *same = &g_array_index(r->result.data, data_request, i);
        if (is(same->symbol, data.symbol)) {
            job_refuse(j, "%s is already named at %s:%ld. Rename or remove one of them.",
                       data.symbol, r->path, same->line);
        }
    }
    g_array_append_val(r->result.data, data);
}

static void read_use(reader *r, const char *symbol) {
    const request *asset = find(r->kit, symbol);
    if (!asset) {
        GString *offered = job_string(r->job);
        for (guint i = 0; r->kit && i < r->kit->requests->len; i++) {
            g_string_append_printf(offered, " %s",
                                   g_array_index(r->kit->requests, request, i).symbol);
        }
        job_refuse(r->job, "the kit has no asset called %s. It has:%s.", symbol,
                   offered->len ? offered->str : " none");
    }
    add(r, asset);
}

static void read_label(reader *r, const char **label, const char **words, int count) {
    if (count != 2 || !*words[1]) {
        job_refuse(r->job, "%s takes one word. Put double quotes around text with spaces.",
                   words[0]);
    }
    if (*label) {
        job_refuse(r->job, "the game already has the %s \"%s\". Remove one of the lines.", words[0],
                   *label);
    }
    *label = words[1];
}

static void read_kib(reader *r, uint32_t *size, const char **words, int count) {
    int64_t kib = 0;
    if (count != 2 || !parse_integer(words[1], 1, MAX_RAM_KIB, &kib)) {
        job_refuse(r->job, "%s takes a number of KiB, from 1 to %d. Write, for example: %s 8.",
                   words[0], MAX_RAM_KIB, words[0]);
    }
    if (*size) {
        job_refuse(r->job, "the game already has a %s line. Remove one of them.", words[0]);
    }
    *size = (uint32_t)kib * 1024;
}

static void read_statement(reader *r, const char **words, int count) {
    for (request_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (is(words[0], request_kind_name(kind))) {
            if (count < 3) {
                job_refuse(r->job, "this line is cut short. Write: %s NAME FILE.", words[0]);
            }
            read_asset(r, kind, words[1], words + 2);
            return;
        }
    }
    for (data_kind kind = 0; kind < DATA_KINDS; kind++) {
        if (is(words[0], data_kind_names[kind])) {
            read_data(r, kind, words, count);
            return;
        }
    }
    if (is(words[0], "name")) {
        read_label(r, &r->result.name, words, count);
    } else if (is(words[0], "id")) {
        read_label(r, &r->result.id, words, count);
    } else if (is(words[0], "title")) {
        read_label(r, &r->result.title, words, count);
    } else if (is(words[0], "card") && count > 1) {
        read_asset(r, KIND_PICTURE, "card", words + 1);
    } else if (is(words[0], "source") && count > 1) {
        for (int i = 1; i < count; i++) {
            const char *path = path_of(r, words[i]);
            g_array_append_val(r->result.sources, path);
        }
    } else if (is(words[0], "stack")) {
        read_kib(r, &r->result.stack, words, count);
    } else if (is(words[0], "heap")) {
        read_kib(r, &r->result.heap, words, count);
    } else if (is(words[0], "use") && count > 1) {
        for (int i = 1; i < count; i++) {
            read_use(r, words[i]);
        }
    } else {
        job_refuse(
            r->job,
            "cannot read the line that starts \"%s\". Write name, id, title, card, source, use, "
            "data, text, table, stack, heap, map, picture, tiles, sprite, font, sound or "
            "music, a space, and its value; or # before a comment.",
            words[0]);
    }
}

static void read_version(reader *r, const char **words, int count) {
    int64_t version = 0;
    if (count != 2 || !is(words[0], "tessera") || !parse_integer(words[1], 1, INT_MAX, &version)) {
        job_refuse(r->job, "a manifest must begin with the line \"tessera %d\".", VERSION);
    }
    if (version > VERSION) {
        job_refuse(r->job,
                   "this manifest has version %s, and this Tessera reads up to %d. "
                   "Install a newer one.",
                   words[1], VERSION);
    }
}

static manifest read_file(job *j, const char *path, const char *defaults, const manifest *kit) {
    job_at(j, NULL, 0);
    bytes file = job_read(j, path, LIMIT_MIB);
    job_at(j, path, 0);
    reader r = {j, path, defaults, text_decode(j, file), 1, kit, {0}};
    r.result.sources = job_array(j, sizeof(const char *));
    r.result.requests = job_array(j, sizeof(request));
    r.result.data = job_array(j, sizeof(data_request));

    const char *words[MAX_WORDS + 1];
    int count = 0;
    do {
        count = read_line(&r, words);
    } while (count == 0 && *r.next);
    read_version(&r, words, count);
    while (*r.next) {
        count = read_line(&r, words);
        if (count) {
            read_statement(&r, words, count);
        }
    }
    job_at(j, path, 0);
    return r.result;
}

manifest manifest_read(job *j, const char *path, const char *defaults) {
    manifest kit = {.requests = job_array(j, sizeof(request))};
    if (defaults) {
        kit = read_file(j, defaults, defaults, NULL);
    }
    manifest game = read_file(j, path, defaults, &kit);
    if (!game.name) {
        job_refuse(j, "the game has no name. Add a line such as: name hop");
    }
    game.title = game.title ? game.title : game.name;
    for (guint i = 0; i < kit.requests->len; i++) {
        const request *asset = &g_array_index(kit.requests, request, i);
        if (asset->always && !find(&game, asset->symbol)) {
            g_array_append_vals(game.requests, asset, 1);
        }
    }
    return game;
}
