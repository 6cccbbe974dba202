#include "sim/window/stretch.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_REPEAT = 384, // the range holds a whole wave of any note from 60 Hz up
    LONGEST_REPEAT = 912,
    REPEATS_BEFORE_FADE = 6,
    FULL_GAIN = 1024,
    GAIN_RISE = 16, // a sample
};

static const int16_t *sample_at(const stretch *queue, uint32_t position) {
    return queue->ring[position % STRETCH_RING];
}

int stretch_queued(const stretch *queue) {
    return (int32_t)(queue->written - queue->read);
}

void stretch_push(stretch *queue, const int16_t (*samples)[2], int count) {
    if (stretch_queued(queue) + count > STRETCH_CAPACITY) {
        return;
    }
    for (int i = 0; i < count; i++) {
        memcpy(queue->ring[queue->written++ % STRETCH_RING], samples[i], sizeof samples[i]);
    }
    queue->repeats = 0;
}

// How far back the sound is most like the block that is due.
static int best_repeat(const stretch *queue) {
    int best = SHORTEST_REPEAT;
    int least = INT32_MAX;
    for (int back = SHORTEST_REPEAT; back <= LONGEST_REPEAT; back++) {
        int difference = 0;
        for (int i = 0; i < STRETCH_BLOCK; i += 4) {
            const int16_t *now = sample_at(queue, queue->read + i);
            const int16_t *then = sample_at(queue, queue->read + i - back);
            difference += abs(now[0] - then[0]) + abs(now[1] - then[1]);
        }
        if (difference < least) {
            least = difference;
            best = back;
        }
    }
    return best;
}

void stretch_pull(stretch *queue, int16_t (*samples)[2]) {
    bool fading = queue->repeats > REPEATS_BEFORE_FADE;
    if (stretch_queued(queue) < STRETCH_BLOCK || (fading && queue->gain == 0)) {
        memset(samples, 0, STRETCH_BLOCK * sizeof *samples);
        return;
    }
    // One block always stays in the queue, to fade out of at the next join.
    int back = stretch_queued(queue) < 2 * STRETCH_BLOCK ? best_repeat(queue) : 0;
    queue->repeats += back != 0;
    for (int i = 0; i < STRETCH_BLOCK; i++) {
        int gain = queue->gain + (fading ? -1 : GAIN_RISE);
        queue->gain = gain < 0 ? 0 : gain > FULL_GAIN ? FULL_GAIN : gain;
        const int16_t *from = sample_at(queue, queue->read + i);
        const int16_t *to = sample_at(queue, queue->read + i - back);
        for (int side = 0; side < 2; side++) {
            int level = from[side] + (to[side] - from[side]) * i / STRETCH_BLOCK;
            samples[i][side] = (int16_t)(level * queue->gain / FULL_GAIN);
        }
    }
    queue->read += STRETCH_BLOCK - back;
}
