// The modes are those of the W3C's "Compositing and Blending", and three of plain arithmetic.
// The results are rounded as Aseprite rounds them, so that they fall on the same 4-bit colours.
#include "tools/assets/image/blend.h"

#include <math.h>

typedef struct {
    double channel[3]; // from 0 to 1
} color;

static double quotient(double a, double b) {
    long over = lround(255 * a);
    long under = lround(255 * b);
    if (over == 0 || over >= under) {
        return over != 0;
    }
    long rounded = (255 * over + under / 2) / under;
    return (double)rounded / 255;
}

static double hard_light(double under, double top) {
    return top <= 0.5 ? 2 * under * top : 1 - 2 * (1 - under) * (1 - top);
}

static double soft_light(double under, double top) {
    if (top <= 0.5) {
        return under - (1 - 2 * top) * under * (1 - under);
    }
    double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
    return under + (2 * top - 1) * (lifted - under);
}

static double mix_channel(double under, double top, blend_mode mode) {
    switch (mode) {
    case BLEND_MULTIPLY:
        return under * top;
    case BLEND_SCREEN:
        return under + top - under * top;
    case BLEND_OVERLAY:
        return hard_light(top, under);
    case BLEND_DARKEN:
        return MIN(under, top);
    case BLEND_LIGHTEN:
        return MAX(under, top);
    case BLEND_DODGE:
        return quotient(under, 1 - top);
    case BLEND_BURN:
        return 1 - quotient(1 - under, top);
    case BLEND_HARD_LIGHT:
        return hard_light(under, top);
    case BLEND_SOFT_LIGHT:
        return soft_light(under, top);
    case BLEND_DIFFERENCE:
        return fabs(under - top);
    case BLEND_EXCLUSION:
        return under + top - 2 * round(255 * under * top) / 255;
    case BLEND_ADD:
        return MIN(under + top, 1);
    case BLEND_SUBTRACT:
        return MAX(under - top, 0);
    default:
        return quotient(under, top);
    }
}

static double least(color c) {
    return MIN(c.channel[0], MIN(c.channel[1], c.channel[2]));
}

static double most(color c) {
    return MAX(c.channel[0], MAX(c.channel[1], c.channel[2]));
}

static double luminosity(color c) {
    return 0.3 * c.channel[0] + 0.59 * c.channel[1] + 0.11 * c.channel[2];
}

// The hue of `c` with the saturation of `like`.
static color saturated_as(color c, color like) {
    double low = least(c);
    double spread = most(c) - low;
    for (int i = 0; i < 3; i++) {
        c.channel[i] = spread > 0 ? (c.channel[i] - low) * (most(like) - least(like)) / spread : 0;
    }
    return c;
}

// Aseprite before 2025 left one channel as it was, if the lowest two were equal and neighbours.
static color saturated_as_of_old(color c, color like) {
    color result = saturated_as(c, like);
    if (c.channel[1] == least(c) && MIN(c.channel[0], c.channel[2]) == least(c)) {
        int kept = c.channel[0] == least(c) ? 0 : 1;
        result.channel[kept] = c.channel[kept];
    }
    return result;
}

// `c` with the luminosity of `like`. It turns greyer if a channel would go out of range.
static color lit_as(color c, color like) {
    double lift = luminosity(like) - luminosity(c);
    for (int i = 0; i < 3; i++) {
        c.channel[i] += lift;
    }
    double middle = luminosity(c);
    double low = least(c);
    double high = most(c);
    for (int i = 0; i < 3; i++) {
        if (low < 0) {
            c.channel[i] = middle + (c.channel[i] - middle) * middle / (middle - low);
        } else if (high > 1) {
            c.channel[i] = middle + (c.channel[i] - middle) * (1 - middle) / (high - middle);
        }
    }
    return c;
}

static color mix(color under, color top, blend_mode mode) {
    switch (mode) {
    case BLEND_HUE:
        return lit_as(saturated_as(top, under), under);
    case BLEND_SATURATION:
        return lit_as(saturated_as(under, top), under);
    case BLEND_OLD_HUE:
        return lit_as(saturated_as_of_old(top, under), under);
    case BLEND_OLD_SATURATION:
        return lit_as(saturated_as_of_old(under, top), under);
    case BLEND_COLOR:
        return lit_as(top, under);
    case BLEND_LUMINOSITY:
        return lit_as(under, top);
    default:
        for (int i = 0; i < 3; i++) {
            top.channel[i] = mix_channel(under.channel[i], top.channel[i], mode);
        }
        return top;
    }
}

static color color_of(rgba p) {
    return (color){{p.r / 255.0, p.g / 255.0, p.b / 255.0}};
}

// Where it goes down, this is not always the nearest value.
static uint8_t between(int from, int to, int share) {
    int step = (to - from) * share + 128;
    return (uint8_t)(from + floor_div(step + floor_div(step, 256), 256));
}

static rgba merged(rgba from, rgba to, int share) {
    return (rgba){between(from.r, to.r, share), between(from.g, to.g, share),
                  between(from.b, to.b, share), from.a};
}

// The colour that a mode gives, with the alpha of `top`.
static rgba mixed(rgba under, rgba top, blend_mode mode) {
    color full = mix(color_of(under), color_of(top), mode);
    bool by_channel = mode < BLEND_HUE || (mode > BLEND_LUMINOSITY && mode < BLEND_MODES);
    double rounding = by_channel ? 0.5 : 0;
    return (rgba){(uint8_t)(255 * full.channel[0] + rounding),
                  (uint8_t)(255 * full.channel[1] + rounding),
                  (uint8_t)(255 * full.channel[2] + rounding), top.a};
}

static rgba laid_over(rgba under, rgba top) {
    if (top.a == 255) {
        return top;
    }
    int alpha = top.a + under.a - blend_times(top.a, under.a);
    return (rgba){(uint8_t)(under.r + (top.r - under.r) * top.a / alpha),
                  (uint8_t)(under.g + (top.g - under.g) * top.a / alpha),
                  (uint8_t)(under.b + (top.b - under.b) * top.a / alpha), (uint8_t)alpha};
}

// A mode acts only as far as there is something under the pixel.
rgba blend(rgba under, rgba top, int opacity, blend_mode mode) {
    top.a = blend_times(top.a, opacity);
    if (top.a == 0) {
        return under;
    }
    rgba plain = laid_over(under, top);
    if (mode == BLEND_NORMAL) {
        return plain;
    }
    rgba full = laid_over(under, mixed(under, top, mode));
    return merged(merged(plain, full, under.a), full, blend_times(under.a, top.a));
}
