// The compiler of each kind of asset. `file` is the content of the request's path.
#ifndef TESSERA_ASSETS_COMPILERS_H
#define TESSERA_ASSETS_COMPILERS_H

#include "tools/assets/blob.h"
#include "tools/assets/manifest.h"

void compile_map(job *j, const request *r, bytes file, blob *out); // a picture too
void compile_tileset(job *j, const request *r, bytes file, blob *out);
void compile_sprite(job *j, const request *r, bytes file, blob *out);
void compile_font(job *j, const request *r, bytes file, blob *out);
void compile_sound(job *j, const request *r, bytes file, blob *out);

#endif
