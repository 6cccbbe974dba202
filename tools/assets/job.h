// One run of the compiler: its memory, the files that it reads, and its way of giving up.
#ifndef TESSERA_ASSETS_JOB_H
#define TESSERA_ASSETS_JOB_H

#include <glib.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tools/assets/numbers.h"

enum { MIB = 1024 * 1024 };

#define JOB_NO_FILE "" // the digest of an input that was looked for in vain

typedef struct {
    char *path;
    char *digest; // of what was read; NULL if nothing was
} job_input;

typedef struct {
    char *file, *text;
    long line;
} job_warning;

typedef struct job {
    jmp_buf refused;
    GArray *owned;
    GArray *inputs;    // job_input
    GArray *warnings;  // job_warning, for the cache to repeat
    const char *asset; // the manifest line at work, or NULL
    const char *file;  // where messages point...
    long line;         // ...with 0 for the file as a whole
    size_t pixels;     // decoded for this asset so far
    GHashTable *said;  // the messages so far: none is given twice
    int64_t next_sign; // when to show progress again
} job;

typedef struct {
    const uint8_t *data; // a NUL follows
    size_t size;
} bytes;

job *job_new(void);
void job_free(job *j);

// Memory belongs to the job, so a refusal can leave from any depth and leak nothing.
void *job_own(job *j, void *thing, GDestroyNotify destroy);
void *job_alloc(job *j, size_t count, size_t size); // zeroed
GArray *job_array(job *j, size_t item_size);
GString *job_string(job *j);
GHashTable *job_table(job *j, GHashFunc hash, GEqualFunc equal);
char *job_format(job *j, const char *format, ...) G_GNUC_PRINTF(2, 3);
char **job_split(job *j, const char *text, const char *separator); // as g_strsplit()
size_t job_mark(const job *j);
void job_release(job *j, size_t mark); // frees all that came after the mark

void job_at(job *j, const char *file, long line);
_Noreturn void job_refuse(job *j, const char *format, ...) G_GNUC_PRINTF(2, 3);
void job_warn(const job *j, const char *format, ...) G_GNUC_PRINTF(2, 3);
void job_progress(job *j, const char *doing, size_t done, size_t total);

// The file that `name` means when it is written in the file `beside`. Names from Windows work:
// either slash, and the wrong letter case.
const char *job_path(job *j, const char *beside, const char *name);
bytes job_read(job *j, const char *path, size_t limit_mib);
void job_note_input(job *j, const char *path, const char *digest);
char *job_digest(job *j, bytes content);

#endif
