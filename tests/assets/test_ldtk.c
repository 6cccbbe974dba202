#include "tests/assets/reading.h"

static void copy_project(void) {
    write_png("art.png", 64, 32, motley);
    copy_sample("world.ldtk");
}

static void edit_project(const char *before, const char *after) {
    write_text("world.ldtk", replaced(read_text("world.ldtk"), before, after));
}

static const map_layer *find_layer(const map *m, const char *name, bool visible) {
    for (guint i = 0; i < m->layers->len; i++) {
        if (strcmp(map_layer_at(m, i)->name, name) == 0 && map_layer_at(m, i)->visible == visible) {
            return map_layer_at(m, i);
        }
    }
    return NULL;
}

static const map_tile *tile_at(const map *m, const map_layer *layer, int x, int y) {
    assert_non_null(layer);
    uint32_t square =
        layer->squares[y / layer->square_height * layer->columns + x / layer->square_width];
    return square ? map_tile_of(m, square) : NULL;
}

static rgba pixel_at(const map *m, const char *layer_name, int x, int y) {
    const map_tile *tile = tile_at(m, find_layer(m, layer_name, true), x, y);
    if (!tile) {
        return (rgba){0};
    }
    const map_frame *f = (const map_frame *)tile->frames->data;
    return image_at(f->image, f->source.x + x % tile->box.width * f->source.width / tile->box.width,
                    f->source.y + y % tile->box.height * f->source.height / tile->box.height);
}

static int color_at(const map *m, const char *layer_name, int x, int y) {
    rgba p = pixel_at(m, layer_name, x, y);
    return p.a ? shade_of(p) & SHADE_RGB : CLEAR;
}

TEST(tiles_stack_in_order_with_their_flips_offsets_and_opacity) {
    copy_project();
    const map *m = read_map("map m world.ldtk level=yard");
    assert_string_equal(messages, "");
    assert_int_equal(m->backdrop & SHADE_RGB, 0x123);
    for (int i = 0; i < 32 * 16; i++) {
        int x = i % 32;
        int y = i / 32;
        int expected = x < 4 && y >= 8 ? motley(16 + 3 - x, y - 8) : CLEAR;
        expected =
            expected == CLEAR && x >= 3 && x < 11 && y >= 10 ? motley(18 - x, 17 - y) : expected;
        expected = expected == CLEAR && x < 8 && y >= 8 ? motley(x, y - 8) : expected;
        assert_int_equal(color_at(m, "Ground", x, y), expected);
        bool decorated = x >= 24 && y >= 2 && y < 10 && motley(x - 16, y + 6) != CLEAR;
        assert_int_equal(pixel_at(m, "Decor", x, y).a, decorated ? 51 : 0);
    }
    assert_null(find_layer(m, "Sky", true));
    assert_true(find_layer(m, "Decor", true) < find_layer(m, "Ground", true));
}

TEST(a_level_with_no_tiles_shows_its_background_and_its_int_grid) {
    copy_project();
    const map *m = read_map("map m world.ldtk level=Cave scale=2");
    assert_int_equal(m->width, 32);
    for (int i = 0; i < 32 * 16; i++) {
        assert_int_equal(color_at(m, "background", i % 32, i / 32),
                         motley(4 + i % 32 / 4, 2 + i / 128));
        assert_int_equal(color_at(m, "Ground", i % 32, i / 32), i % 32 < 16 ? CLEAR : 0x00F);
    }
}

TEST(a_background_may_be_cropped_within_a_pixel) {
    copy_project();
    edit_project("[4, 2, 8, 4]", "[4.5, 2, 8, 4]");
    edit_project("[0, 5]", "[0, 0]");
    const asset_map *map = build("map m world.ldtk level=Cave");
    for (int i = 0; i < 16 * 8; i++) {
        assert_int_equal(decode_map_color(map, i % 16, i / 16, 0),
                         motley((9 + i % 16) / 2, 2 + i / 32));
    }
}

// For each square of the lower row: # if it is solid.
static const char *solids(const char *options_text) {
    const map *m = read_map(format("map m world.ldtk level=Yard %s", options_text));
    const char *text = "";
    for (int x = 0; x < 32; x += 8) {
        const map_tile *tile = tile_at(m, find_layer(m, "Ground", false), x, 8);
        text = format("%s%c", text, tile && tile->solid ? '#' : '.');
    }
    return text;
}

TEST(names_say_what_is_solid) {
    copy_project();
    assert_string_equal(solids(""), "#...");
    assert_string_equal(solids("solid=none"), "....");
    assert_string_equal(solids("solid=WATER,wall"), "##..");
    assert_string_equal(solids("solid=hard"), "#.#.");
    assert_string_equal(solids("solid=ground"), "###.");
    assert_refused("map m world.ldtk solid=wal", "solid names \"wal\", and the project has no");
    assert_refused("map m art.png solid=wall", "options for an LDtk project");

    read_map("map m world.ldtk level=Yard solid=Sky");
    draft d = compose_last_map();
    const cell_mask *mask = d.masks.masks->pdata[d.cells[0][0].mask];
    assert_int_equal(mask->solid[7] << 16 | mask->solid[8], 0x00FF0000);
}

TEST(values_and_tags_become_classes_and_properties) {
    copy_project();
    const map *m = read_map("map m world.ldtk level=Yard over=Ground");
    const map_tile *water = tile_at(m, find_layer(m, "Ground", false), 8, 8);
    assert_string_equal(water->class_name, "water");
    assert_string_equal(describe_properties(water->properties), "value=5");
    const map_tile *spikes = tile_at(m, find_layer(m, "Decor", true) + 1, 24, 0);
    assert_string_equal(spikes->class_name, "Spikes");
    assert_string_equal(describe_properties(spikes->properties), "Spikes=1 One_way=1 data=ouch");
    assert_true(spikes->one_way && !spikes->solid);
    assert_int_equal(find_layer(m, "Ground", true)->over, 1);
}

TEST(tagged_tiles_that_are_not_placed_take_no_room) {
    copy_project();
    guint count = read_map("map m world.ldtk level=Yard")->tiles->len;
    edit_project("[9]", "[9, 20, 21, 22]");
    assert_int_equal(read_map("map m world.ldtk level=Yard")->tiles->len, count);
}

TEST(entities_and_fields_become_objects_and_properties) {
    copy_project();
    uint32_t target =
        g_array_index(read_map("map m world.ldtk level=Cave")->objects, map_object, 0).record.id;
    const map *m = read_map("map m world.ldtk level=Yard scale=2");
    const map_object *door = &g_array_index(m->objects, map_object, 0);
    assert_string_equal(format("%s %s %s %d,%d %dx%d", door->layer, door->class_name, door->name,
                               door->record.x, door->record.y, door->record.width,
                               door->record.height),
                        "Things Door front 26,8 16x24");
    assert_string_equal(
        describe_properties(door->properties),
        format("locked=1 Name=front speed=32768 tint=15 loot.0=3 loot.2=-4 path.0.x=42 path.0.y=24 "
               "icon.x=8 icon.y=0 icon.width=8 icon.height=16 to=%u to.level=Cave",
               target));
    assert_string_equal(describe_properties(m->properties),
                        "level=Yard world.x=128 world.y=-32 neighbours.0=Cave neighbours.0.side=e "
                        "music=a\\\"layerInstances\":[.xm");
}

TEST(parallax_and_the_option_front_share_out_the_layers) {
    copy_project();
    const map *m = read_map("map m world.ldtk level=Yard front=ground");
    assert_int_equal(find_layer(m, "Decor", true)->hardware_layer, 0);
    assert_int_equal(find_layer(m, "Ground", true)->hardware_layer, 1);
    assert_refused("map m world.ldtk front=Roof", "front names the layer \"Roof\"");
    edit_project("\"visible\": false", "\"visible\": true");
    m = read_map("map m world.ldtk level=Yard");
    assert_int_equal(find_layer(m, "Sky", true)->parallax_x, ASSET_PARALLAX_ONE / 4);
    edit_project("\"parallaxScaling\": false", "\"parallaxScaling\": true");
    build("map m world.ldtk level=Yard");
    assert_matches(messages, "\"Sky\" scrolls at its own rate, but is not scaled");
}

TEST(a_level_is_chosen_by_name_world_or_file) {
    copy_project();
    assert_int_equal(read_map("map m world.ldtk")->width, 32);
    assert_matches(messages, "2 levels, and this is the first. Choose with level=NAME: Yard, Cave");
    assert_refused("map m world.ldtk level=Attic", "no level \"Attic\". It has Yard, Cave");

    write_text("world.ldtk",
               "\xEF\xBB\xBF{\"jsonVersion\": \"1.5.3\", \"levels\": [], \"worlds\": ["
               "{\"identifier\": \"A\", \"levels\": [{\"identifier\": \"L\", \"layerInstances\": "
               "null, \"externalRelPath\": \"world/a.ldtkl\"}]},"
               "{\"identifier\": \"B\", \"levels\": [{\"identifier\": \"L\", \"layerInstances\": "
               "null, \"externalRelPath\": \"world\\\\B.ldtkl\"}]}]}");
    write_text("world/b.ldtkl", "{\"pxWid\": 48, \"pxHei\": 8, \"bgRelPath\": \"art.png\", "
                                "\"__bgPos\": {}, \"layerInstances\" : []}");
    assert_refused("map m world.ldtk level=L", "Write A/L or B/L");
    assert_refused("map m world.ldtk level=A/L", "cannot open world/a.ldtkl");
    assert_int_equal(read_map("map m world.ldtk level=B/L")->width, 48);
    assert_int_equal(color_at(read_map("map m world/b.ldtkl"), "background", 5, 3), motley(5, 3));
    assert_string_equal(messages, "");
}

TEST(a_damaged_project_is_refused_with_its_own_line) {
    copy_project();
    edit_project("[0, 5]", "[0, 5, 5]");
    assert_refused("map m world.ldtk level=Cave", "3 IntGrid values for 2 squares");
    edit_project("[0, 5, 5]", "[0,, 5]");
    assert_refused("map m world.ldtk level=Cave", "world.ldtk:46: this is not valid JSON");
    edit_project("\"f\": 3,", "\"f\" 3,");
    assert_refused("map m world.ldtk level=Yard", "cannot read a tile of the layer \"Ground\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(tiles_stack_in_order_with_their_flips_offsets_and_opacity),
        IN_A_FOLDER(a_level_with_no_tiles_shows_its_background_and_its_int_grid),
        IN_A_FOLDER(a_background_may_be_cropped_within_a_pixel),
        IN_A_FOLDER(names_say_what_is_solid),
        IN_A_FOLDER(values_and_tags_become_classes_and_properties),
        IN_A_FOLDER(entities_and_fields_become_objects_and_properties),
        IN_A_FOLDER(parallax_and_the_option_front_share_out_the_layers),
        IN_A_FOLDER(a_level_is_chosen_by_name_world_or_file),
        IN_A_FOLDER(a_damaged_project_is_refused_with_its_own_line),
        IN_A_FOLDER(tagged_tiles_that_are_not_placed_take_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
