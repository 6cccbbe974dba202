// Finds which frames of an exported sheet each tag means.
//
// A tag's numbers are places on the editor's timeline. They are places in the sheet too, unless
// the export split layers or tags, left frames out, or joined several files. Then only the frames'
// names tell, which by default are "TITLE (LAYER) #TAG NUMBER.aseprite".
#ifndef TESSERA_ASSETS_ASEPRITE_EXPORT_ORDER_H
#define TESSERA_ASSETS_ASEPRITE_EXPORT_ORDER_H

#include "tools/assets/aseprite/tags.h"

typedef struct {
    const char **frame_names; // of each of the sheet's frames
    const GArray *tags;       // aseprite_tag
    const GArray *layers;     // const char *, if the export lists them
    bool tags_skip_empty;     // before version 1.2.34, tags did not count frames that were left out
} aseprite_export;

// Adds the tags to the sheet as animations. Returns each frame's place on the timeline.
const int *aseprite_add_exported_tags(job *j, const aseprite_export *from, sprite_sheet *sheet);

#endif
