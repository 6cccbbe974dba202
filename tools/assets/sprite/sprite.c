#include "tools/assets/sprite/sprite.h"

#include <string.h>

#include "tools/assets/aseprite/aseprite.h"
#include "tools/assets/c_names.h"
#include "tools/assets/sprite/turn.h"

enum { MAX_REACH = 16384 }; // pixels from the box's corner, once scaled

void sprite_check_frame_count(job *j, size_t count) {
    if (count > MAX_FRAMES) {
        job_refuse(j, "the sheet has %zu frames, and the limit is %d. Split it.", count,
                   MAX_FRAMES);
    }
}

// ---- Frames

static void cut_by_grid(job *j, const request *r, const image *im, sprite_sheet *sheet) {
    square_layout layout =
        squares_for(j, r, im, (pair){im->width - 2 * r->margin, im->height - 2 * r->margin});
    sprite_check_frame_count(j, (size_t)layout.columns * (size_t)layout.rows);
    sheet->box = (pair){layout.width, layout.height};
    for (int n = 0; n < layout.columns * layout.rows; n++) {
        sheet_frame frame = {.image = im, .source = square_at(&layout, n)};
        g_array_append_val(sheet->frames, frame);
    }
}

static void read_file(job *j, const request *r, bytes file, sprite_sheet *sheet) {
    image_options options = squares_image_options(j, r);
    sheet->banks = options.banks;
    bool has_grid = r->size.x || r->margin || r->spacing;
    if (aseprite_recognize(file) && !has_grid) {
        aseprite_read_sheet(j, r->path, file, &options, sheet);
    } else if (image_recognize(file)) {
        const image *im = image_decode(j, r->path, file, &options);
        if (im->animated) {
            job_warn(j, "this is an animation, and only its first frame is read. Name its Aseprite "
                        "file, or export it as a sprite sheet.");
        }
        cut_by_grid(j, r, im, sheet);
    } else if (has_grid) {
        job_refuse(j, "the options size, margin and spacing are for an image, and this is none.");
    } else {
        aseprite_read_export(j, r->path, file, &options, sheet);
    }
    sheet->drawn = (int)sheet->frames->len;
}

static void warn_of_unseen_frames(job *j, const sprite_sheet *sheet) {
    int faint = 0;
    int first = 0;
    bool any_seen = false;
    for (int i = sheet->drawn - 1; i >= 0; i--) {
        const sheet_frame *frame = &g_array_index(sheet->frames, sheet_frame, i);
        any_seen = any_seen || image_trim(frame->image, frame->source).width;
        if (image_is_faint(frame->image, frame->source)) {
            faint++;
            first = i;
        }
    }
    if (faint) {
        job_warn(j, "%d of %d frames, from frame %d on, would be mostly or wholly invisible: %s",
                 faint, sheet->drawn, first,
                 image_faint_advice(g_array_index(sheet->frames, sheet_frame, first).image));
    } else if (!any_seen) {
        job_warn(j, "every frame is empty. Check the option clear, and that a layer is visible.");
    }
}

static bool is_transformed(const request *r) {
    return r->turns > 1 || r->sizes;
}

// The manifest's origin overrides the file's. Without either, a sheet that turns or grows does so
// about its centre.
static void place_origin(const request *r, sprite_sheet *sheet) {
    sheet->centered = r->centered || (!r->has_origin && !sheet->has_origin && is_transformed(r));
    if (sheet->centered) {
        sheet->origin = (pair){sheet->box.x / 2, sheet->box.y / 2};
    } else if (r->has_origin) {
        sheet->origin = r->origin;
    }
    for (int i = 0; i < sheet->drawn && !r->has_origin; i++) {
        sheet_frame *frame = &g_array_index(sheet->frames, sheet_frame, i);
        frame->at = (pair){frame->at.x - frame->pivot_moved.x, frame->at.y - frame->pivot_moved.y};
    }
}

static void add_turns_and_sizes(job *j, const request *r, sprite_sheet *sheet) {
    sheet->turns = MAX(r->turns, 1);
    sheet->sizes = g_array_append_vals(job_array(j, sizeof(int)), &(int){SIZE_AS_DRAWN}, 1);
    for (guint i = 0; r->sizes && i < r->sizes->len; i++) {
        int size = (g_array_index(r->sizes, int, i) * SIZE_AS_DRAWN + 50) / 100;
        if (size != SIZE_AS_DRAWN &&
            size != g_array_index(sheet->sizes, int, sheet->sizes->len - 1)) {
            g_array_append_val(sheet->sizes, size);
        }
    }
    turn_frames(j, sheet, sheet->centered ? sheet->box.x / 2.0 : sheet->origin.x,
                sheet->centered ? sheet->box.y / 2.0 : sheet->origin.y);
}

static void check_reach(job *j, const request *r, const sprite_sheet *sheet) {
    int reach =
        MAX(MAX(sheet->box.x, sheet->box.y), MAX(ABS(sheet->origin.x), ABS(sheet->origin.y)));
    for (guint i = 0; i < sheet->frames->len; i++) {
        pair at = g_array_index(sheet->frames, sheet_frame, i).at;
        reach = MAX(reach, MAX(ABS(at.x), ABS(at.y)));
    }
    if (reach * r->scale > MAX_REACH) {
        job_refuse(j,
                   "the frames or their origin reach %d pixels from the corner, and the limit is "
                   "%d. Make the canvas smaller.",
                   reach * r->scale, MAX_REACH);
    }
}

// ---- Animations

// An editor lets two tags share a name, and C does not.
static void rename_namesakes(job *j, sprite_sheet *sheet) {
    name_set names = name_set_new(j);
    for (guint i = 0; i < sheet->animations->len; i++) {
        animation_request *animation = &g_array_index(sheet->animations, animation_request, i);
        const char *name = name_set_add(&names, animation->name);
        if (name != animation->name) {
            job_warn(j, "an earlier tag has the same name in C as \"%s\", so this one is \"%s\".",
                     animation->name, name);
        }
        animation->name = name;
    }
}

static void add_animation_of_all(job *j, sprite_sheet *sheet) {
    int count = MIN(sheet->drawn, ASSET_MAX_STEPS);
    if (count < sheet->drawn && g_array_index(sheet->frames, sheet_frame, 0).milliseconds) {
        job_warn(j, "the animation of all frames stops after %d of %d. Add tags.", count,
                 sheet->drawn);
    }
    animation_request all = {"all", job_array(j, sizeof(frame_run)), false};
    g_array_append_vals(all.runs, &(frame_run){0, count - 1, 0}, 1);
    g_array_append_val(sheet->animations, all);
}

// The manifest's animations replace the file's of the same name, and follow the rest.
static void add_animations(job *j, const request *r, sprite_sheet *sheet) {
    GHashTable *from_file = job_table(j, g_str_hash, g_str_equal);
    for (guint i = 0; i < sheet->animations->len; i++) {
        const char *name = g_array_index(sheet->animations, animation_request, i).name;
        g_hash_table_insert(from_file, name_for_c(j, name), GUINT_TO_POINTER(i + 1));
    }
    for (guint i = 0; i < r->animations->len; i++) {
        const animation_request *animation = &g_array_index(r->animations, animation_request, i);
        guint same =
            GPOINTER_TO_UINT(g_hash_table_lookup(from_file, name_for_c(j, animation->name)));
        if (same) {
            g_array_index(sheet->animations, animation_request, same - 1) = *animation;
        } else {
            g_array_append_vals(sheet->animations, animation, 1);
        }
    }
    if (sheet->animations->len == 0) {
        add_animation_of_all(j, sheet);
    }
}

sprite_sheet sprite_read(job *j, const request *r, bytes file) {
    sprite_sheet sheet = {.frames = job_array(j, sizeof(sheet_frame)),
                          .animations = job_array(j, sizeof(animation_request)),
                          .slices = job_array(j, sizeof(sheet_slice))};
    read_file(j, r, file, &sheet);
    warn_of_unseen_frames(j, &sheet);
    rename_namesakes(j, &sheet);
    add_animations(j, r, &sheet);
    place_origin(r, &sheet);
    add_turns_and_sizes(j, r, &sheet);
    check_reach(j, r, &sheet);
    return sheet;
}

void sprite_define_slices(const request *r, const sprite_sheet *sheet, blob *out) {
    name_set names = name_set_new(out->job);
    for (guint i = 0; i < sheet->slices->len; i++) {
        const sheet_slice *slice = &g_array_index(sheet->slices, sheet_slice, i);
        const char *name =
            job_format(out->job, "%s_%s", r->symbol, name_set_add(&names, slice->name));
        blob_define(out, name, "x", (long)(slice->bounds.x - sheet->origin.x) * r->scale);
        blob_define(out, name, "y", (long)(slice->bounds.y - sheet->origin.y) * r->scale);
        blob_define(out, name, "w", (long)slice->bounds.width * r->scale);
        blob_define(out, name, "h", (long)slice->bounds.height * r->scale);
    }
}
