// Stands in for libFuzzer in `make test`: gives a fuzz target each file in PROGRAM.seeds, then
// seeded mutations of those. Files named on the command line are run as they are instead.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/list.h"
#include "tests/kit/random.h"

enum { MUTANTS = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
__attribute__((weak)) int LLVMFuzzerInitialize(int *argc, char ***argv);

static uint64_t state = 1;

static void mutate(buffer *input) {
    static const uint8_t telling[] = {0, 0xFF, 0x80, '\n', ' ', '"', '-', '0', '9'};
    size_t at = random_below(&state, input->size + 1);
    size_t length = random_below(&state, input->size - at + 1) % 32;
    if (at == input->size) {
        *(uint8_t *)buffer_extend(input, 1) = random_below(&state, 256);
        return;
    }
    switch (random_below(&state, 5)) {
    case 0:
        input->data[at] ^= 1 << random_below(&state, 8);
        break;
    case 1:
        input->data[at] = telling[random_below(&state, sizeof telling)];
        break;
    case 2: // repeat some bytes
        buffer_extend(input, length);
        memmove(input->data + at + length, input->data + at, input->size - length - at);
        break;
    case 3: // drop some
        input->size -= length;
        memmove(input->data + at, input->data + at + length, input->size - at);
        break;
    default:
        input->size = at;
    }
}

static bool try_file(const char *path, size_t mutants) {
    buffer seed = {0};
    if (path && !buffer_read_file(path, SIZE_MAX, &seed)) {
        return false;
    }
    for (size_t i = 0; i <= mutants; i++) {
        buffer input = {0};
        buffer_append(&input, seed.data, seed.size);
        for (uint32_t changes = i ? 1 + random_below(&state, 4) : 0; changes > 0; changes--) {
            mutate(&input);
        }
        LLVMFuzzerTestOneInput(input.data, input.size);
        buffer_free(&input);
    }
    buffer_free(&seed);
    return true;
}

int main(int argc, char **argv) {
    if (LLVMFuzzerInitialize) {
        LLVMFuzzerInitialize(&argc, &argv);
    }
    string_list seeds = {0};
    char *folder = alloc_printf("%s.seeds", argv[0]);
    if (argc > 1) {
        list_add_all(&seeds, (const char *const *)argv + 1);
    } else {
        list_folder(&seeds, folder, "");
    }
    bool read = seeds.count > 0 || try_file(NULL, MUTANTS);
    for (size_t i = 0; i < seeds.count; i++) {
        read = try_file(seeds.items[i], argc > 1 ? 0 : MUTANTS / seeds.count) && read;
    }
    printf("%s 1 - %zu seeds\n", read ? "ok" : "not ok", seeds.count);
    list_free(&seeds);
    free(folder);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}
