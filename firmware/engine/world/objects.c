// The pool, a list for each group, and the order of an update. A killed object stays in its list,
// without a kind, until the update is over, so any loop over a list can go on.
#include "engine/world/objects.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/video/maps.h"
#include "engine/video/sheets.h"
#include "engine/world/collide.h"
#include "engine/world/depth.h"
#include "engine/world/flags.h"
#include "engine/world/platforms.h"
#include "engine/world/slide.h"

enum { GROUPS = 8, VANISH_MARGIN = 64 };

// A ts_fixed holds positions up to EDGE. Within SAFE of the origin, at less than SAFE_SPEED, no box
// of a likely size can reach it in one move. Gravity stops adding at TOP_SPEED.
enum { EDGE = 32767, SAFE = 16384, SAFE_SPEED = 1024, TOP_SPEED = 8192 };

// A game with no TS_OBJECT_POOL has none.
extern const ts_pool ts_this_pool __attribute__((weak));

typedef struct {
    void (*add)(ts_object *object);
    void (*advance)(void);
    void (*slide)(ts_object *object, bool has_shapes);
    void (*note_places)(void);
} platform_calls;

typedef struct { // one scene's objects
    ts_object *firsts[GROUPS];
    ts_object **ends[GROUPS];
    uint16_t sizes[GROUPS];
    unsigned bereaved;               // groups with dead objects in their lists
    unsigned sorted;                 // groups that are drawn by depth
    const platform_calls *platforms; // null until it has a platform
} population;

static population live, aside;
static ts_object *free_objects;
static size_t ever_used;
static bool updating;

static ts_object *(*sort_hook)(ts_object *const *groups, unsigned which); // set by ts_objects_sort

// The first spawn sets these, so that only a game that spawns is linked with what they call.
static void (*update_hook)(void), (*reset_hook)(void);

static void update_all(void);
static void reset_all(void);

static void empty_groups(void) {
    live = (population){.sorted = live.sorted};
    for (int group = 0; group < GROUPS; group++) {
        live.ends[group] = &live.firsts[group];
    }
}

// How an object of the latest sheet starts. Objects come in bursts, and this spares them the flash.
static struct {
    uint32_t id;
    ts_sprite sprite;
    ts_box box;
} pattern;

static void read_pattern(const ts_sheet *sheet) {
    pattern.id = sheet->id;
    pattern.box = sheet_box(sheet);
    pattern.sprite = (ts_sprite){.sheet = sheet};
    ts_sprite_play(&pattern.sprite, 0);
}

static ts_object *take_from_pool(void) {
    if (!update_hook) {
        update_hook = update_all;
        reset_hook = reset_all;
        empty_groups();
    }
    if (!&ts_this_pool) {
        ts_stop(
            "ts_object_spawn needs a pool: write TS_OBJECT_POOL(64, int); outside any function");
    }
    ts_object *object = free_objects;
    if (object) {
        free_objects = object->next_;
    } else if (ever_used < ts_this_pool.count) {
        object = &ts_this_pool.objects[ever_used];
        object->data = (char *)ts_this_pool.data + ever_used++ * ts_this_pool.data_size;
    }
    return object;
}

static int group_checked(int group) {
    if ((unsigned)group >= GROUPS) {
        ts_stop("there is no group %d: use 0 to 7, and not TS_GROUP() here", group);
    }
    return group;
}

ts_object *ts_object_spawn(const ts_kind *kind, int x, int y) {
    if (!kind) {
        ts_stop("ts_object_spawn needs a kind, and was given null");
    }
    if (kind->box.width < 0 || kind->box.height < 0) {
        ts_stop("a kind with a box of %dx%d: give a width and a height from 0 up", kind->box.width,
                kind->box.height);
    }
    int group = group_checked(kind->group);
    if (x < -EDGE || x > EDGE || y < -EDGE || y > EDGE) {
        ts_stop("an object at %d, %d: objects keep within %d pixels of 0, 0", x, y, EDGE);
    }
    ts_object *object = take_from_pool();
    if (!object) {
        return NULL;
    }
    void *data = memset(object->data, 0, ts_this_pool.data_size);
    memset(object, 0, sizeof *object);
    object->data = data;
    object->x = object->from_x_ = TS_FIXED(x);
    object->y = object->from_y_ = TS_FIXED(y);
    object->box = kind->box;
    object->kind = kind;
    object->flags_ = updating ? OBJECT_FRESH : 0;
    *live.ends[group] = object;
    live.ends[group] = &object->next_;
    live.sizes[group]++;

    if (kind->sheet) {
        if (kind->sheet->id != pattern.id || !pattern.sprite.sheet) {
            read_pattern(kind->sheet);
        }
        object->sprite = pattern.sprite;
        object->sprite.sheet = kind->sheet;
        object->box = kind->box.width == 0 ? pattern.box : kind->box;
    }
    if (kind->init) {
        kind->init(object);
    }
    return object;
}

void ts_object_kill(ts_object *object) {
    if (object && object->kind) {
        live.sizes[object->kind->group] -= !(object->flags_ & OBJECT_ASIDE);
        live.bereaved |= TS_GROUP(object->kind->group);
        object->kind = NULL;
    }
}

ALWAYS_INLINE void draw_sprite(ts_object *object) {
    if (object->sprite.sheet) {
        ts_sprite_show(&object->sprite, ts_whole(object->x), ts_whole(object->y));
    }
}

void ts_object_draw(ts_object *object) {
    draw_sprite(object);
}

bool ts_object_on_screen(const ts_object *object, int margin) {
    int left = ts_whole(object->x) + object->box.x - ts_camera_x();
    int top = ts_whole(object->y) + object->box.y - ts_camera_y();
    return left + object->box.width > -margin && left < ts_screen_width() + margin &&
           top + object->box.height > -margin && top < ts_screen_height() + margin;
}

int ts_object_count(unsigned groups) {
    int count = 0;
    for (int group = 0; group < GROUPS; group++) {
        count += groups >> group & 1 ? live.sizes[group] : 0;
    }
    return count;
}

static ts_object *alive_from(ts_object *object) {
    while (object && !object->kind) {
        object = object->next_;
    }
    return object;
}

ts_object *ts_object_first(int group) {
    return alive_from(live.firsts[group_checked(group)]);
}

ts_object *ts_object_next(const ts_object *object) {
    return alive_from(object->next_);
}

ALWAYS_INLINE bool is_safe(ts_fixed position, ts_fixed speed) {
    return (unsigned)(ts_whole(position) + SAFE) < 2 * SAFE &&
           (unsigned)(ts_whole(speed) + SAFE_SPEED) < 2 * SAFE_SPEED;
}

// Shortens a move that would take a box past the edge of the numbers, and so round to the far side.
RARE void stop_at_edge(ts_fixed *position, ts_fixed *speed, int inset, int extent) {
    int64_t low = TS_FIXED(-EDGE - ts_min(inset, 0));
    int64_t high = TS_FIXED(EDGE - ts_max(inset + extent, 0));
    *position = (ts_fixed)(*position < low ? low : *position > high ? high : *position);
    *speed = ts_clamp(*speed, TS_FIXED(-TOP_SPEED), TS_FIXED(TOP_SPEED));
    int64_t end = (int64_t)*position + *speed;
    *speed = (ts_fixed)((end < low ? low : end > high ? high : end) - *position);
}

ALWAYS_INLINE void advance(ts_object *object, const ts_kind *kind, bool has_shapes) {
    if ((kind->lifetime != 0 && object->age >= kind->lifetime) ||
        (kind->vanishes && !ts_object_on_screen(object, VANISH_MARGIN))) {
        ts_object_kill(object);
        return;
    }
    if (kind->update) {
        kind->update(object);
        if (!object->kind) {
            return;
        }
    }
    object->age++;
    if (kind->gravity != 0) {
        bool too_fast =
            (kind->gravity > 0 ? ts_whole(object->vy) : -ts_whole(object->vy)) >= TOP_SPEED;
        object->vy += too_fast ? 0 : kind->gravity;
        if (kind->fall_limit != 0 && object->vy > kind->fall_limit) {
            object->vy = kind->fall_limit;
        }
    }
    if (!is_safe(object->x, object->vx) || !is_safe(object->y, object->vy)) {
        stop_at_edge(&object->x, &object->vx, object->box.x, object->box.width);
        stop_at_edge(&object->y, &object->vy, object->box.y, object->box.height);
    }
    object->from_x_ = object->x;
    object->from_y_ = object->y;
    if (!kind->solid) {
        object->x += object->vx;
        object->y += object->vy;
    } else if (live.platforms) {
        live.platforms->slide(object, has_shapes);
    } else {
        slide_object(object, has_shapes);
    }
}

static void advance_platform(ts_object *object) {
    advance(object, object->kind, true);
}

static void advance_platforms(void) {
    platforms_advance(advance_platform);
}

void ts_object_carry(ts_object *platform) {
    static const platform_calls calls = {platforms_add, advance_platforms, platforms_slide,
                                         platforms_note_places};
    if (!live.platforms) {
        live.platforms = &calls;
        platforms_reset();
    }
    platforms_add(platform);
}

RARE void bury(int group) {
    ts_object **link = &live.firsts[group];
    while (*link) {
        ts_object *object = *link;
        if (object->kind) {
            link = &object->next_;
        } else {
            *link = object->next_;
            object->next_ = free_objects;
            free_objects = object;
        }
    }
    live.ends[group] = link;
}

void ts_objects_sort(unsigned groups) {
    live.sorted = groups % TS_GROUP(GROUPS);
    sort_hook = depth_sort;
}

ALWAYS_INLINE void draw(ts_object *object) {
    object->flags_ &= ~OBJECT_FRESH;
    if (object->kind && object->kind->draw) {
        object->kind->draw(object);
    } else if (object->kind) {
        draw_sprite(object);
    }
}

// The sorted groups are drawn in the place of the lowest of them.
RARE void draw_all(void) {
    unsigned sorted = live.sorted;
    for (int group = 0; group < GROUPS; group++) {
        if (!(sorted & TS_GROUP(group))) {
            for (ts_object *object = live.firsts[group]; object; object = object->next_) {
                draw(object);
            }
        } else if (sorted % TS_GROUP(group) == 0) {
            for (ts_object *object = sort_hook(live.firsts, sorted); object;
                 object = object->link_) {
                draw(object);
            }
        }
    }
}

static void update_all(void) {
    unsigned hitters = 0;
    unsigned targets = 0;
    bool has_shapes = maps_main()->head.masks.count > 0;
    updating = true;
    if (live.platforms) {
        live.platforms->advance();
    }
    for (int group = 0; group < GROUPS; group++) {
        unsigned hits = 0;
        for (ts_object *object = live.firsts[group]; object; object = object->next_) {
            const ts_kind *kind = object->kind;
            if (kind && !(object->flags_ & OBJECT_FRESH)) {
                hits |= kind->hits;
                if (!(object->flags_ & OBJECT_PLATFORM)) {
                    advance(object, kind, has_shapes);
                }
            }
        }
        hitters |= hits ? TS_GROUP(group) : 0;
        targets |= hits;
    }
    if (live.platforms) {
        live.platforms->note_places();
    }
    if (hitters != 0) {
        collide_objects(ts_this_pool.objects, live.firsts, hitters, targets,
                        ts_object_count(targets));
    }

    updating = false;
    draw_all();
    for (int group = 0; live.bereaved != 0; group++, live.bereaved >>= 1) {
        if (live.bereaved & 1) {
            bury(group);
        }
    }
}

static void reset_all(void) {
    empty_groups();
    free_objects = NULL;
    ever_used = 0;
}

void objects_update(void) {
    if (update_hook) {
        update_hook();
    }
}

void objects_reset(void) {
    live.sorted = 0;
    if (reset_hook) {
        reset_hook();
    }
}

void objects_set_aside(void) {
    if (!update_hook) {
        empty_groups();
    }
    for (int group = 0; group < GROUPS; group++) {
        for (ts_object *object = live.firsts[group]; object; object = object->next_) {
            object->flags_ |= OBJECT_ASIDE;
        }
    }
    aside = live;
    live.sorted = 0;
    empty_groups();
}

void objects_bring_back(void) {
    for (int group = 0; group < GROUPS; group++) {
        for (ts_object *object = live.firsts[group]; object; object = object->next_) {
            object->kind = NULL;
        }
        bury(group);
    }
    live = aside;
    for (int group = 0; group < GROUPS; group++) {
        live.sizes[group] = 0;
        for (ts_object *object = live.firsts[group]; object; object = object->next_) {
            object->flags_ &= ~OBJECT_ASIDE;
            live.sizes[group] += object->kind != NULL;
            if (object->kind && object->flags_ & OBJECT_PLATFORM) {
                live.platforms->add(object);
            }
        }
    }
    live.bereaved = TS_GROUP(GROUPS) - 1; // the visit may have killed some
}
