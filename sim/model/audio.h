// The reference model of the mixer, written from rtl/audio/audio.rdl and never from the Verilog.
//
// Its flash answers at once: a voice is always ready by line 0, and no queue runs dry.
#ifndef TESSERA_MODEL_AUDIO_H
#define TESSERA_MODEL_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

enum { MODEL_VOICES = 8 };

typedef struct {
    uint32_t start, end, loop, pitch, volume, control; // as written
    enum { MODEL_VOICE_STOPPED, MODEL_VOICE_WAITING, MODEL_VOICE_PLAYING } state;
    uint32_t address;  // of the sample that it plays next
    uint32_t fraction; // of a sample, in 4096ths
} model_voice;

// All zeros, with `flash` set, is the state after reset.
typedef struct {
    const uint8_t *flash; // 16 MiB
    model_voice voices[MODEL_VOICES];
} model_audio;

// The offset is in bytes, as in registers.h.
void model_audio_write(model_audio *audio, uint32_t offset, uint32_t value);

// Mixes the sample of one video line, left then right.
void model_audio_sample(model_audio *audio, bool line_0, int16_t sample[2]);

#endif
