// Animated tiles. A step replaces the tiles' images from flash, so no cell changes.
#include "engine/engine.h"

enum { MAX_ANIMATIONS = 32, TILE_CLOCKS = 2400 };

typedef struct {
    uint32_t asset; // flash address
    uint32_t entry; // flash address of its asset_tile_animation
    uint16_t tiles; // the VRAM offset of its asset's first tile
    uint16_t wait;
    uint8_t step;
    bool due;
} animation;

static animation animations[MAX_ANIMATIONS];
static int count, due_count, turn;
static uint32_t done; // tiles written of the animation whose turn it is

static asset_tile_step read_step(const animation *playing, asset_tile_animation *entry) {
    asset_tile_step step;
    hal_flash_read(playing->entry, entry, sizeof *entry);
    hal_flash_read(playing->asset + entry->steps.offset + playing->step * sizeof step, &step,
                   sizeof step);
    return step;
}

HAL_ON_PAGE(SCENE)
void eng_animations_add(uint32_t id, uint32_t address, asset_list list, uint32_t tiles) {
    if (count + list.count > MAX_ANIMATIONS) {
        ENG_STOP("%s makes %d tile animations, and a scene may have %d: animate fewer tiles",
                 eng_asset_name(id), count + (int)list.count, MAX_ANIMATIONS);
    }
    for (uint32_t i = 0; i < list.count; i++) {
        asset_tile_animation entry;
        animation *added = &animations[count++];
        *added = (animation){address, address + list.offset + i * sizeof entry, tiles, 0, 0, false};
        added->wait = read_step(added, &entry).updates + 1;
    }
}

void eng_animations_step(void) {
    for (animation *playing = animations; playing != animations + count; playing++) {
        if (--playing->wait == 0) {
            asset_tile_animation entry;
            hal_flash_read(playing->entry, &entry, sizeof entry);
            playing->step = playing->step + 1U < entry.steps.count ? playing->step + 1 : 0;
            playing->wait = read_step(playing, &entry).updates;
            due_count += !playing->due;
            playing->due = true;
        }
    }
}

// Animations get what is left of vblank. Tiles that miss it follow in the next update.
void eng_animations_commit(int clocks) {
    for (; due_count > 0 && clocks > TILE_CLOCKS; turn = turn + 1 < count ? turn + 1 : 0) {
        animation *playing = &animations[turn];
        if (!playing->due) {
            continue;
        }
        asset_tile_animation entry;
        uint32_t images = playing->asset + read_step(playing, &entry).tiles;
        for (clocks -= TILE_CLOCKS / 2; done < entry.tile_count; done++) {
            if ((clocks -= TILE_CLOCKS) < 0) {
                return;
            }
            hal_flash_to_video(images + done * ASSET_TILE_BYTES,
                               playing->tiles + (entry.first_tile + done) * ASSET_TILE_BYTES,
                               ASSET_TILE_BYTES);
        }
        done = 0;
        playing->due = false;
        due_count--;
    }
}

HAL_ON_PAGE(SCENE) void eng_animations_reset(void) {
    count = due_count = turn = 0;
    done = 0;
}
