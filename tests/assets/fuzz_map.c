// Tiled's TMX and JSON, and Aseprite's JSON.
#include <string.h>

#include "tests/assets/fuzzing.h"

static void build(const char *manifest) {
    fuzzing_build(fuzzing_save("game.txt", manifest, strlen(manifest)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzzing_save("input", data, size);
    build("tessera 1\nname fuzz\nmap m input\n");
    build("tessera 1\nname fuzz\nsprite s input\n");
    return 0;
}
