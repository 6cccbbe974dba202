#include "sim/emulator/snapshot.h"

#include <string.h>

#include "format/directory.h"

enum { LONGEST_STALL = 2 * MACHINE_FRAME_CLOCKS };
enum { VIDEO_REGISTERS = sizeof((snapshot *)0)->video_registers / sizeof(uint32_t) };

// A ROM's header has the checksums of the rest of it.
static uint32_t roms_checksum(const uint8_t *flash) {
    const flash_directory *directory = (const flash_directory *)(flash + MACHINE_DIRECTORY);
    uint32_t sum = ROM_CHECKSUM_START;
    for (uint32_t i = 0; i < directory->rom_count; i++) {
        uint32_t offset = directory_entry(directory, i);
        sum = rom_checksum_step(sum, offset);
        sum = rom_checksum_step(sum, directory_rom(directory, offset)->checksum);
    }
    return sum;
}

void snapshot_take(snapshot *into, const emulator *console, const uint8_t *flash) {
    const model_video *video = &console->video;
    into->magic = SNAPSHOT_MAGIC;
    into->version = SNAPSHOT_VERSION;
    into->roms = roms_checksum(flash);
    memcpy(into->console, console, sizeof into->console);
    memcpy(into->vram, video->vram, sizeof into->vram);
    memcpy(into->palette, video->palette, sizeof into->palette);
    memcpy(into->sprites, video->sprites, sizeof into->sprites);
    memcpy(into->video_registers, video->registers, sizeof into->video_registers);
    into->features = video->features;
    into->overflow = video->overflow;
    into->checksum = rom_checksum(into, offsetof(snapshot, checksum));
}

snapshot_verdict snapshot_check(const void *bytes, size_t size, const uint8_t *flash) {
    const uint32_t *words = bytes;
    if (size < offsetof(snapshot, roms) || words[0] != SNAPSHOT_MAGIC) {
        return SNAPSHOT_DAMAGED;
    }
    if (words[1] != SNAPSHOT_VERSION) {
        return SNAPSHOT_OTHER_VERSION;
    }
    if (size != sizeof(snapshot) || rom_checksum(bytes, size) != 0) {
        return SNAPSHOT_DAMAGED;
    }
    return ((const snapshot *)bytes)->roms == roms_checksum(flash) ? SNAPSHOT_GOOD
                                                                   : SNAPSHOT_OTHER_ROMS;
}

// Writing it all through the bus makes the model work out the rest. Run-ahead and netplay restore
// a snapshot for every frame, so VRAM takes only the words that differ.
static void restore_video(const snapshot *from, model_video *video) {
    for (int word = 0; word < MODEL_VRAM_WORDS; word++) {
        if (video->vram[word] != from->vram[word]) {
            model_video_write(video, 4 * word, from->vram[word]);
        }
    }
    for (int i = 0; i < VIDEO_REGISTERS; i++) {
        model_video_write(video, VID_ENABLE + 4 * i, from->video_registers[i]);
    }
    model_video_write(video, VID_FEATURES, from->features); // after MODE, which clears it
    for (int entry = 0; entry < MODEL_COLORS; entry++) {
        model_video_write(video, VID_PALETTE(entry), from->palette[entry]);
    }
    for (int sprite = 0; sprite < MODEL_SPRITES; sprite++) {
        model_video_write(video, VID_SPRITE_ACROSS(sprite), from->sprites[sprite].across);
        model_video_write(video, VID_SPRITE_DOWN(sprite), from->sprites[sprite].down);
    }
    video->overflow = from->overflow != 0;
}

void snapshot_restore(const snapshot *from, emulator *console) {
    memcpy(console, from->console, sizeof from->console);
    console->cpu.x[0] = 0;
    console->cpu.pc &= ~3U;
    console->clock %= LONGEST_STALL;
    console->system.suspend_clock %= LONGEST_STALL;
    restore_video(from, &console->video);
}

const char *snapshot_verdict_text(snapshot_verdict verdict) {
    static const char *const texts[] = {
        [SNAPSHOT_GOOD] = "is sound",
        [SNAPSHOT_DAMAGED] = "is damaged",
        [SNAPSHOT_OTHER_VERSION] = "is from another version of Tessera",
        [SNAPSHOT_OTHER_ROMS] = "belongs to another ROM",
    };
    return texts[verdict];
}
