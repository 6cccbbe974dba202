// Tiled maps. against_tiled.py checks the picture against Tiled itself, in many more ways.
#include "tests/assets/scratch_game.h"

#include <zlib.h>

#define ART                                                                                        \
    "<tileset firstgid='1' name='art' tilewidth='16' tileheight='16'><image source='art.png'/>"
#define TILES ART "</tileset>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define MAP "map m m.tmx"

static void write_map(int width, int height, const char *body) {
    write_png("art.png", 64, 32, motley);
    write_text("m.tmx",
               format("<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                      "tileheight='16'>\n%s</map>",
                      width, height, body));
}

// A layer of 2x1.
static const char *layer(const char *attributes, const char *inside, const char *csv) {
    return format("<layer width='2' height='1' %s>%s<data encoding='csv'>%s</data></layer>\n",
                  attributes, inside, csv);
}

static const asset_map *build_sample(const char *name) {
    write_png("art.png", 64, 32, motley);
    copy_sample(name);
    return build(format("map m %s", name));
}

static const asset_property *property(const asset_map *map, asset_list list, const char *name) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (ITEMS(asset_property, map, list)[i].hash == asset_hash(name)) {
            return &ITEMS(asset_property, map, list)[i];
        }
    }
    fail_msg("no property %s", name);
    return ITEMS(asset_property, map, list);
}

static void assert_shows_tile(const asset_map *map, uint32_t cell, uint32_t time, int tile) {
    for (int i = 0; i < 256; i++) {
        assert_int_equal(decode_cell_color(&map->art, cell, i % 16, i / 16, time),
                         motley(tile % 4 * 16 + i % 16, tile / 4 * 16 + i / 16));
    }
}

TEST(tmx_and_json_give_the_same_bytes) {
    build_sample("level.tmx");
    g_autoptr(GBytes) tmx = g_bytes_new(built.pack, built.pack_size);
    build_sample("level.tmj");
    assert_int_equal(built.pack_size, g_bytes_get_size(tmx));
    assert_memory_equal(built.pack, g_bytes_get_data(tmx, NULL), built.pack_size);
}

TEST(layers_keep_their_parallax_and_solids) {
    const asset_map *map = build_sample("level.tmx");
    assert_int_equal(map->backdrop, 0x246);
    assert_int_equal(map->layer[0].parallax_x, 128);
    assert_int_equal(map->layer[0].parallax_y, 0);
    assert_int_equal(map->layer[1].parallax_x, 256);
    assert_shows_tile(map, decode_map_cell(map, 0, 0, 0), 0, 0);
    assert_int_equal(decode_map_cell(map, 0, 3, 1),
                     decode_map_cell(map, 0, 0, 0) | VID_CELL_FLIP_H(1));
    assert_int_equal(decode_map_cell(map, 1, 3, 0), ASSET_CELL_SOLID);
    assert_int_equal(ITEMS(uint32_t, map, map->solid)[0], 1 << 3);
    assert_int_equal(ITEMS(uint32_t, map, map->solid)[1], 1 << 0 | 1 << 1);
}

TEST(tiles_have_types_and_animations) {
    const asset_map *map = build_sample("level.tmx");
    const asset_tile_type *types = ITEMS(asset_tile_type, map, map->types);
    uint32_t cell = decode_map_cell(map, 1, 0, 1);
    const asset_tile_type *brick = &types[(cell & ASSET_CELL_TYPE_MASK) >> ASSET_CELL_TYPE_SHIFT];
    assert_int_equal(brick->class_hash, asset_hash("brick"));
    assert_int_equal(brick->cell, cell);
    assert_int_equal(property(map, brick->properties, "hits")->value, 3);
    assert_int_equal(types[2].class_hash, asset_hash("rubble"));
    assert_shows_tile(map, types[2].cell, 0, 7);
    for (uint32_t time = 0; time < 20; time++) {
        assert_shows_tile(map, decode_map_cell(map, 1, 2, 0), time, time % 9 < 6 ? 2 : 3);
    }
}

TEST(properties_and_objects_reach_the_game) {
    const asset_map *map = build_sample("level.tmx");
    assert_int_equal(property(map, map->properties, "gravity")->value, 0x18000);
    assert_int_equal(property(map, map->properties, "sky")->value, 0x123);
    assert_int_equal(property(map, map->properties, "boss.health")->value, -7);
    assert_string_equal(ITEMS(char, map, property(map, map->properties, "hint")->text),
                        "Café & \"tea\"");

    const asset_object *o = ITEMS(asset_object, map, map->objects);
    assert_string_equal(ITEMS(char, map, o[0].name), "start");
    assert_int_equal(o[0].layer_hash, asset_hash("things"));
    assert_int_equal(o[0].x * 100 + o[0].y, 812);
    assert_int_equal(o[1].class_hash, asset_hash("brick"));
    assert_int_equal(o[1].y, 16);
    assert_int_equal(o[1].flags, ASSET_OBJECT_FLIP_H);
    assert_int_equal(property(map, o[1].properties, "hits")->value, 9);
    assert_int_equal(property(map, o[1].properties, "solid")->value, 1);
    assert_int_equal(o[2].shape, ASSET_POLYLINE);
    assert_int_equal(ITEMS(asset_point, map, o[2].points)[1].y, -3);
}

TEST(objects_follow_an_infinite_maps_origin) {
    const asset_map *map = build_sample("odd.tmx");
    assert_int_equal(map->width, 16 * 12 + 5);
    assert_int_equal(map->height, 16 * 8 + 4);
    const asset_object *o = ITEMS(asset_object, map, map->objects);
    assert_int_equal(o[1].x, 16 * 12 + 5 + 1);
    assert_string_equal(ITEMS(char, map, property(map, o[1].properties, "text")->text), "Hello");
    assert_int_equal(o[0].y, 2 - 10); // 20 wide, hung by its middle, and turned a quarter
}

TEST(a_template_fills_in_an_object) {
    write_text("t/set.tsx",
               "<tileset tilewidth='8' tileheight='9'><tile id='2' type='bat'/></tileset>");
    write_text("t/bat.tx", "<template><tileset firstgid='1' source='set.tsx'/>"
                           "<object name='usual' gid='3' width='20'>" PROPERTY(
                               "mood", "cross") "</object></template>");
    write_map(
        2, 1,
        "<objectgroup><object id='4' template='t\\bat.tx' name='Bo' x='5' y='30'/></objectgroup>");
    const asset_map *map = build(MAP " scale=2");
    const asset_object *o = ITEMS(asset_object, map, map->objects);
    assert_string_equal(ITEMS(char, map, o->class_name), "bat");
    assert_string_equal(ITEMS(char, map, o->name), "Bo");
    assert_int_equal(o->width, 40);
    assert_int_equal(o->y, 42);
    assert_int_equal((uint32_t)property(map, o->properties, "mood")->value, asset_hash("cross"));
}

TEST(properties_choose_the_hardware_layer) {
    const char *first = layer("", "", "1,0");
    write_map(2, 1, format(TILES "%s%s", first, layer("", "", "0,2")));
    const asset_map *map = build(MAP);
    assert_shows_tile(map, decode_map_cell(map, 1, 1, 0), 0, 1);

    write_map(2, 1, format(TILES "%s%s", first, layer("", PROPERTY("Layer", "0"), "0,2")));
    assert_int_equal(((const asset_map *)build(MAP))->layer[1].cells.offset, 0);

    write_map(2, 1,
              format(TILES "%s%s%s", first, layer("", "", "0,2"),
                     layer("", PROPERTY("over", "true"), "0,3")));
    map = build(MAP);
    assert_shows_tile(map, decode_map_cell(map, 0, 1, 0), 0, 1);
    assert_false(decode_map_cell(map, 0, 1, 0) & ASSET_CELL_OVER);
    assert_true(decode_map_cell(map, 1, 1, 0) & ASSET_CELL_OVER);
}

TEST(overlapping_animations_each_keep_time) {
    write_map(2, 1,
              format(ART "<tile id='0'><animation><frame tileid='0' duration='50'/><frame "
                         "tileid='1' duration='50'/></animation></tile>"
                         "<tile id='2'><animation><frame tileid='2' duration='33'/><frame "
                         "tileid='3' duration='34'/></animation></tile>"
                         "</tileset>%s%s",
                     layer("", "", "1,0"), layer("", PROPERTY("layer", "0"), "3,0")));
    const asset_map *map = build(MAP);
    for (int i = 0; i < 256 * 24; i++) {
        int time = i / 256;
        int top = motley(32 + time / 2 % 2 * 16 + i % 16, i / 16 % 16);
        assert_int_equal(decode_map_color(map, i % 16, i / 16 % 16, time),
                         top == CLEAR ? motley(time / 3 % 2 * 16 + i % 16, i / 16 % 16) : top);
    }
}

TEST(a_scene_has_room_for_32_timings) {
    const char *tiles = "";
    const char *csv = "";
    for (int i = 0; i < 33; i++) {
        tiles = format("%s<tile id='%d'><animation><frame tileid='0' duration='%d'/><frame "
                       "tileid='1' duration='50'/></animation></tile>",
                       tiles, i, 50 + 50 * i);
        csv = format("%s%d,", csv, i + 1);
    }
    write_map(
        33, 1,
        format(ART
               "%s</tileset><layer width='33' height='1'><data encoding='csv'>%s</data></layer>",
               tiles, csv));
    write_png("art.png", 33 * 16, 16, motley);
    assert_refused(MAP, "33 different timings, and the limit is 32");
}

TEST(nothing_shows_past_the_edge) {
    write_map(2, 1, "<imagelayer offsetx='3' repeatx='1'><image source='art.png'/></imagelayer>");
    const asset_map *map = build(MAP);
    for (int x = 3; x < 48; x++) {
        assert_int_equal(decode_map_color(map, x, 0, 0), x < 35 ? motley(x - 3, 0) : CLEAR);
    }
}

static int glass(int x, G_GNUC_UNUSED int y) {
    return x < 16 ? 0xE00 : 0x00E + ALPHA(128);
}

TEST(translucent_pixels_take_in_the_layer_behind) {
    write_map(2, 1, format(TILES "%s%s", layer("", "", "1,1"), layer("", "", "2,0")));
    write_png("art.png", 32, 16, glass);
    const asset_map *map = build(MAP);
    assert_int_equal(decode_map_color(map, 0, 0, 0), 0x707);
    assert_int_equal(decode_cell_color(&map->art, decode_map_cell(map, 0, 0, 0), 0, 0, 0), 0xE00);
}

// 22 tiles over 22 others make 484 when merged.
TEST(a_preview_uses_both_layers_if_it_must) {
    g_autoptr(GString) body = g_string_new(TILES);
    for (int front = 0; front < 2; front++) {
        g_string_append(body, "<layer width='22' height='22'><data encoding='csv'>");
        for (int i = 0; i < 484; i++) {
            g_string_append_printf(body, "%d,", front ? 23 + i / 22 : 1 + i % 22);
        }
        g_string_append(body, "</data></layer>");
    }
    write_map(22, 22, body->str);
    write_png("art.png", 44 * 16, 16, motley);
    assert_true(assets_build_view("m.tmx", NULL, &built));
    assert_int_equal(built.costs[0].tiles, 44);
}

static void assert_map_refused(const char *body, const char *pattern) {
    write_map(2, 1, format(TILES "%s", body));
    assert_refused(MAP, pattern);
}

TEST(refusals_name_the_place) {
    assert_map_refused(layer("name='a'", "", "1,9"),
                       "m.tmx:2: layer \"a\" has tile 9 at column 1, row 0.* has 8 tiles");
    assert_map_refused(layer("name='a'", "", "1"), "\"a\" has 1 tiles.*needs 2");
    assert_map_refused(layer("", "", "1,2,3"), "has 3 tiles");
    assert_map_refused(layer("", "", "1;2"), "\"1;2\" at column 0");
    assert_map_refused(layer("", "", "1,4294967297"), "\"4294967297\" at column 1");
    assert_map_refused(layer("opacity='0,5'", "", "1,2"), "opacity is \"0,5\"");
    assert_map_refused(layer("mode='add'", "", "1,2"), "blend mode \"add\"");
    assert_map_refused(layer("name='a'", PROPERTY("layer", "2"), "1,2"),
                       "\"layer\" of \"a\" is \"2\"");
    assert_map_refused(format("%s%s%s", layer("parallaxx='0.2'", "", "1,2"),
                              layer("name='b' parallaxx='0.5'", "", "1,2"),
                              layer("name='c'", "", "1,2")),
                       "\"b\" and \"c\" scroll at different rates");
    assert_map_refused("<layer><data><tile/></data></layer>", "has 1 tiles");
    assert_map_refused("<layer>", "m.tmx:2: this is not valid XML");
    write_text("m.tmx", "<map/>");
    assert_refused(MAP, "not a Tiled map");
    write_text("m.tmx", "<map orientation='isometric' tilewidth='1' tileheight='1'/>");
    assert_refused(MAP, "is isometric");
    write_text("m.tmx", "{\n\"a\": 1,,}");
    assert_refused(MAP, "m.tmx:2: this is not valid JSON");
}

TEST(limits_stop_a_map_before_it_takes_memory) {
    write_map(9000, 9000, "");
    assert_refused(MAP, "9000x9000 cells.*limits are 8192");
    assert_map_refused("<layer name='a' width='60000' height='60000'><data/></layer>",
                       "3600000000 tiles, and the limit");
    assert_map_refused(
        "<layer><data encoding='csv'><chunk x='-60000' y='-60000' width='1' height='1'>1</chunk>"
        "<chunk x='60000' y='0' width='1' height='1'>1</chunk></data></layer>",
        "and the limit");
    const char *nested = "";
    for (int i = 0; i < 70; i++) {
        nested = format("<group>%s</group>", nested);
    }
    assert_map_refused(nested, "nested 65 deep, and the limit is 64");
    g_autoptr(GString) crowded = g_string_new("");
    for (int i = 0; i < 2000; i++) {
        g_string_append_printf(crowded, " a%d=''", i);
    }
    assert_map_refused(format("<group%s/>", crowded->str), "1001 attributes");
    write_text("m.tmx", "<!DOCTYPE map [<!ENTITY big 'text'>]><map a='&big;'/>");
    assert_refused(MAP, "declares the entity \"big\"");

    static const uint8_t zeros[1 << 20];
    uint8_t packed[2048];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, sizeof zeros), Z_OK);
    g_autofree char *text = g_base64_encode(packed, size);
    assert_map_refused(format("<layer width='2' height='1'><data encoding='base64' "
                              "compression='zlib'>%s</data></layer>",
                              text),
                       "at least 3 tiles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(tmx_and_json_give_the_same_bytes),
        IN_A_FOLDER(layers_keep_their_parallax_and_solids),
        IN_A_FOLDER(tiles_have_types_and_animations),
        IN_A_FOLDER(properties_and_objects_reach_the_game),
        IN_A_FOLDER(objects_follow_an_infinite_maps_origin),
        IN_A_FOLDER(a_template_fills_in_an_object),
        IN_A_FOLDER(properties_choose_the_hardware_layer),
        IN_A_FOLDER(overlapping_animations_each_keep_time),
        IN_A_FOLDER(a_scene_has_room_for_32_timings),
        IN_A_FOLDER(nothing_shows_past_the_edge),
        IN_A_FOLDER(translucent_pixels_take_in_the_layer_behind),
        IN_A_FOLDER(a_preview_uses_both_layers_if_it_must),
        IN_A_FOLDER(refusals_name_the_place),
        IN_A_FOLDER(limits_stop_a_map_before_it_takes_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
