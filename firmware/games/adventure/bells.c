#include "bells.h"

#include "effects.h"
#include "props.h"
#include "quest.h"

enum { NOTES = 4, SHORTEST = 3, LONGEST = 6, BEAT = 44, SWING_UPDATES = 32 };

static struct {
    enum { SILENT, PLAYING, LISTENING, RUNG } state;
    uint8_t tune[LONGEST];
    int length; // of the part that is being asked for
    int next;   // the note to be played, or to be rung back
} peal;

// ---- The bells

static void sound_note(int note, int volume) {
    // A major chord, and then the handbell's note above it
    static const ts_fixed PITCHES[NOTES + 1] = {TS_FIXED(0.5), TS_FIXED(0.63), TS_FIXED(0.75),
                                                TS_ONE, TS_FIXED(1.5)};
    ts_voice_set(ts_sound_play(&sound_bell), volume, 0, PITCHES[note]);
}

void handbell_sound(void) {
    sound_note(NOTES, 96);
}

static int note_of(const spot *bell) {
    return spot_name(bell)[0] - '1';
}

static spot *bell_for(int note) {
    spot *bell = spot_next(NULL, &role_bell);
    while (note_of(bell) != note) {
        bell = spot_next(bell, &role_bell);
    }
    return bell;
}

static void swing(spot *bell) {
    actor_of(bell->body)->timer = SWING_UPDATES;
    sound_note(note_of(bell), 128);
}

static void bell_update(ts_object *self) {
    actor_of(self)->frame = PROP_BELL + !actor_time_is_up(self);
    self->sprite.style = actor_of(self)->timer & 8 ? TS_FLIP_H : 0;
}

// ---- The peal

static void play_after(int updates) {
    peal.state = PLAYING;
    peal.next = 0;
    actor_of(spot_next(NULL, &role_rope)->body)->timer = (int16_t)updates;
}

static void bell_ring(spot *self) {
    if (peal.state == PLAYING) {
        return;
    }
    swing(self);
    if (peal.state != LISTENING) {
        return;
    }
    if (note_of(self) != peal.tune[peal.next]) {
        peal.state = SILENT;
        ts_sound_play(&sound_hurt);
        ts_shake(2, 10);
    } else if (++peal.next == LONGEST) {
        peal.state = RUNG;
    } else if (peal.next == peal.length) {
        peal.length++;
        play_after(2 * BEAT);
    }
}

// No bell comes twice running, which would be hard to see.
static void rope_wake(ts_object *self) {
    (void)self;
    peal.state = SILENT;
    peal.length = SHORTEST;
    for (int i = 0, note = 0; i < LONGEST; i++) {
        note = (note + ts_random_in(1, NOTES - 1)) % NOTES;
        peal.tune[i] = (uint8_t)note;
    }
}

static void rope_pull(spot *self) {
    (void)self;
    if (peal.state != RUNG) {
        play_after(BEAT);
        ts_sound_play(&sound_thud);
    }
}

static void rope_update(ts_object *self) {
    actor_of(self)->frame = PROP_ROPE + (peal.state == PLAYING);
    if (peal.state != PLAYING || !actor_time_is_up(self)) {
        return;
    }
    swing(bell_for(peal.tune[peal.next]));
    actor_of(self)->timer = BEAT;
    if (++peal.next == peal.length) {
        peal.state = LISTENING;
        peal.next = 0;
    }
}

const role role_bell = {PROP("bell", PROP_BELL, bell_update), .use = bell_ring,
                        .strike = bell_ring};
const role role_rope = {PROP("rope", PROP_ROPE, rope_update), .wake = rope_wake, .use = rope_pull};

bool peal_is_rung(void) {
    return peal.state == RUNG;
}

spot *peal_next(void) {
    return peal.state == SILENT      ? spot_next(NULL, &role_rope)
           : peal.state == LISTENING ? bell_for(peal.tune[peal.next])
                                     : NULL;
}

// ---- Hoards. One that is within earshot glints and answers, and one that is close comes up.

enum { UNEARTHING_REACH = 40, ANSWER_DELAY = 24, GLINT_UPDATES = 150, HOARD_COINS = 6 };

static void unearth(spot *self) {
    ts_point at = spot_middle(self);
    effect_show(EFFECT_PUFF, at);
    for (int i = 0; i < HOARD_COINS; i++) {
        int angle = i * 256 / HOARD_COINS;
        pickup_drop(
            (ts_point){at.x + ts_whole(14 * ts_cos(angle)), at.y + ts_whole(10 * ts_sin(angle))},
            100);
    }
    ts_sound_play(&sound_powerup);
    quest_give(ITEMS_HOARD);
    spot_finish(self);
}

void hoards_listen(ts_point at) {
    for (spot *s = spot_next(NULL, &role_hoard); s; s = spot_next(s, &role_hoard)) {
        bool is_close = point_distance(at, spot_middle(s)) <= UNEARTHING_REACH;
        actor_enter(s->body, is_close, GLINT_UPDATES + ANSWER_DELAY);
    }
}

static void hoard_update(ts_object *self) {
    actor *me = actor_of(self);
    bool glints = !actor_time_is_up(self) && me->timer <= GLINT_UPDATES;
    me->frame = glints ? PROP_GLINT + (me->timer >> 3 & 1) : PROP_UNSEEN;
    if (me->timer == GLINT_UPDATES && me->state) {
        unearth(me->spot);
    } else if (me->timer == GLINT_UPDATES) {
        sound_note(NOTES - 1, 48);
    }
}

const role role_hoard = {.class_name = "hoard",
                         .variety = PROP_UNSEEN,
                         .kind = {.update = hoard_update, .draw = prop_draw, .group = FLOOR}};
