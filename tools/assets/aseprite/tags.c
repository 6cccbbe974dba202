#include "tools/assets/aseprite/tags.h"

// Each pass of a ping-pong starts one frame on from where the last one turned.
static int frame_of_step(const aseprite_tag *tag, int count, int step) {
    int at = step % (tag->bounces && count > 1 ? 2 * count - 2 : count);
    at = at < count ? at : 2 * count - 2 - at;
    return tag->reversed ? count - 1 - at : at;
}

static int64_t count_steps(const aseprite_tag *tag, int count) {
    if (!tag->bounces || count == 1) {
        return (int64_t)count * MAX(tag->passes, 1);
    }
    return tag->passes ? (int64_t)(count - 1) * tag->passes + 1 : 2 * count - 2;
}

void aseprite_add_animation(job *j, const aseprite_tag *tag, const int *frames, int count,
                            sprite_sheet *sheet) {
    animation_request animation = {tag->name, job_array(j, sizeof(frame_run)), tag->passes > 0};
    int64_t steps = count_steps(tag, count);
    if (steps > ASSET_MAX_STEPS) {
        job_warn(j,
                 "the tag \"%s\" takes %jd steps, and only the first %d are kept. Shorten it, or "
                 "lower its repeat count.",
                 tag->name, (intmax_t)steps, ASSET_MAX_STEPS);
    }
    for (int step = 0; step < MIN(steps, ASSET_MAX_STEPS); step++) {
        int frame = frames[frame_of_step(tag, count, step)];
        g_array_append_vals(animation.runs, &(frame_run){frame, frame, 0}, 1);
    }
    g_array_append_val(sheet->animations, animation);
}

static pair pivot_of(const aseprite_key *key) {
    return (pair){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y};
}

// Where the pivot moves, each frame is given the one that it has in the editor.
static void follow_pivot(job *j, const GArray *keys, const int *on_timeline, sprite_sheet *sheet) {
    const aseprite_key *key = (const aseprite_key *)keys->data;
    sheet->has_origin = true;
    sheet->origin = pivot_of(key);
    int last = 0;
    for (guint i = 0; i < sheet->frames->len; i++) {
        last = MAX(last, on_timeline[i]);
    }
    pair *pivots = job_alloc(j, (size_t)last + 1, sizeof *pivots);
    pair pivot = sheet->origin;
    for (int frame = 0, next = 0; frame <= last; frame++) {
        for (; next < (int)keys->len && key[next].frame <= frame; next++) {
            pivot = key[next].has_pivot && key[next].bounds.width ? pivot_of(&key[next]) : pivot;
        }
        pivots[frame] = pivot;
    }
    for (guint i = 0; i < sheet->frames->len; i++) {
        pair own = pivots[on_timeline[i]];
        g_array_index(sheet->frames, sheet_frame, i).pivot_moved =
            (pair){own.x - sheet->origin.x, own.y - sheet->origin.y};
    }
}

void aseprite_add_slices(job *j, const GArray *slices, const int *on_timeline,
                         sprite_sheet *sheet) {
    for (guint i = 0; i < slices->len; i++) {
        const aseprite_slice *slice = &g_array_index(slices, aseprite_slice, i);
        const aseprite_key *keys = (const aseprite_key *)slice->keys->data;
        if (slice->keys->len && keys->has_pivot && !sheet->has_origin) {
            follow_pivot(j, slice->keys, on_timeline, sheet);
        }
        guint shown = 0;
        while (shown < slice->keys->len && keys[shown].bounds.width == 0) {
            shown++;
        }
        if (shown < slice->keys->len) {
            g_array_append_vals(sheet->slices, &(sheet_slice){slice->name, keys[shown].bounds}, 1);
        }
    }
}
