// Explosions. Every fireball and fragment is an object.
#include "shooter.h"

enum {
    MOST_OBJECTS = POOL_SIZE - 18, // past this, the pool is kept for objects that matter
    MOST_AN_UPDATE = 20,           // so that a bomb makes no late frame
};

static void ignite(ts_object *self) {
    ts_sprite_play(&self->sprite, FIRE_BLAST);
}

static const ts_kind blast_kind = {
    .init = ignite,
    .sheet = &sprite_fire,
    .group = DEBRIS,
    .lifetime = 20,
};

static const ts_kind fragment_kind = {
    .sheet = &sprite_fire,
    .box = {-4, -4, 8, 8},
    .group = DEBRIS,
    .gravity = TS_FIXED(0.06),
    .lifetime = 40,
};

// How many of `wanted` there is room for.
static int ration(int wanted) {
    static uint32_t update;
    static int made;
    if (update != ts_updates()) {
        update = ts_updates();
        made = 0;
    }
    int room = ts_min(MOST_OBJECTS - ts_object_count(0xFF), MOST_AN_UPDATE - made);
    int granted = ts_clamp(room, 0, wanted);
    made += granted;
    return granted;
}

static void scatter(ts_point at, int count) {
    int angle = ts_random(256);
    for (int i = 0; i < count; i++) {
        ts_object *fragment = ts_object_spawn(&fragment_kind, at.x, at.y);
        if (fragment) {
            // Steps of the golden angle spread any number of them evenly.
            send(fragment, angle + 98 * i, TS_FIXED(1.5) + (i & 7) * TS_FIXED(0.45));
        }
    }
}

void debris_explode(ts_point at, int fragments) {
    int count = ration(1 + fragments);
    if (count > 0) {
        scatter(at, count - 1);
        ts_object_spawn(&blast_kind, at.x, at.y);
    }
}

void debris_spark(ts_point at) {
    scatter(at, ration(1));
    sound_at(&sound_hit, at.x, 48);
}

// Each cuts off the last, or a bomb's many would clip.
void debris_rumble(int x) {
    static ts_voice last;
    ts_voice_stop(last);
    last = sound_at(&sound_explode, x, 120);
}

// Pans a sound to where it happens.
ts_voice sound_at(const ts_sound *sound, int x, int volume) {
    ts_voice voice = ts_sound_play(sound);
    ts_voice_set(voice, volume, ts_clamp((x - WIDTH / 2) / 4, -128, 128), TS_ONE);
    return voice;
}
