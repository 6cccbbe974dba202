#include "common/rom_file.h"

#include <string.h>

#include "common/file.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "ROMs are used in place");

const output_kind rom_file_kind = {.name = "a ROM", .own = "TROM", .extension = ".rom"};

static bool set_text(char *field, const char *text, const char *what, const char *origin) {
    size_t length = strlen(text);
    if (length >= ROM_TEXT_SIZE) {
        return report_error("%s: the %s '%s' takes %zu bytes, and the limit is %d; shorten it",
                            origin, what, text, length, ROM_TEXT_SIZE - 1);
    }
    memcpy(field, text, length + 1);
    return true;
}

// Letter case does not matter, and the hash is never 0.
static bool set_id(char *name, const char *id, const char *origin) {
    if (strlen(name) > ROM_NAME_LENGTH_WITH_ID) {
        return report_error("%s: the name '%s' takes %zu bytes, and the limit beside an id is %d; "
                            "shorten it",
                            origin, name, strlen(name), ROM_NAME_LENGTH_WITH_ID);
    }
    g_autofree char *folded = g_utf8_casefold(id, -1);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    digest[2 * sizeof(uint32_t)] = '\0';
    uint32_t hash = g_ascii_strtoull(digest, NULL, 16) | 1;
    memcpy(name + ROM_ID_OFFSET, &hash, sizeof hash);
    return true;
}

bool rom_same_owner(const rom_header *one, const rom_header *other) {
    return memcmp(one->name, other->name, sizeof one->name) == 0;
}

static void align(GString *rom, size_t alignment) {
    while (rom->len % alignment != 0) {
        g_string_append_len(rom, "", 1);
    }
}

static void add_words(GString *rom, const void *bytes, size_t size) {
    g_string_append_len(rom, bytes, (gssize)size);
    align(rom, sizeof(uint32_t));
}

static void add_flash_code(GString *rom, const rom_parts *parts) {
    if (parts->flash_code_size > 0) {
        align(rom, ROM_ALIGNMENT);
    }
    size_t start = rom->len;
    add_words(rom, parts->flash_code, parts->flash_code_size);
    add_words(rom, &(uint32_t){rom->len - start}, sizeof(uint32_t));
}

// Completes the header, which has the code's size already.
static void seal(GString *rom, rom_header header) {
    header.assets_size = rom->len - rom_assets_offset(&header);
    header.code_checksum = rom_checksum(rom->str + ROM_CODE_OFFSET, header.code_size);
    header.assets_checksum =
        rom_checksum(rom->str + rom_assets_offset(&header), header.assets_size);
    header.checksum = rom_checksum(&header, offsetof(rom_header, checksum));
    memcpy(rom->str, &header, sizeof header);
}

GString *rom_pack(const rom_parts *parts, const char *origin) {
    rom_header header = {.magic = ROM_MAGIC,
                         .version = ROM_VERSION,
                         .revision = ROM_REVISION,
                         .code_address = parts->code_address,
                         .card = parts->card};
    if (!set_text(header.name, parts->name, "name", origin) ||
        !set_text(header.title, parts->title, "title", origin) ||
        (parts->id && !set_id(header.name, parts->id, origin))) {
        return NULL;
    }

    g_autoptr(GString) rom = g_string_new_len((const char *)&header, sizeof header);
    add_words(rom, parts->code, parts->code_size);
    header.code_size = rom->len - ROM_CODE_OFFSET;
    add_words(rom, parts->assets, parts->assets_size);
    add_flash_code(rom, parts);
    if (rom->len > ROM_LARGEST) {
        report_error("%s: the ROM would take %zu bytes, and the flash has room for %d; %s", origin,
                     rom->len, ROM_LARGEST,
                     parts->flash_code_size > parts->assets_size
                         ? "use fewer constants and data files"
                         : "shorten the sounds, or give them a lower rate= or bits=8");
        return NULL;
    }
    seal(rom, header);
    return g_steal_pointer(&rom);
}

GString *rom_with_assets(const GString *rom, const GString *assets, int32_t card) {
    rom_header header = *rom_header_of(rom);
    GString *changed = g_string_new_len(rom->str, rom_assets_offset(&header));
    add_words(changed, assets->str, assets->len);
    add_flash_code(changed,
                   &(rom_parts){.flash_code = rom_flash_code_of(rom),
                                .flash_code_size = rom_flash_code_size(rom_header_of(rom))});
    header.card = card;
    seal(changed, header);
    return changed;
}

static bool refuse(const char *path, const GString *rom, rom_verdict verdict) {
    const rom_header *header = rom_header_of(rom);
    const char *fault = rom_verdict_text(verdict);
    const char *renew = "copy it again, or make it again with `tessera build`";
    bool newer_format = verdict == ROM_NEWER_FORMAT;
    if (verdict == ROM_NOT_A_ROM) {
        return report_error("%s: this %s; `tessera build` makes one from a game's folder", path,
                            fault);
    }
    if (newer_format || verdict == ROM_NEWER_HARDWARE) {
        return report_error("%s: the ROM %s (version %u, and this is %d); update Tessera", path,
                            fault, newer_format ? header->version : header->revision,
                            newer_format ? ROM_VERSION : ROM_REVISION);
    }
    if ((verdict == ROM_CUT_OFF || verdict == ROM_TOO_LONG) && rom->len >= sizeof *header) {
        return report_error("%s: the ROM %s (%zu bytes, not %u); %s", path, fault, rom->len,
                            rom_size(header), renew);
    }
    return report_error("%s: the ROM %s; %s", path, fault, renew);
}

GString *rom_read(const char *path) {
    g_autoptr(GString) rom = file_read(path, ROM_LARGEST);
    if (!rom) {
        return NULL;
    }
    rom_verdict verdict = rom_check(rom->str, rom->len, ROM_REVISION);
    return verdict == ROM_GOOD || refuse(path, rom, verdict) ? g_steal_pointer(&rom) : NULL;
}
