#include "tools/assets/input/cursor.h"

void refuse_damaged(job *j, const char *why) {
    job_refuse(j, "the file is damaged (%s). Save it again from its editor.", why);
}

bytes take_bytes(cursor *c, size_t size) {
    if (size > c->rest.size) {
        refuse_damaged(c->job, "it is cut short");
    }
    bytes taken = {c->rest.data, size};
    c->rest = (bytes){c->rest.data + size, c->rest.size - size};
    return taken;
}

int take_byte(cursor *c) {
    return take_bytes(c, 1).data[0];
}

int take_word(cursor *c) {
    const uint8_t *at = take_bytes(c, 2).data;
    return at[0] | at[1] << 8;
}

uint32_t take_long(cursor *c) {
    uint32_t low = (uint32_t)take_word(c);
    return low | (uint32_t)take_word(c) << 16;
}

cursor take_chunk(cursor *c) {
    uint32_t size = take_long(c);
    return (cursor){c->job, take_bytes(c, MAX(size, sizeof size) - sizeof size)};
}
