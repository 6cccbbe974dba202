// The image formats that are decoded without a library.
#include "tests/assets/fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzzing_save("input", data, size);
    fuzzing_build_line("sprite s input");
    return 0;
}
