// Game objects: the pool, a list for each group, and the order of an update. A killed object stays
// in its list, without a kind, until the update is over, so any loop over a list can go on.
#include "engine/engine.h"

enum { VANISH_MARGIN = 64 };

// A game with no TS_OBJECT_POOL has none.
extern const ts_pool ts_this_pool __attribute__((weak));

ts_object *eng_groups[ENG_GROUPS];

static ts_object **group_ends[ENG_GROUPS];
static uint16_t group_sizes[ENG_GROUPS];
static ts_object *free_objects;
static size_t ever_used;
static unsigned bereaved; // groups with dead objects in their lists
static bool updating;

// How an object of the latest sheet starts. Objects come in bursts, and this spares them the flash.
static struct {
    uint32_t id;
    ts_sprite sprite;
    ts_box box;
} look;

HAL_PAGED(PLAY, void, eng_look_read, (const ts_sheet *sheet)) {
    _Alignas(4) int16_t head[4]; // width, height, origin_x, origin_y
    hal_flash_read(eng_asset_use(sheet->id)->address, head, sizeof head);
    look.id = sheet->id;
    look.box = (ts_box){(int16_t)-head[2], (int16_t)-head[3], head[0], head[1]};
    look.sprite = (ts_sprite){.sheet = sheet};
    ts_sprite_play(&look.sprite, 0);
}

static ts_object *take_from_pool(void) {
    if (!&ts_this_pool) {
        ENG_STOP(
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

ts_object *ts_object_spawn(const ts_kind *kind, int x, int y) {
    int group = kind->group;
    if (group >= ENG_GROUPS) {
        ENG_STOP("there is no group %d: use 0 to 7", group);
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
    object->fresh_ = updating;
    *group_ends[group] = object;
    group_ends[group] = &object->next_;
    group_sizes[group]++;

    if (kind->sheet) {
        if (kind->sheet->id != look.id || !look.sprite.sheet) {
            eng_look_read(kind->sheet);
        }
        object->sprite = look.sprite;
        object->sprite.sheet = kind->sheet;
        object->box = kind->box.width == 0 ? look.box : kind->box;
    }
    if (kind->init) {
        kind->init(object);
    }
    return object;
}

void ts_object_kill(ts_object *object) {
    if (object && object->kind) {
        group_sizes[object->kind->group]--;
        bereaved |= TS_GROUP(object->kind->group);
        object->kind = NULL;
    }
}

void ts_object_draw(ts_object *object) {
    if (object->sprite.sheet) {
        ts_sprite_show(&object->sprite, ts_whole(object->x), ts_whole(object->y));
    }
}

bool ts_object_on_screen(const ts_object *object, int margin) {
    int left = ts_whole(object->x) + object->box.x - eng_camera.x;
    int top = ts_whole(object->y) + object->box.y - eng_camera.y;
    return left + object->box.width > -margin && left < eng_screen.x + margin &&
           top + object->box.height > -margin && top < eng_screen.y + margin;
}

int ts_object_count(unsigned groups) {
    int count = 0;
    for (int group = 0; group < ENG_GROUPS; group++) {
        count += groups >> group & 1 ? group_sizes[group] : 0;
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
    return alive_from(eng_groups[group & (ENG_GROUPS - 1)]);
}

ts_object *ts_object_next(const ts_object *object) {
    return alive_from(object->next_);
}

ENG_INLINE bool has_vanished(const ts_object *object) {
    bool well_inside = (unsigned)(ts_whole(object->x) - eng_camera.x) < (unsigned)eng_screen.x &&
                       (unsigned)(ts_whole(object->y) - eng_camera.y) < (unsigned)eng_screen.y;
    return !well_inside && !ts_object_on_screen(object, VANISH_MARGIN);
}

ENG_INLINE void advance(ts_object *object, const ts_kind *kind) {
    if ((kind->lifetime != 0 && object->age >= kind->lifetime) ||
        (kind->vanishes && has_vanished(object))) {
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
        object->vy += kind->gravity;
        if (kind->fall_limit != 0 && object->vy > kind->fall_limit) {
            object->vy = kind->fall_limit;
        }
    }
    object->from_x_ = object->x;
    object->from_y_ = object->y;
    if (kind->solid) {
        eng_object_move_solid(object);
    } else {
        object->x += object->vx;
        object->y += object->vy;
    }
}

static void bury(int group) {
    ts_object **link = &eng_groups[group];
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
    group_ends[group] = link;
}

void eng_objects_update(void) {
    if (ever_used == 0) {
        return;
    }
    unsigned hitters = 0;
    unsigned targets = 0;
    updating = true;
    for (int group = 0; group < ENG_GROUPS; group++) {
        unsigned hits = 0;
        for (ts_object *object = eng_groups[group]; object; object = object->next_) {
            const ts_kind *kind = object->kind;
            if (kind && !object->fresh_) {
                hits |= kind->hits;
                advance(object, kind);
            }
        }
        hitters |= hits ? TS_GROUP(group) : 0;
        targets |= hits;
    }
    eng_objects_collide(hitters, targets);

    updating = false;
    for (int group = 0; group < ENG_GROUPS; group++) {
        for (ts_object *object = eng_groups[group]; object; object = object->next_) {
            object->fresh_ = false;
            if (object->kind && object->kind->draw) {
                object->kind->draw(object);
            } else if (object->kind && object->sprite.sheet) {
                ts_sprite_show(&object->sprite, ts_whole(object->x), ts_whole(object->y));
            }
        }
    }
    for (int group = 0; bereaved != 0; group++, bereaved >>= 1) {
        if (bereaved & 1) {
            bury(group);
        }
    }
}

HAL_ON_PAGE(SCENE) void eng_objects_reset(void) {
    for (int group = 0; group < ENG_GROUPS; group++) {
        eng_groups[group] = NULL;
        group_ends[group] = &eng_groups[group];
        group_sizes[group] = 0;
    }
    free_objects = NULL;
    ever_used = 0;
    bereaved = 0;
}
