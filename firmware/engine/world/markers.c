#include "engine/world/markers.h"

#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/video/maps.h"
#include "engine/video/rings.h"
#include "engine/world/terrain.h"
#include "hal/hal.h"

// ---- Properties

static ts_properties properties_of(uint32_t map, asset_list list) {
    return (ts_properties){map + list.offset, list.count, map};
}

static const char *map_name(ts_properties properties) {
    return pack_name(pack_id_at(properties.map_));
}

ts_properties ts_map_properties(void) {
    return properties_of(maps_main()->address, maps_main()->head.properties);
}

ts_properties ts_layer_properties(int layer) {
    const main_map *map = maps_main();
    return maps_is_main(layer_checked(layer))
               ? properties_of(map->address, map->head.layer[layer - map->first_layer].properties)
               : (ts_properties){0};
}

ts_properties ts_tile_properties(int layer, int column, int row) {
    return properties_of(maps_main()->address,
                         terrain_type_at(layer_checked(layer), column, row).properties);
}

ts_map_info ts_map_read(const ts_map *map) {
    asset_map head;
    uint32_t address = art_read_map(map->id, &head).address;
    return (ts_map_info){(int)head.width,
                         (int)head.height,
                         properties_of(address, head.properties),
                         {properties_of(address, head.layer[0].properties),
                          properties_of(address, head.layer[1].properties)}};
}

static void read_text(uint32_t map, asset_list source, char *text, size_t size) {
    uint32_t word = 0;
    size_t length = source.count < size ? source.count : size - 1;
    for (size_t i = 0; i < length; i++) {
        word = i % 4 == 0 ? flash_word(map + source.offset + i) : word >> 8;
        text[i] = (char)word;
    }
    end_on_character(text, length);
}

asset_property markers_property(ts_properties properties, const char *name) {
    uint32_t hash = asset_hash(name);
    asset_property property;
    for (uint32_t i = 0; i < properties.count_; i++) {
        hal_flash_read(properties.address_ + i * sizeof property, &property, sizeof property);
        if (property.hash == hash) {
            return property;
        }
    }
    return (asset_property){0};
}

static asset_property property_named(ts_properties properties, const char *name, bool text) {
    asset_property property = markers_property(properties, name);
    if (property.type && (property.type == ASSET_TEXT) != text) {
        ts_stop("%s: property \"%s\" is %sa string: change its type in Tiled", map_name(properties),
                name, text ? "not " : "");
    }
    return property;
}

int ts_property_int(ts_properties properties, const char *name, int otherwise) {
    asset_property property = property_named(properties, name, false);
    if (!property.type) {
        return otherwise;
    }
    return property.type == ASSET_FIXED ? ts_whole(property.value) : property.value;
}

int32_t ts_property_fixed(ts_properties properties, const char *name, int32_t otherwise) {
    asset_property property = property_named(properties, name, false);
    if (!property.type) {
        return otherwise;
    }
    if (property.type == ASSET_FIXED) {
        return property.value;
    }
    if (property.value != (int16_t)property.value) {
        ts_stop("%s: property \"%s\" is %d, too big for a ts_fixed: use ts_property_int",
                map_name(properties), name, (int)property.value);
    }
    return TS_FIXED(property.value);
}

bool ts_property_text(ts_properties properties, const char *name, char *text, size_t size) {
    asset_property property = property_named(properties, name, true);
    if (property.type && size > 0) {
        if (property.text.count >= size) {
            log_warning("%s: property \"%s\" is cut short: give ts_property_text %u bytes",
                        map_name(properties), name, (unsigned)property.text.count + 1);
        }
        read_text(properties.map_, property.text, text, size);
    }
    return property.type;
}

// ---- Markers

marker_list markers_on_show(void) {
    return (marker_list){maps_main()->address, maps_main()->head.objects};
}

marker_list markers_of(const ts_map *map) {
    asset_map head;
    uint32_t address = art_read_map(map->id, &head).address;
    return (marker_list){address, head.objects};
}

static uint32_t record_address(const marker_list *list, uint32_t index) {
    return list->map + list->records.offset + index * sizeof(asset_object);
}

uint32_t markers_class(const marker_list *list, uint32_t index) {
    return flash_word(record_address(list, index) + offsetof(asset_object, class_hash));
}

asset_object markers_record(const marker_list *list, uint32_t index) {
    asset_object record;
    hal_flash_read(record_address(list, index), &record, sizeof record);
    return record;
}

ts_properties markers_properties(const marker_list *list, const asset_object *record) {
    return properties_of(list->map, record->properties);
}

static bool next_in(marker_list list, ts_marker *marker, const char *class_name) {
    uint32_t hash = class_name ? asset_hash(class_name) : 0;
    while (marker->next_ < list.records.count) {
        uint32_t index = marker->next_++;
        if (class_name && markers_class(&list, index) != hash) {
            continue;
        }
        asset_object object = markers_record(&list, index);
        marker->id = (int)object.id;
        marker->x = object.x;
        marker->y = object.y;
        marker->width = object.width;
        marker->height = object.height;
        marker->degrees = object.degrees;
        marker->points = (int)object.points.count;
        marker->points_ = list.map + object.points.offset;
        marker->style = (object.flags & (ASSET_OBJECT_FLIP_H | ASSET_OBJECT_FLIP_V)) * TS_FLIP_H |
                        (object.flags & ASSET_OBJECT_HIDDEN ? TS_HIDDEN : 0);
        marker->properties = markers_properties(&list, &object);
        read_text(list.map, object.class_name, marker->class_name, sizeof marker->class_name);
        read_text(list.map, object.name, marker->name, sizeof marker->name);
        return true;
    }
    return false;
}

bool ts_marker_next(ts_marker *marker, const char *class_name) {
    return next_in(markers_on_show(), marker, class_name);
}

bool ts_marker_next_in(const ts_map *map, ts_marker *marker, const char *class_name) {
    return next_in(markers_of(map), marker, class_name);
}

ts_point ts_marker_point(const ts_marker *marker, int index) {
    if ((unsigned)index >= (unsigned)marker->points) {
        ts_stop("marker %d has no point %d: it has %d", marker->id, index, marker->points);
    }
    asset_point point;
    hal_flash_read(marker->points_ + index * sizeof point, &point, sizeof point);
    return (ts_point){marker->x + point.x, marker->y + point.y};
}
