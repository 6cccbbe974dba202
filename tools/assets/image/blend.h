// Lays one colour over another, as painting programs do.
#ifndef TESSERA_ASSETS_BLEND_H
#define TESSERA_ASSETS_BLEND_H

#include "tools/assets/image/image.h"

// Numbered as in an Aseprite file.
typedef enum {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_DODGE,
    BLEND_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOR,
    BLEND_LUMINOSITY,
    BLEND_ADD,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
    BLEND_MODES,

    // No file has these numbers. They are two of the modes as older versions of Aseprite drew them.
    BLEND_OLD_HUE,
    BLEND_OLD_SATURATION,
} blend_mode;

// Multiplies two shares that count in 255ths.
static inline uint8_t blend_times(int a, int b) {
    return (uint8_t)((a * b + 127) / 255);
}

// `opacity`, from 0 to 255, fades `top`.
rgba blend(rgba under, rgba top, int opacity, blend_mode mode);

#endif
