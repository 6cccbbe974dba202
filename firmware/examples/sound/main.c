// Music, and effects with pan and pitch. The mixer streams them from flash by itself.
#include "assets.h"

static const struct {
    const char *name;
    const ts_sound *sound;
} effects[] = {{"Coin", &sound_coin},        {"Jump", &sound_jump},       {"Shoot", &sound_shoot},
               {"Power-up", &sound_powerup}, {"Explode", &sound_explode}, {"Win", &sound_win}};

static ts_voice voices[TS_COUNT(effects)];
static int chosen, pan;

static void init(void) {
    ts_backdrop(0x224);
    ts_music_play(&music_garden);
    chosen = pan = 0;
}

static void update(void) {
    if (ts_pad_repeated(0, TS_UP | TS_DOWN)) {
        chosen = ts_clamp(chosen + ts_pad_y(0), 0, TS_COUNT(effects) - 1);
    }
    pan = ts_clamp(pan + 8 * ts_pad_x(0), -128, 128);
    if (ts_pad_pressed(0, TS_A | TS_B)) {
        voices[chosen] = ts_sound_play(effects[chosen].sound);
        ts_voice_set(voices[chosen], 128, pan, ts_pad_held(0, TS_B) ? TS_ONE / 2 : TS_ONE);
    }

    ts_bar(96, 30 + 22 * chosen, 128, 20, TS_BLACK);
    for (int i = 0; i < TS_COUNT(effects); i++) {
        ts_ink ink = ts_voice_playing(voices[i]) ? TS_YELLOW : TS_WHITE;
        ts_label(160, 32 + 22 * i, ink | TS_CENTER, "%s", effects[i].name);
    }
    ts_bar(96, 183, 128, 2, TS_GREY);
    ts_bar(158 + pan / 2, 178, 4, 12, TS_CYAN);
    ts_label(160, 196, TS_CYAN | TS_SMALL | TS_CENTER, "Left and right pan");
    ts_label(160, 212, TS_GREY | TS_SMALL | TS_CENTER, "A plays, B plays an octave lower");
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
