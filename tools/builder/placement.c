#include "tools/builder/placement.h"

#include <string.h>

#include "hal/registers.h"

enum { SMALLEST_CACHE = 4 << 10, LARGEST_CACHE = 16 << 10, USUAL_HEAP = 16 << 10 };
enum { GAMES_SHARE = 1536, GAMES_FRACTION = 8 }; // the lesser, in bytes or of the room

// In the order in which they get RAM. Three ranks are the parts of per-frame.txt.
typedef enum {
    RANK_INNER, // runs in vblank, or for each object
    RANK_HOT,   // __attribute__((hot))
    RANK_ENGINE_TABLE,
    LAST_RANK_BEFORE_CACHE = RANK_ENGINE_TABLE,
    RANK_MOST_FRAMES,
    LAST_RANK_BEFORE_HEAP = RANK_MOST_FRAMES,
    RANK_ARITHMETIC, // libgcc, which stands in for instructions
    RANK_SOME_FRAMES,
    RANK_GAME_CODE,
    RANK_OTHER_CODE,
    RANK_CONSTANT,
    RANK_COLD,
} piece_rank;

static const piece_rank LISTED_RANKS[] = {RANK_INNER, RANK_MOST_FRAMES, RANK_SOME_FRAMES};

// What one line of the linker script moves: the sections of one name, from the game, the engine or
// one file of a library.
typedef struct {
    char *pattern;
    bool is_games, is_games_code, chosen;
    piece_rank rank;
    guint order; // within the rank
    uint32_t size;
} piece;

static void piece_free(void *item) {
    g_free(((piece *)item)->pattern);
    g_free(item);
}

static bool is_plain(const char *name) {
    return !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-")];
}

// Strings stay in flash: the linker merges them, so what they would take cannot be known.
static bool can_be_chosen(const link_section *section) {
    return !link_section_is_strings(section) && is_plain(section->name) &&
           (!section->member || is_plain(section->member));
}

static char *pattern_of(const link_section *section) {
    if (section->origin == FROM_GAME) {
        return g_strdup_printf("EXCLUDE_FILE(*/engine.o *.a:*) *(%s)", section->name);
    }
    return section->member ? g_strdup_printf("*.a:%s(%s)", section->member, section->name)
                           : g_strdup_printf("*/engine.o(%s)", section->name);
}

static void rank(piece *p, const link_section *section, char **per_frame) {
    const char *subject = link_section_subject(section);
    if (!link_section_is_code(section)) {
        p->rank = section->origin == FROM_ENGINE ? RANK_ENGINE_TABLE : RANK_CONSTANT;
    } else if (g_str_has_prefix(subject, "hot.")) {
        p->rank = RANK_HOT;
    } else if (g_str_has_prefix(subject, "unlikely.") || g_str_has_prefix(subject, "startup.")) {
        p->rank = RANK_COLD;
    } else if (section->origin == FROM_GAME) {
        p->rank = RANK_GAME_CODE;
    } else {
        // Only libgcc has no section for each function.
        p->rank = strcmp(section->name, ".text") == 0 ? RANK_ARITHMETIC : RANK_OTHER_CODE;
        for (guint i = 0, part = 0; per_frame[i] && part < G_N_ELEMENTS(LISTED_RANKS); i++) {
            if (strcmp(per_frame[i], "-") == 0) {
                part++;
            } else if (strcmp(per_frame[i], subject) == 0) {
                p->rank = LISTED_RANKS[part];
                p->order = i;
            }
        }
    }
}

static int by_rank(const void *left, const void *right) {
    const piece *a = *(piece *const *)left, *b = *(piece *const *)right;
    return a->rank != b->rank ? (int)a->rank - (int)b->rank : (int)a->order - (int)b->order;
}

static GPtrArray *list_pieces(const placement_request *request) {
    const link_map *map = request->whole;
    uint32_t start = link_map_symbol(map, "__movable"), end = link_map_symbol(map, "__movable_end");
    GPtrArray *pieces = g_ptr_array_new_with_free_func(piece_free);
    g_autoptr(GHashTable) by_pattern = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->sections->len; i++) {
        const link_section *section = &g_array_index(map->sections, link_section, i);
        if (section->address < start || section->address >= end || !can_be_chosen(section)) {
            continue;
        }
        g_autofree char *pattern = pattern_of(section);
        piece *p = g_hash_table_lookup(by_pattern, pattern);
        bool is_code = link_section_is_code(section);
        if (!p) {
            p = g_new0(piece, 1);
            *p = (piece){.pattern = g_steal_pointer(&pattern),
                         .is_games = section->origin == FROM_GAME,
                         .is_games_code = is_code && section->origin == FROM_GAME,
                         .order = i};
            rank(p, section, request->per_frame);
            g_ptr_array_add(pieces, p);
            g_hash_table_insert(by_pattern, p->pattern, p);
        }
        // Code grows a little, as a call between RAM and flash takes two instructions.
        p->size += (section->size + 3) / 4 * 4 + (is_code ? section->size / 16 : 0);
    }
    g_ptr_array_sort(pieces, by_rank);
    return pieces;
}

// Chooses each piece up to a rank that still fits, and returns the room that is left.
static int64_t fill(GPtrArray *pieces, piece_rank last, int64_t room) {
    for (guint i = 0; i < pieces->len; i++) {
        piece *p = pieces->pdata[i];
        if (!p->chosen && p->rank <= last && p->size <= room) {
            p->chosen = true;
            room -= p->size;
        }
    }
    return room;
}

static int hot_then_smallest(const void *left, const void *right) {
    const piece *a = *(piece *const *)left, *b = *(piece *const *)right;
    int hotter = (b->rank == RANK_HOT) - (a->rank == RANK_HOT);
    return hotter != 0 ? hotter : (int)a->size - (int)b->size;
}

// The engine's loops over objects use a game's kinds, asset handles and short callbacks, which in
// flash might share lines of the cache with those loops. Returns the room that is left.
static int64_t give_game_its_share(GPtrArray *pieces, int64_t room) {
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < pieces->len; i++) {
        piece *p = pieces->pdata[i];
        if (p->is_games && p->rank != RANK_COLD) {
            g_ptr_array_add(own, p);
        }
    }
    g_ptr_array_sort(own, hot_then_smallest);
    int64_t share = MIN(GAMES_SHARE, room / GAMES_FRACTION);
    return room - share + fill(own, RANK_COLD, share);
}

static void append_chosen(GString *script, const GPtrArray *pieces, bool games_code) {
    for (guint i = 0; i < pieces->len; i++) {
        const piece *p = pieces->pdata[i];
        if (p->chosen && p->is_games_code == games_code) {
            g_string_append_printf(script, "        %s\n", p->pattern);
        }
    }
}

static void describe(placement *result, const GPtrArray *pieces) {
    GString *script = g_string_new(NULL);
    g_string_printf(script, "        __cache_size = ABSOLUTE(%u);\n", result->cache);
    append_chosen(script, pieces, true);
    g_string_append(script, "        __game_ram_end = .;\n");
    append_chosen(script, pieces, false);
    result->script = g_string_free(script, false);
    GString *together = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++) {
        const piece *p = pieces->pdata[i];
        bool is_per_frame = p->rank == RANK_INNER || p->rank == RANK_MOST_FRAMES;
        if (!p->chosen && (is_per_frame || p->rank == RANK_SOME_FRAMES)) {
            // The loop over objects goes on from the first part of the list to the third, so the
            // first two are laid out backwards, which makes those two starts neighbours.
            g_autofree char *line = g_strdup_printf("        %s\n", p->pattern);
            g_string_insert(together, is_per_frame ? 0 : -1, line);
        }
        result->per_frame_size += is_per_frame ? p->size : 0;
        result->per_frame_in_ram += is_per_frame && p->chosen ? p->size : 0;
    }
    result->together = g_string_free(together, false);
}

static bool calls_malloc(const link_map *map) {
    for (guint i = 0; i < map->sections->len; i++) {
        const link_section *section = &g_array_index(map->sections, link_section, i);
        if (section->origin == FROM_LIBRARY && strcmp(section->name, ".text.sbrk") == 0) {
            return true;
        }
    }
    return false;
}

// A game with much code runs through more of it in an update than a small cache holds, and pushes
// the engine's loops out. It gains more from the largest cache than from what else RAM could hold.
static bool needs_largest_cache(const GPtrArray *pieces) {
    size_t code = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const piece *p = pieces->pdata[i];
        code += p->is_games_code ? p->size : 0;
    }
    return code > 2 * (size_t)LARGEST_CACHE;
}

// Doubles the cache while there is room, and returns the room that is left.
static int64_t grow_cache(placement *result, int64_t room, int64_t kept) {
    for (; result->cache < LARGEST_CACHE && result->cache <= room - kept; result->cache *= 2) {
        room -= result->cache;
    }
    return room;
}

placement placement_choose(const placement_request *request) {
    const link_map *map = request->whole;
    placement result = {.has_heap = calls_malloc(map)};
    int64_t least_heap = result.has_heap ? request->heap : 0;
    int64_t wanted_heap = result.has_heap && !request->heap ? USUAL_HEAP : 0; // beyond the least
    int64_t spare = (int64_t)MAP_RAM + MAP_RAM_SIZE - link_map_symbol(map, "__bss_end");
    if (spare >= least_heap + wanted_heap) {
        return result;
    }

    uint32_t movable = link_map_symbol(map, "__movable_end") - link_map_symbol(map, "__movable");
    int64_t room = spare + movable - least_heap - SMALLEST_CACHE - request->slack;
    if (room < 0) {
        result.shortfall = (uint32_t)MIN(-room, UINT32_MAX);
        return result;
    }
    g_autoptr(GPtrArray) pieces = list_pieces(request);
    result.cache = SMALLEST_CACHE;
    if (needs_largest_cache(pieces)) {
        room = grow_cache(&result, room, wanted_heap);
    }
    room = give_game_its_share(pieces, room);
    room = fill(pieces, wanted_heap ? LAST_RANK_BEFORE_HEAP : LAST_RANK_BEFORE_CACHE, room);
    room = grow_cache(&result, room, wanted_heap);
    if (wanted_heap == 0) {
        fill(pieces, RANK_COLD, room);
    }
    describe(&result, pieces);
    return result;
}
