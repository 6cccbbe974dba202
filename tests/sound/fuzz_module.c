// Tracker modules, as music. Whatever is accepted must lie within its asset.
#include <stdlib.h>
#include <string.h>

#include "format/sound.h"
#include "hal/registers.h"
#include "tests/assets/fuzzing.h"
#include "tests/assets/pack_decoder.h"
#include "tools/assets/assets.h"

static void check(const asset_sound *sound, size_t size) {
    if (sound->start > sound->loop || sound->loop >= sound->end ||
        sound->end + sound->right > size || sound->loop_line >= sound->lines) {
        abort();
    }
    for (uint32_t at = sound->start; sound->form == SOUND_SCORE && at < sound->end; at += 4) {
        uint32_t word = *(const uint32_t *)((const char *)sound + at);
        uint32_t target = AUD_SCORE_WRITE_REGISTER_OF(word) * 4;
        bool is_address = target % AUD_VOICE_START(1) <= AUD_VOICE_LOOP(0);
        bool is_for_effects = target >= AUD_VOICE_START(2) && target < AUD_VOICE_START(8);
        if (AUD_SCORE_WRITE_IS_WRITE_OF(word) &&
            (is_for_effects || (is_address && AUD_SCORE_WRITE_VALUE_OF(word) > sound->start))) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *manifest = "tessera 1\nname fuzz\nmusic m input\n";
    fuzzing_save("input", data, size);
    assets_result result;
    if (assets_build(fuzzing_save("game.txt", manifest, strlen(manifest)), &(assets_options){0},
                     &result)) {
        check(decode_asset(result.pack, 0), result.costs[0].flash);
    }
    assets_free(&result);
    return 0;
}
