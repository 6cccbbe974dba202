// The options on a manifest line.
#include <math.h>
#include <string.h>

#include "tools/assets/manifest.h"

enum {
    MAPS = 1 << KIND_MAP,
    SPRITES = 1 << KIND_SPRITE,
    FONTS = 1 << KIND_FONT,
    SHEETS = 1 << KIND_TILES | SPRITES | FONTS,
    IMAGES = 1 << KIND_PICTURE | SHEETS,
    ART = MAPS | IMAGES,
    SOUNDS = 1 << KIND_SOUND | 1 << KIND_MUSIC,
};

enum { MAX_SIZES = 64, SIZES_TO_A_DOUBLING = 6 };

typedef struct option option;

// One use of an option.
typedef struct {
    job *job;
    request *request;
    const option *option;
    const char *suffix; // of a name such as "anim.walk"
    const char *value;  // NULL if there is no "="
} setting;

struct option {
    const char *name; // one that ends in "." takes a suffix
    unsigned kinds;
    bool (*set)(const setting *s);
    const char *example;
    size_t field; // in a request
    int least, most;
};

static void *field_of(const setting *s) {
    return (char *)s->request + s->option->field;
}

// Reads a number at *text and moves past it.
static bool take_number(const char **text, int least, int most, int *number) {
    char *end = NULL;
    if (!*text || !g_ascii_isdigit((*text)[**text == '-'])) {
        return false;
    }
    int64_t value = g_ascii_strtoll(*text, &end, 10);
    *text = end;
    *number = (int)CLAMP(value, least, most);
    return *number == value;
}

static bool take(const char **text, char wanted) {
    bool found = g_ascii_tolower(**text) == wanted;
    *text += found;
    return found;
}

static bool set_flag(const setting *s) {
    *(bool *)field_of(s) = true;
    return !s->value;
}

static bool set_number(const setting *s) {
    const char *at = s->value;
    return take_number(&at, s->option->least, s->option->most, field_of(s)) && !*at;
}

static bool set_pair(const setting *s, char separator) {
    pair *p = field_of(s);
    const char *at = s->value;
    return take_number(&at, s->option->least, s->option->most, &p->x) && take(&at, separator) &&
           take_number(&at, s->option->least, s->option->most, &p->y) && !*at;
}

static bool set_size(const setting *s) {
    return set_pair(s, 'x');
}

static bool set_origin(const setting *s) {
    s->request->has_origin = true;
    s->request->centered = s->value && (g_ascii_strcasecmp(s->value, "center") == 0 ||
                                        g_ascii_strcasecmp(s->value, "centre") == 0);
    return s->request->centered || set_pair(s, ',');
}

static bool set_clear(const setting *s) {
    return s->value && parse_color(s->value, &s->request->clear) && s->request->clear >> 24 == 255;
}

static bool set_text(const setting *s) {
    *(const char **)field_of(s) = s->value;
    return s->value && *s->value;
}

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// The sizes of a range each grow by the same factor.
static bool take_sizes(const setting *s, const char **at, GArray *sizes) {
    int first = 0;
    if (!take_number(at, s->option->least, s->option->most, &first)) {
        return false;
    }
    int last = first;
    if (take(at, '-') && !take_number(at, s->option->least, s->option->most, &last)) {
        return false;
    }
    double ratio = (double)last / first;
    int count = 1 + (int)ceil(fabs(log2(ratio)) * SIZES_TO_A_DOUBLING);
    if (first != last && take(at, '@') && !take_number(at, 2, MAX_SIZES, &count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        int size = (int)lround(first * pow(ratio, i / (double)MAX(count - 1, 1)));
        g_array_append_val(sizes, size);
    }
    return true;
}

static bool set_sizes(const setting *s) {
    GArray *sizes = s->request->sizes = job_array(s->job, sizeof(int));
    const char *at = s->value;
    do {
        if (!take_sizes(s, &at, sizes)) {
            return false;
        }
    } while (take(&at, ','));
    if (sizes->len > MAX_SIZES) {
        job_refuse(s->job, "this asks for %u sizes, and the limit is %d. Ask for fewer.",
                   sizes->len, MAX_SIZES);
    }
    g_array_sort(sizes, by_value);
    return !*at;
}

static bool set_bits(const setting *s) {
    s->request->has_bits = true;
    return set_number(s) && (s->request->bits == 4 || s->request->bits % 8 == 0);
}

static bool set_loop(const setting *s) {
    request *r = s->request;
    const char *at = s->value;
    r->loop = true;
    r->has_loop_points = at != NULL;
    if (!at) {
        return true;
    }
    return take_number(&at, 0, INT_MAX - 1, &r->loop_points.x) &&
           (!take(&at, '-') ||
            take_number(&at, r->loop_points.x + 1, INT_MAX, &r->loop_points.y)) &&
           !*at;
}

static bool take_run(const char **at, GArray *runs) {
    frame_run run = {0};
    if (!take_number(at, 0, UINT16_MAX, &run.first)) {
        return false;
    }
    run.last = run.first;
    if ((take(at, '-') && !take_number(at, 0, UINT16_MAX, &run.last)) ||
        (take(at, '@') && !take_number(at, 1, UINT16_MAX, &run.updates))) {
        return false;
    }
    g_array_append_val(runs, run);
    return true;
}

static bool set_animation(const setting *s) {
    animation_request animation = {s->suffix, job_array(s->job, sizeof(frame_run)), false};
    const char *at = s->value;
    do {
        if (!take_run(&at, animation.runs)) {
            return false;
        }
        animation.once = g_ascii_strcasecmp(at, ",once") == 0;
    } while (!animation.once && take(&at, ','));

    frame_run *runs = (frame_run *)animation.runs->data;
    for (guint i = animation.runs->len - 1; i > 0; i--) {
        runs[i - 1].updates = runs[i - 1].updates ? runs[i - 1].updates : runs[i].updates;
    }
    g_array_append_val(s->request->animations, animation);
    return *s->suffix && (animation.once || !*at);
}

#define FIELD(name) offsetof(request, name)

static const option options[] = {
    {"always", ART | SOUNDS, set_flag, "always", FIELD(always), 0, 0},
    {"scale", ART, set_number, "scale=2", FIELD(scale), 1, 16},
    {"palettes", ART & ~FONTS, set_number, "palettes=4", FIELD(palettes), 1, 16},
    {"indexed", ART, set_flag, "indexed", FIELD(indexed), 0, 0},
    {"hard", ART & ~FONTS, set_flag, "hard", FIELD(hard), 0, 0},
    {"affine", MAPS | 1 << KIND_PICTURE, set_flag, "affine", FIELD(affine), 0, 0},
    {"blocks", MAPS, set_flag, "blocks", FIELD(blocks), 0, 0},
    {"level", MAPS, set_text, "level=Cave", FIELD(level), 0, 0},
    {"solid", MAPS, set_text, "solid=dirt,stone", FIELD(solid), 0, 0},
    {"one_way", MAPS, set_text, "one_way=planks", FIELD(one_way), 0, 0},
    {"over", MAPS, set_text, "over=Roofs", FIELD(over), 0, 0},
    {"front", MAPS, set_text, "front=Walls", FIELD(front), 0, 0},
    {"clear", IMAGES, set_clear, "clear=ff00ff", 0, 0, 0},
    {"size", SHEETS, set_size, "size=16x24", FIELD(size), 1, 256},
    {"margin", SHEETS, set_number, "margin=1", FIELD(margin), 0, 256},
    {"spacing", SHEETS, set_number, "spacing=1", FIELD(spacing), 0, 256},
    {"origin", SPRITES, set_origin, "origin=8,24 or origin=center", FIELD(origin), -1024, 1024},
    {"anim.", SPRITES, set_animation, "anim.walk=0-3@6 or anim.die=4,5,7@10,once", 0, 0, 0},
    {"turns", SPRITES, set_number, "turns=32", FIELD(turns), 1, 256},
    {"sizes", SPRITES, set_sizes, "sizes=50,150 or sizes=25-200 or sizes=25-200@8", 0, 2, 800},
    {"chars", FONTS, set_text, "chars=\"0123456789\"", FIELD(chars), 0, 0},
    {"pixels", FONTS, set_number, "pixels=12", FIELD(pixels), 4, 128},
    {"proportional", FONTS, set_flag, "proportional", FIELD(proportional), 0, 0},
    {"gap", FONTS, set_number, "gap=1", FIELD(gap), 0, 64},
    {"space", FONTS, set_number, "space=4", FIELD(space), 1, 64},
    {"rate", SOUNDS, set_number, "rate=15750", FIELD(rate), 2000, 31500},
    {"bits", SOUNDS, set_bits, "bits=4, bits=8 or bits=16", FIELD(bits), 4, 16},
    {"exact", SOUNDS, set_flag, "exact", FIELD(exact), 0, 0},
    {"volume", SOUNDS, set_number, "volume=50", FIELD(volume), 1, 1000},
    {"stereo", SOUNDS, set_flag, "stereo", FIELD(stereo), 0, 0},
    {"once", SOUNDS, set_flag, "once", FIELD(once), 0, 0},
    {"loop", SOUNDS, set_loop, "loop, loop=44100 or loop=44100-88200", 0, 0, 0},
};

static _Noreturn void refuse_unknown(job *j, const request *r, const char *word) {
    GString *known = job_string(j);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].kinds >> r->kind & 1) {
            g_string_append_printf(known, " %s%s", options[i].name,
                                   options[i].set == set_animation ? "NAME" : "");
        }
    }
    job_refuse(j,
               "\"%s\" is not an option of %s. Put quotes around a path with spaces, and no "
               "spaces around \"=\". The options are:%s.",
               word, request_kind_name(r->kind), known->str);
}

void request_set_option(job *j, request *r, const char *word) {
    size_t length = strcspn(word, "=");
    const char *name = job_format(j, "%.*s", (int)length, word);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        const option *o = &options[i];
        size_t known = strlen(o->name);
        bool has_suffix = o->set == set_animation;
        if (!(o->kinds >> r->kind & 1) ||
            g_ascii_strncasecmp(name, o->name, known + !has_suffix) != 0) {
            continue;
        }
        if (!has_suffix && r->options_set >> i & 1) {
            job_refuse(j, "the option %s is given twice. Remove one.", o->name);
        }
        r->options_set |= UINT64_C(1) << i;
        if (!o->set(&(setting){j, r, o, name + known, word[length] ? word + length + 1 : NULL})) {
            job_refuse(
                j, "cannot read \"%s\". Write it as in %s, with no spaces%s.", word, o->example,
                o->most ? job_format(j, " and numbers from %d to %d", o->least, o->most) : "");
        }
        if (r->exact && r->bits < 16) {
            job_refuse(j, "a sound cannot be exact and have fewer than 16 bits. Remove one.");
        }
        if (r->once && r->loop) {
            job_refuse(j, "a sound cannot have both once and loop. Remove one.");
        }
        return;
    }
    refuse_unknown(j, r, word);
}
