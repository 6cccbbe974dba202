// Stands in for libFuzzer in `make test`: gives a fuzz target each file in PROGRAM.seeds, then
// seeded mutations of those. Files named on the command line are run as they are instead.
#include <stdio.h>
#include <stdlib.h>

#include "common/file.h"
#include "tests/kit/random.h"

enum { MUTANTS = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
__attribute__((weak)) int LLVMFuzzerInitialize(int *argc, char ***argv);

static uint64_t state = 1;

static void mutate(GString *input) {
    static const uint8_t telling[] = {0, 0xFF, 0x80, '\n', ' ', '"', '-', '0', '9'};
    uint8_t *bytes = (uint8_t *)input->str;
    uint32_t at = random_below(&state, input->len + 1);
    uint32_t length = random_below(&state, input->len - at + 1) % 32;
    if (at == input->len) {
        g_string_append_c(input, (char)random_below(&state, 256));
        return;
    }
    switch (random_below(&state, 5)) {
    case 0:
        bytes[at] ^= 1 << random_below(&state, 8);
        break;
    case 1:
        bytes[at] = telling[random_below(&state, sizeof telling)];
        break;
    case 2:
        g_string_insert_len(input, at, input->str + at, length);
        break;
    case 3:
        g_string_erase(input, at, length);
        break;
    default:
        g_string_truncate(input, at);
    }
}

static bool try_file(const char *path, size_t mutants) {
    g_autoptr(GString) seed = path ? file_read(path, SIZE_MAX) : g_string_new(NULL);
    for (size_t i = 0; seed && i <= mutants; i++) {
        g_autoptr(GString) input = g_string_new_len(seed->str, (gssize)seed->len);
        for (uint32_t changes = i ? 1 + random_below(&state, 4) : 0; changes > 0; changes--) {
            mutate(input);
        }
        LLVMFuzzerTestOneInput((const uint8_t *)input->str, input->len);
    }
    return seed != NULL;
}

int main(int argc, char **argv) {
    if (LLVMFuzzerInitialize) {
        LLVMFuzzerInitialize(&argc, &argv);
    }
    g_autofree char *folder = g_strconcat(argv[0], ".seeds", NULL);
    g_auto(GStrv) seeds = argc > 1 ? g_strdupv(argv + 1) : folder_list(folder, "");
    guint count = g_strv_length(seeds);
    bool read = count > 0 || try_file(NULL, MUTANTS);
    for (guint i = 0; i < count; i++) {
        read = try_file(seeds[i], argc > 1 ? 0 : MUTANTS / count) && read;
    }
    printf("%s 1 - %u seeds\n", read ? "ok" : "not ok", count);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}
