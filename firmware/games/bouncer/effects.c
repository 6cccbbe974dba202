// What is only for show.
#include "bouncer.h"

enum { MOST_EFFECTS = 32, SHARDS = 5, VOLUME = 112 };

// The sheet has two frames for each gem.
static void draw_shard(ts_object *self) {
    ts_sprite_draw(&sprite_shard, self->sprite.frame + (self->age >> 2 & 1), ts_whole(self->x),
                   ts_whole(self->y), 0);
}

static const ts_kind shard_kind = {
    .draw = draw_shard,
    .group = EFFECTS,
    .gravity = TS_FIXED(0.15),
    .lifetime = 32,
};

static const ts_kind burst_kind = {.sheet = &sprite_burst, .group = EFFECTS, .lifetime = 16};

static ts_object *spawn_if_room(const ts_kind *kind, int x, int y) {
    return ts_object_count(TS_GROUP(EFFECTS)) < MOST_EFFECTS ? ts_object_spawn(kind, x, y) : NULL;
}

void effect_shatter(ts_point at, int gem) {
    for (int i = -SHARDS / 2; i <= SHARDS / 2; i++) {
        ts_object *shard = spawn_if_room(&shard_kind, at.x + 6 * i, at.y);
        if (shard) {
            shard->sprite.frame = 2 * gem;
            shard->vx = i * TS_FIXED(0.6);
            shard->vy = -ts_random(TS_FIXED(2.5));
        }
    }
}

void effect_burst(ts_point at) {
    spawn_if_room(&burst_kind, at.x, at.y);
}

// Pans a sound to where it happens.
ts_voice sound_at(const ts_sound *sound, int x, ts_fixed pitch) {
    ts_voice voice = ts_sound_play(sound);
    ts_voice_set(voice, VOLUME, (x - WIDTH / 2) / 4, pitch);
    return voice;
}
