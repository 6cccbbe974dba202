#include "tools/assets/sound/pcm.h"

#include <math.h>
#include <string.h>

size_t pcm_sounding_instants(const pcm *c) {
    const float least_heard = 0.5F / 32768;
    size_t sides = (size_t)c->sides;
    size_t count = c->instants * sides;
    while (count > 0 && fabsf(c->samples[count - 1]) < least_heard) {
        count--;
    }
    return (count + sides - 1) / sides;
}

bool pcm_is_rest(const pcm *c, size_t silent_instants) {
    return (double)silent_instants <= PCM_LONGEST_REST * c->rate;
}

double pcm_width(const pcm *c) {
    double sum = 0;
    double difference = 0;
    for (size_t i = 0; c->sides == 2 && i < c->instants; i++) {
        double left = c->samples[2 * i];
        double right = c->samples[2 * i + 1];
        sum += (left + right) * (left + right);
        difference += (left - right) * (left - right);
    }
    return difference > 0 ? difference / sum : 0;
}

void pcm_make_mono(pcm *c) {
    for (size_t i = 0; c->sides == 2 && i < c->instants; i++) {
        c->samples[i] = (c->samples[2 * i] + c->samples[2 * i + 1]) / 2;
    }
    c->sides = 1;
}

void pcm_read(pcm_reader *reader, float *to, size_t instants) {
    const pcm *c = reader->sound;
    size_t sides = (size_t)c->sides;
    size_t end = c->loops ? c->loop_end : c->instants;
    while (instants > 0 && reader->at < end) {
        size_t run = MIN(instants, end - reader->at);
        memcpy(to, &c->samples[reader->at * sides], run * sides * sizeof *to);
        to += run * sides;
        instants -= run;
        reader->at += run;
        if (c->loops && reader->at == end) {
            reader->at = c->loop_start;
        }
    }
    memset(to, 0, instants * sides * sizeof *to);
}
