// The decoder of each image format, and what they share. image/decode.c chooses among them.
//
// PCX, FLC and ICO are decoded here, as the libraries that read them bring GPL code or a whole
// toolkit with them.
#ifndef TESSERA_ASSETS_DECODERS_H
#define TESSERA_ASSETS_DECODERS_H

#include "tools/assets/image/image.h"
#include "tools/assets/input/cursor.h"

// Of an animation, each gives the first frame.
typedef image *image_decoder(job *j, const char *path, bytes file);

image_decoder decode_bmp, decode_flc, decode_gif, decode_ico, decode_jpeg, decode_pcx, decode_png,
    decode_qoi, decode_svg, decode_webp, decode_with_stb;

// Each frame of a GIF or an animated PNG follows a block that begins with the same few bytes.
bool has_mark_twice(bytes file, const char *mark, size_t size);

rgba take_rgb(cursor *c);

// Changes a palette of 256 as FLC files, and the older Aseprite files, list their colours.
void take_color_packets(cursor *c, bool six_bits, rgba *palette);

_Noreturn void refuse_kind(job *j, const char *format);

#endif
