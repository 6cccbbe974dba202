#include "tools/assets/image/formats/decoders.h"

#include <string.h>

bool has_mark_twice(bytes file, const char *mark, size_t size) {
    int count = 0;
    for (size_t at = 0; at + size <= file.size && count < 2; at++) {
        count += file.data[at] == (uint8_t)*mark && memcmp(file.data + at, mark, size) == 0;
    }
    return count == 2;
}

rgba take_rgb(cursor *c) {
    const uint8_t *at = take_bytes(c, 3).data;
    return (rgba){at[0], at[1], at[2], 255};
}

void take_color_packets(cursor *c, bool six_bits, rgba *palette) {
    size_t index = 0;
    for (int packets = take_word(c); packets > 0; packets--) {
        index += (size_t)take_byte(c);
        int count = take_byte(c);
        for (count = count ? count : IMAGE_COLORS; count > 0; count--, index++) {
            rgba p = take_rgb(c);
            for (uint8_t *part = &p.r; six_bits && part < &p.a; part++) {
                *part = (uint8_t)(*part << 2 | *part >> 4);
            }
            if (index < IMAGE_COLORS) {
                palette[index] = p;
            }
        }
    }
}

_Noreturn void refuse_kind(job *j, const char *format) {
    job_refuse(j, "this kind of %s file cannot be read. Export it as a PNG.", format);
}
