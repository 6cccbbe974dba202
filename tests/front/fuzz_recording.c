// Whatever the parser accepts must survive being written and read again.
#include <assert.h>

#include "sim/front/recording.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    recording first = {0};
    if (size > 0 && recording_parse(&first, "fuzz", (const char *)data, size)) {
        g_autoptr(GString) text = recording_format(&first, UINT32_MAX);
        recording second = {0};
        bool parsed = recording_parse(&second, "fuzz", text->str, text->len);
        assert(parsed && second.seed == first.seed && second.demo == first.demo);
        for (int player = 0; player < 2; player++) {
            const GArray *changes = first.changes[player];
            for (size_t i = 0; changes && i < changes->len; i++) {
                uint32_t update = g_array_index(changes, recording_change, i).update;
                assert(recording_buttons(&first, update, player) ==
                       recording_buttons(&second, update, player));
            }
        }
        recording_free(&second);
    }
    recording_free(&first);
    return 0;
}
