// Compiles a map or a picture into its records.
#include <string.h>

#include "tools/assets/compilers.h"
#include "tools/assets/map/merge.h"
#include "tools/assets/write/grid.h"
#include "tools/assets/write/solid_records.h"

enum { MAX_TYPE = ASSET_CELL_TYPE_MASK >> ASSET_CELL_TYPE_SHIFT };

static void number_types(job *j, const map *m) {
    uint32_t count = 0;
    for (uint32_t number = 1; number <= m->tiles->len; number++) {
        map_tile *tile = map_tile_of(m, number);
        tile->type = *tile->class_name || tile->properties->len ? ++count : 0;
    }
    if (count > MAX_TYPE) {
        job_refuse(j,
                   "%u tiles have a class or properties, and the limit is %d. Put solid and over "
                   "on layers instead.",
                   count, MAX_TYPE);
    }
}

static asset_list write_properties(blob *out, const GArray *properties) {
    asset_property *records = job_alloc(out->job, properties->len, sizeof *records);
    for (guint i = 0; i < properties->len; i++) {
        const map_property *p = &g_array_index(properties, map_property, i);
        records[i] = (asset_property){blob_hash(out, p->name), p->type, p->value, {0}};
        if (p->text) {
            records[i].value = (int32_t)blob_hash(out, p->text);
            records[i].text = blob_add_text(out, p->text);
        }
    }
    return blob_add(out, records, properties->len, sizeof *records);
}

static uint32_t cell_of(draft_cell cell) {
    return tiles_cell(cell.look) | cell.meaning;
}

static asset_layer write_layer(blob *out, const map *m, const draft *d, int which) {
    const map_layer *first = merge_first_layer(m, d->hardware_layer, which);
    asset_layer layer = {.parallax_x = (int16_t)(first ? first->parallax_x : ASSET_PARALLAX_ONE),
                         .parallax_y = (int16_t)(first ? first->parallax_y : ASSET_PARALLAX_ONE)};
    if (!d->cells[which]) {
        return layer;
    }
    size_t count = (size_t)d->columns * (size_t)d->rows;
    uint32_t *cells = job_alloc(out->job, count, sizeof *cells);
    for (size_t i = 0; i < count; i++) {
        cells[i] = cell_of(d->cells[which][i]);
    }
    layer.cells = grid_write(out, cells, count);
    GArray *properties = job_array(out->job, sizeof(map_property));
    for (guint i = m->layers->len; i > 0; i--) { // a lookup finds the frontmost layer's first
        const GArray *own = map_layer_at(m, i - 1)->properties;
        if (d->hardware_layer[i - 1] == which) {
            g_array_append_vals(properties, own->data, own->len);
        }
    }
    layer.properties = write_properties(out, properties);
    return layer;
}

static asset_list write_types(blob *out, const map *m, const draft_cell *alone) {
    GArray *records = job_array(out->job, sizeof(asset_tile_type));
    g_array_append_vals(records, &(asset_tile_type){.class_hash = blob_hash(out, "")}, 1);
    for (uint32_t number = 1; number <= m->tiles->len; number++) {
        const map_tile *tile = map_tile_of(m, number);
        if (tile->type) {
            asset_tile_type record = {blob_hash(out, tile->class_name), cell_of(alone[number - 1]),
                                      write_properties(out, tile->properties),
                                      alone[number - 1].mask};
            g_array_append_val(records, record);
        }
    }
    return blob_add_array(out, records);
}

static asset_list write_objects(blob *out, const map *m) {
    GArray *records = job_array(out->job, sizeof(asset_object));
    for (guint i = 0; i < m->objects->len; i++) {
        const map_object *object = &g_array_index(m->objects, map_object, i);
        asset_object record = object->record;
        record.class_hash = blob_hash(out, object->class_name);
        record.name_hash = blob_hash(out, object->name);
        record.layer_hash = blob_hash(out, object->layer);
        record.class_name = blob_add_text(out, object->class_name);
        record.name = blob_add_text(out, object->name);
        record.properties = write_properties(out, object->properties);
        record.points = blob_add_array(out, object->points);
        g_array_append_val(records, record);
    }
    return blob_add_array(out, records);
}

static void limit_animations(job *j, const request *r, asset_list *animations) {
    if (animations->count > ASSET_MAX_TILE_ANIMATIONS && !r->preview) {
        job_refuse(j,
                   "the animated tiles keep %u different timings, and the limit is %d. Give more "
                   "of them the same frame durations.",
                   animations->count, ASSET_MAX_TILE_ANIMATIONS);
    }
    animations->count = MIN(animations->count, ASSET_MAX_TILE_ANIMATIONS);
}

static void write_map(job *j, const request *r, const map *m, const draft *d,
                      const draft_cell *alone, const fullest_screens *fullest, blob *out) {
    asset_map head = {.width = (uint32_t)m->width,
                      .height = (uint32_t)m->height,
                      .columns = (uint16_t)d->columns,
                      .rows = (uint16_t)d->rows,
                      .backdrop = m->backdrop ? m->backdrop & SHADE_RGB : ASSET_NO_BACKDROP};
    blob_add(out, NULL, 1, sizeof head);
    head.art = tiles_write(d->store, out);
    limit_animations(j, r, &head.art.animations);
    for (int which = 0; which < ASSET_LAYERS; which++) {
        head.layer[which] = write_layer(out, m, d, which);
    }
    solids_write(out, m, d, alone, &head);
    head.types = write_types(out, m, alone);
    head.objects = write_objects(out, m);
    head.properties = write_properties(out, m->properties);
    memcpy(head.fullest, fullest->at, sizeof head.fullest);
    blob_set_head(out, &head, sizeof head);
}

// The affine layer has all its tiles in VRAM, beside its own map, the raster list and one ring.
static void check_affine(job *j, const map *m, const draft *d) {
    enum { SIDE = 64 * ASSET_TILE_SIZE, MAP_AND_LIST_TILES = 128 + 64 };
    size_t room = vram_tiles(1, false) - MAP_AND_LIST_TILES;
    if (MAX(m->width, m->height) > SIDE) {
        job_refuse(j,
                   "this is %dx%d, and the affine layer holds %d pixels a side. Make it smaller.",
                   m->width, m->height, SIDE);
    }
    if (tiles_image_count(d->store) > room) {
        job_refuse(j,
                   "this needs %zu different tiles of 16x16, and the affine layer has room for "
                   "%zu, less what the sky and the sprites take. Repeat more of the art.",
                   tiles_image_count(d->store), room);
    }
}

void compile_map(job *j, const request *r, bytes file, blob *out) {
    const map *m = map_read(j, r, file);
    number_types(j, m);
    draft_cell *alone = job_alloc(j, m->tiles->len, sizeof *alone);
    fullest_screens fullest;
    draft d = merge_layers(j, r, m, alone, &fullest);
    if (r->affine) {
        check_affine(j, m, &d);
    }
    write_map(j, r, m, &d, alone, &fullest, out);

    if (d.has_alpha && !r->hard && !r->card && !r->affine && !r->indexed) {
        blob *twin = blob_new(j);
        draft translucent = merge_twin(j, r, m, &d, alone, &fullest);
        write_map(j, r, m, &translucent, alone, &fullest, twin);
        blob_add_twin(out, twin);
    }
}
