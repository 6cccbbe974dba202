// A whole file sounds the same whatever follows it. So the module is played with two different
// tails, which needs no knowledge of its format.
#include "tools/assets/sound/cut_short.h"

#include <string.h>

#include <libopenmpt/libopenmpt.h>

enum {
    TAIL = 64 * 1024,
    SLIGHT = 32, // bytes; some trackers always write a few too few
    RATE = 8000,
    BLOCK = RATE / 2,
    MOST_BLOCKS = 2 * 10 * 60,
};

static openmpt_module *open_with_tail(bytes file, uint8_t fill) {
    g_autofree uint8_t *longer = g_malloc0(file.size + TAIL);
    memcpy(longer, file.data, file.size);
    memset(longer + file.size + SLIGHT, fill, TAIL - SLIGHT);
    openmpt_module *module = openmpt_module_create_from_memory2(
        longer, file.size + TAIL, openmpt_log_func_silent, NULL, NULL, NULL, NULL, NULL, NULL);
    if (module) {
        openmpt_module_set_render_param(module, OPENMPT_MODULE_RENDER_INTERPOLATIONFILTER_LENGTH,
                                        1);
    }
    return module;
}

static bool sound_different(openmpt_module *one, openmpt_module *other) {
    float a[BLOCK];
    float b[BLOCK];
    size_t count = 1;
    for (int block = 0; block < MOST_BLOCKS && count > 0; block++) {
        count = openmpt_module_read_float_mono(one, RATE, BLOCK, a);
        if (count != openmpt_module_read_float_mono(other, RATE, BLOCK, b) ||
            memcmp(a, b, count * sizeof *a) != 0) {
            return true;
        }
    }
    return false;
}

bool module_is_cut_short(bytes file) {
    openmpt_module *one = open_with_tail(file, 0);
    openmpt_module *other = open_with_tail(file, 1);
    bool is_cut = one && other ? sound_different(one, other) : one != other;
    g_clear_pointer(&one, openmpt_module_destroy);
    g_clear_pointer(&other, openmpt_module_destroy);
    return is_cut;
}
