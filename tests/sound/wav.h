// Writes the sounds that tests' games are built from.
#ifndef TESSERA_TESTS_SOUND_WAV_H
#define TESSERA_TESTS_SOUND_WAV_H

// In 16 bits, at the mixer's rate. It ends the program if it cannot.
void wav_write(const char *path, int sides, int instants, short (*sample)(int instant, int side));

#endif
