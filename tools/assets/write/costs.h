// What each asset takes of the console.
#ifndef TESSERA_ASSETS_COSTS_H
#define TESSERA_ASSETS_COSTS_H

#include "format/asset.h"
#include "tools/assets/assets.h"

assets_cost asset_cost_of(asset_kind kind, const void *asset);

#endif
