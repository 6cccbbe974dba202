// What is behind the picture. A reference model follows the CPU's writes, whichever machine runs,
// and answers for the viewers, the meters and a click on a pixel. The picture never comes from it.
#ifndef TESSERA_WINDOW_INSPECTOR_H
#define TESSERA_WINDOW_INSPECTOR_H

#include <glib.h>

#include "sim/model/video.h"
#include "sim/window/canvas.h"

enum { INSPECTOR_HISTORY = 120 };

// It starts as {0}.
typedef struct {
    model_video video; // as the latest frame's picture began
    struct {
        float busy;
        bool late;
    } history[INSPECTOR_HISTORY];
    uint32_t frames;
} inspector;

// It must see every frame.
void inspector_follow(inspector *console, const machine_frame *frame);

// Marks a pixel, and says which cell or sprite drew it, on a panel in that place.
void inspector_explain(const inspector *console, int x, int y, canvas_place place, canvas *on);

// Sprite load on each line, and the CPU's on recent frames, against their budgets.
void inspector_draw_meters(const inspector *console, bool has_cpu, canvas *on);

// The fields of a cell's word and of a sprite, in words.
void inspector_describe_cell(uint32_t cell, GString *text);
void inspector_describe_affine_cell(uint32_t cell, GString *text);
void inspector_describe_sprite(const model_video *video, int number, GString *text);

// An entry of PALETTE, without any BLEND that FEATURES has switched off; and that BLEND in words,
// after a comma, or "" if it is opaque.
uint16_t inspector_palette_entry(const model_video *video, int entry);
const char *inspector_blend_name(const model_video *video, int entry);

#endif
