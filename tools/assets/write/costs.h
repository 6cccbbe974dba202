#ifndef TESSERA_ASSETS_COSTS_H
#define TESSERA_ASSETS_COSTS_H

#include "format/asset.h"
#include "tools/assets/assets.h"

// What a compiled asset takes of VRAM, palettes and RAM.
assets_cost report_cost(asset_kind kind, const void *asset);

#endif
