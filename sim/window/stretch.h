// A queue of stereo samples that never runs dry. When the console falls behind, it plays the last
// few milliseconds again, joined where the waves match, so sound slows down but keeps its pitch and
// does not click. When nothing more comes, it fades out.
#ifndef TESSERA_WINDOW_STRETCH_H
#define TESSERA_WINDOW_STRETCH_H

#include <stdint.h>

enum { STRETCH_BLOCK = 128, STRETCH_CAPACITY = 8192, STRETCH_RING = 2 * STRETCH_CAPACITY };

// It starts as {0}.
typedef struct {
    int16_t ring[STRETCH_RING][2];
    uint32_t written, read; // counts of samples
    int repeats;            // since samples last came
    int gain;               // 0 to 1024
} stretch;

int stretch_queued(const stretch *queue);

// Samples that would overfill the queue are dropped.
void stretch_push(stretch *queue, const int16_t (*samples)[2], int count);

// Takes STRETCH_BLOCK samples.
void stretch_pull(stretch *queue, int16_t (*samples)[2]);

#endif
