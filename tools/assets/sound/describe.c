#include "tools/assets/sound/describe.h"

#include <stdio.h>

const char *sound_reason_text(sound_reason reason) {
    static const char *const reasons[] = {
        [SOUND_AS_ASKED] = "",
        [SOUND_OTHER_FORMAT] = "only MOD, XM, S3M and IT become scores",
        [SOUND_UNLIKE] = "a score would not sound like it",
        [SOUND_TOO_LOUD] = "a score cannot be as loud as volume= asks",
    };
    return reasons[reason];
}

void sound_describe(const asset_sound *sound, char *text, size_t size) {
    static const char *const forms[] = {
        [SOUND_16_BITS] = "16-bit samples",
        [SOUND_8_BITS] = "8-bit samples",
        [SOUND_BLOCKS] = "4-bit samples",
        [SOUND_SCORE] = "a score",
    };
    if (sound->form <= SOUND_8_BITS && !sound->repeats && sound->reason == SOUND_AS_ASKED) {
        *text = '\0';
        return;
    }
    snprintf(text, size, "%s, %s, %.1f s%s%s%s", forms[sound->form],
             sound->right || sound->form == SOUND_SCORE ? "stereo" : "mono",
             (double)sound->lines / SOUND_RATE, sound->repeats ? ", repeats" : "",
             sound->reason == SOUND_AS_ASKED ? "" : "; ", sound_reason_text(sound->reason));
}
