#include "sim/front/state_file.h"

#include <glib.h>
#include <string.h>
#include <zstd.h>

#include "common/file.h"
#include "common/path.h"
#include "common/plain.h"
#include "format/directory.h"

#define MAGIC "TesseraState"

enum { LARGEST_BODY = RECORDING_SIZE_LIMIT + (16 << 20) };

// One Zstandard frame follows this, with a checksum: the moment, and then the recording as text.
typedef struct {
    char magic[sizeof MAGIC - 1];
    uint32_t version;
    char rom_name[ROM_TEXT_SIZE];
    uint32_t rom_checksum; // that of the header in its file
    uint32_t updates;
    uint32_t moment_size;
    uint32_t checksum; // of the words above
} state_header;

const output_kind state_file_kind = {"a save state", MAGIC, NULL, NULL};

static const rom_header *starting_rom(const uint8_t *flash) {
    const flash_directory *directory = (const flash_directory *)(flash + MACHINE_DIRECTORY);
    return directory_rom(directory, directory->boot.rom);
}

// Two games may share a name. The whole field also has the id, which tells them apart.
char *state_file_usual_path(const uint8_t *flash) {
    const rom_header *rom = starting_rom(flash);
    g_autofree char *name = g_uri_escape_string(rom->name, NULL, false);
    g_autofree char *file =
        g_strdup_printf("states/%s-%08x.state", name, rom_checksum(rom->name, sizeof rom->name));
    return path_user_data(file);
}

static void append_compressed(GString *file, const GString *body) {
    size_t room = ZSTD_compressBound(body->len);
    g_autofree void *packed = g_malloc(room);
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, true);
    size_t size = ZSTD_compress2(packer, packed, room, body->str, body->len);
    g_assert(!ZSTD_isError(size));
    ZSTD_freeCCtx(packer);
    g_string_append_len(file, packed, (gssize)size);
}

bool state_file_write(const char *path, const uint8_t *flash, uint32_t checksum,
                      const saved_state *state) {
    const rom_header *rom = starting_rom(flash);
    state_header header = {.version = STATE_FILE_VERSION,
                           .rom_checksum = checksum,
                           .updates = state->updates,
                           .moment_size = sizeof(moment)};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    memcpy(header.rom_name, rom->name, sizeof header.rom_name);
    header.checksum = rom_checksum(&header, offsetof(state_header, checksum));

    // The next update has read its pads already.
    g_autoptr(GString) body = recording_format(&state->played, state->updates + 1);
    g_string_prepend_len(body, (const char *)state->before, sizeof(moment));
    g_autoptr(GString) file = g_string_new_len((const char *)&header, sizeof header);
    append_compressed(file, body);
    return output_write(path, &state_file_kind, file->str, file->len);
}

static bool report_damage(const char *path) {
    return report_error("%s: this save state is damaged", path);
}

static bool check_header(const char *path, const GString *file, const rom_header *rom,
                         uint32_t checksum) {
    const state_header *header = (const state_header *)file->str;
    if (file->len < offsetof(state_header, rom_name) ||
        memcmp(header->magic, MAGIC, sizeof header->magic) != 0) {
        return report_error("%s: this is not a Tessera save state", path);
    }
    if (header->version > STATE_FILE_VERSION) {
        return report_error("%s: this is a version %u save state, and this Tessera reads up to %d; "
                            "update Tessera",
                            path, header->version, STATE_FILE_VERSION);
    }
    if (file->len < sizeof *header || rom_checksum(header, sizeof *header) != 0 ||
        header->rom_name[ROM_TEXT_SIZE - 1] != '\0') {
        return report_damage(path);
    }
    if (header->rom_checksum == checksum) {
        return true;
    }
    g_autofree char *name = plain_line(header->rom_name);
    return report_error("%s: this state belongs to %s %s", path,
                        strcmp(header->rom_name, rom->name) == 0 ? "another build of" : "the game",
                        name);
}

static bool read_body(const char *path, const GString *file, const uint8_t *flash,
                      saved_state *state) {
    const state_header *header = (const state_header *)file->str;
    size_t packed_size = file->len - sizeof *header;
    unsigned long long size = ZSTD_getFrameContentSize(header + 1, packed_size);
    if (size > LARGEST_BODY || size <= header->moment_size) {
        return report_damage(path);
    }
    g_autofree char *body = g_malloc(size);
    if (ZSTD_decompress(body, size, header + 1, packed_size) != size) {
        return report_damage(path);
    }
    state->updates = header->updates;
    state->played.saves = memset(g_malloc(FLASH_SAVES_SIZE), 0xFF, FLASH_SAVES_SIZE);
    if (header->moment_size == sizeof(moment) &&
        snapshot_check(body, sizeof(snapshot), flash) == SNAPSHOT_GOOD) {
        state->before = g_memdup2(body, sizeof(moment));
        state->before->booted[ROM_TEXT_SIZE - 1] = '\0';
    }
    return recording_parse(&state->played, path, body + header->moment_size,
                           size - header->moment_size);
}

bool state_file_read(const char *path, const uint8_t *flash, uint32_t checksum,
                     saved_state *state) {
    g_autoptr(GString) file = file_read(path, LARGEST_BODY);
    return file && check_header(path, file, starting_rom(flash), checksum) &&
           read_body(path, file, flash, state);
}

void saved_state_free(saved_state *state) {
    recording_free(&state->played);
    g_free(state->before);
}
