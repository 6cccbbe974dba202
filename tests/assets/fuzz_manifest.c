#include "tests/assets/fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzzing_build(fuzzing_save("game.txt", data, size));
    return 0;
}
