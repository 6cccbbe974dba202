// Whatever the parser accepts must survive being written and read again.
#include <assert.h>

#include "sim/front/recording.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    recording first = {0};
    if (size > 0 && recording_parse(&first, "fuzz", (const char *)data, size)) {
        buffer text = {0};
        recording_format(&first, UINT32_MAX, &text);
        recording second = {0};
        bool parsed = recording_parse(&second, "fuzz", buffer_text(&text), text.size);
        assert(parsed && second.seed == first.seed && second.demo == first.demo);
        for (int player = 0; player < 2; player++) {
            for (size_t i = 0; i < first.players[player].count; i++) {
                uint32_t update = first.players[player].changes[i].update;
                assert(recording_buttons(&first, update, player) ==
                       recording_buttons(&second, update, player));
            }
        }
        recording_free(&second);
        buffer_free(&text);
    }
    recording_free(&first);
    return 0;
}
