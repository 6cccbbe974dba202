// Writes the assets that manifest.txt names into the current folder.
#include <glib.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "sim/machine.h"
#include "tests/engine/plenty.h"
#include "tests/sound/wav.h"

static void must(bool succeeded, const char *path) {
    if (!succeeded) {
        perror(path);
        exit(1);
    }
}

// Squares of `size` pixels lie in rows, and count from `first`.
static void write_png(const char *path, int (*color_of)(int, int, int), int first, int size,
                      int width, int height) {
    unsigned char(*rgba)[4] = calloc((size_t)width * height, sizeof *rgba);
    must(rgba, path);
    for (int i = 0; i < width * height; i++) {
        int color = color_of(first + i / width / size * (width / size) + i % width / size,
                             i % width % size, i / width % size);
        for (int channel = 0; channel < 3; channel++) {
            rgba[i][channel] = 17 * (color >> (8 - 4 * channel) & 15);
        }
        rgba[i][3] = color == CLEAR ? 0 : 255 - 63 * (color >> 12);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    must(png_image_write_to_file(&image, path, 0, rgba, 0, NULL), path);
    free(rgba);
}

static const char ROOM_TILES[] =
    "<tile id='9' type='wall'><properties><property name='solid' type='bool' value='true'/>"
    "</properties></tile>"
    "<tile id='10' type='coin'><properties><property name='worth' type='int' value='50'/>"
    "</properties></tile>"
    "<tile id='11'><animation><frame tileid='11' duration='100'/>"
    "<frame tileid='12' duration='100'/></animation></tile>";

static const char ROOM_DATA[] =
    "<properties><property name='gravity' type='float' value='1.5'/>"
    "<property name='greeting' value='Mind the gap'/></properties>"
    "<objectgroup name='things'>"
    "<object id='1' name='bob' type='guard' x='32' y='48' width='16' height='24'>"
    "<properties><property name='angry' type='bool' value='true'/></properties></object>"
    "<object id='2' type='path' x='100' y='50'><polyline points='0,0 30,-10'/></object>"
    "<object id='3' name='sue' type='guard' x='64' y='48'/></objectgroup>";

static void write_map(const char *path, int (*tile_at)(int, int, int), int columns, int rows,
                      int layers, const char *image, const char *tiles, const char *data) {
    FILE *file = fopen(path, "w");
    must(file, path);
    fprintf(file,
            "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
            "tileheight='16'><tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'>"
            "<image source='%s'/>%s</tileset>%s",
            columns, rows, image, tiles, data);
    for (int layer = 0; layer < layers; layer++) {
        fprintf(file,
                "<layer name='%d' width='%d' height='%d'><properties>"
                "<property name='storey' type='int' value='%d'/></properties><data encoding='csv'>",
                layer, columns, rows, 7 + layer);
        for (int i = 0; i < columns * rows; i++) {
            fprintf(file, "%s%d", i ? "," : "", tile_at(layer, i % columns, i / columns) + 1);
        }
        fputs("</data></layer>", file);
    }
    fputs("</map>\n", file);
    must(fclose(file) == 0, path);
}

static short beep(G_GNUC_UNUSED int instant, G_GNUC_UNUSED int side) {
    return BEEP_LEVEL;
}

static int sea_step_updates(int tile) {
    return tile % PLENTY_SIDE >= 1 && tile % PLENTY_SIDE <= 10 ? SEA_UPDATES : 0;
}

// Each animated tile takes turns with the one to its left.
static void write_plenty_map(const char *path, int (*tile_at)(int, int, int), int columns, int rows,
                             int (*step_updates)(int tile)) {
    g_autoptr(GString) tiles = g_string_new("");
    for (int tile = 0; tile < PLENTY_TILES; tile++) {
        int milliseconds = step_updates(tile) * 1000 / 60;
        if (milliseconds != 0) {
            g_string_append_printf(tiles,
                                   "<tile id='%d'><animation><frame tileid='%d' duration='%d'/>"
                                   "<frame tileid='%d' duration='%d'/></animation></tile>",
                                   tile, tile, milliseconds, tile - 1, milliseconds);
        }
    }
    write_map(path, tile_at, columns, rows, 1, "plenty.png", tiles->str, "");
}

static void write_plenty(void) {
    write_png("plenty.png", plenty_color, 0, 16, 16 * PLENTY_SIDE, 16 * PLENTY_SIDE);
    write_png("some.png", plenty_color, 0, 16, 16 * PLENTY_SIDE, 16 * 11);
    write_plenty_map("vast.tmx", vast_tile, VAST_SIDE, VAST_SIDE, vast_step_updates);
    write_plenty_map("sea.tmx", sea_tile, 40, 30, sea_step_updates);
    for (int i = 0; i < SHEETS; i++) {
        const plenty_sheet *sheet = &PLENTY_SHEETS[i];
        write_png(sheet->file, frame_color, 1000 * i, sheet->size, sheet->size * sheet->frames,
                  sheet->size);
    }
    write_png("full_0.png", full_color, 0, 320, 320, 240);
    write_png("full_1.png", full_color, 1, 320, 320, 240);
    write_png("full_2.png", full_color, 2, 320, 320, 320);
    write_png("digits.png", digit_color, 0, 8, 80, 8);
}

int main(void) {
    write_plenty();
    write_png("tiles.png", tile_color, 0, 16, 16 * TILES, 16);
    write_png("arrow.png", arrow_color, 0, 16, 16 * 3, 16);
    write_png("still_0.png", still_color, 0, 640, 640, 480);
    write_png("still_1.png", still_color, 1, 640, 640, 480);
    write_png("ways.png", ways_color, 0, WAYS_WIDTH, WAYS_WIDTH, WAYS_HEIGHT);
    write_png("mist.png", mist_color, 0, 16, 16, 16);
    write_png("card.png", still_color, 2, 320, 320, 240);
    write_map("world.tmx", world_tile, WORLD_COLUMNS, WORLD_ROWS, 2, "tiles.png", "", "");
    write_map("room.tmx", room_tile, ROOM_COLUMNS, ROOM_ROWS, 1, "tiles.png", ROOM_TILES,
              ROOM_DATA);
    wav_write("beep.wav", 1, BEEP_UPDATES * MACHINE_LINES, beep);
    return 0;
}
