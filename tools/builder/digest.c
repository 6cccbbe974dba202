#include "tools/builder/digest.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "tools/kit.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#define MISSING "missing"

enum { DIGEST_SIZE = 96 };

typedef struct {
    char status[DIGEST_SIZE], contents[DIGEST_SIZE];
} known_file;

static GHashTable *known_files(void) {
    static GHashTable *by_path;
    if (!by_path) {
        by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    }
    return by_path;
}

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

int64_t digest_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return nanoseconds(now);
}

// A time in the future comes from another computer's clock, and tells nothing.
bool digest_changed_since(const char *path, int64_t moment) {
    struct stat status;
    return stat(path, &status) == 0 && nanoseconds(status.st_ctim) > moment &&
           nanoseconds(status.st_ctim) <= digest_now();
}

const char *digest_of_status(const char *path) {
    static char digest[DIGEST_SIZE];
    struct stat status;
    if (stat(path, &status) != 0) {
        return MISSING;
    }
    snprintf(digest, sizeof digest, "%jx-%jx-%" PRIx64 "-%" PRIx64, (uintmax_t)status.st_ino,
             (uintmax_t)status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim));
    return digest;
}

// SHA-1 is the quickest that GLib has for which nobody can match a file that they did not make.
static void read_digest(const char *path, char digest[DIGEST_SIZE]) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) {
        g_strlcpy(digest, MISSING, DIGEST_SIZE);
        return;
    }
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    guchar block[1 << 16];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        g_checksum_update(sum, block, (gssize)size);
    }
    fclose(file);
    snprintf(digest, DIGEST_SIZE, "%s%s", g_checksum_get_string(sum),
             status.st_mode & S_IXUSR ? "x" : "");
}

const char *digest_of_contents(const char *path) {
    known_file *known = g_hash_table_lookup(known_files(), path);
    if (!known) {
        known = g_new0(known_file, 1);
        g_hash_table_insert(known_files(), g_strdup(path), known);
    }
    const char *status = digest_of_status(path);
    if (strcmp(status, known->status) != 0) {
        g_strlcpy(known->status, status, sizeof known->status);
        read_digest(path, known->contents);
    }
    return known->contents;
}

void digest_forget(const char *path) {
    g_hash_table_remove(known_files(), path);
}

// The key is the computer's private number, where it has one, and the nanosecond at which the kit
// was installed. Neither needs a file of ours in the user's home.
char *digest_signature(const char *text) {
    g_autofree char *signed_text = g_strdup(text); // it may lie in digest_of_status()'s buffer
    static char *key;
    if (!key) {
        g_autofree char *computer = NULL;
        g_file_get_contents("/etc/machine-id", &computer, NULL, NULL);
        key = g_strconcat(digest_of_status(kit_path("toolchain")), computer, NULL);
    }
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key),
                                     signed_text, -1);
}
