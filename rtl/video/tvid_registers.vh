// Generated from rtl/video/video.rdl by `make registers`. Do not edit.
// Addresses are word offsets in a block, and fields are bit ranges.
`ifndef TVID_REGISTERS_VH
`define TVID_REGISTERS_VH

`define VID_VRAM 15'h0

`define VID_PALETTE(i) (15'h4000 + 15'd1 * (i))
`define VID_PALETTE_BLUE 3:0
`define VID_PALETTE_GREEN 7:4
`define VID_PALETTE_RED 11:8

`define VID_ENABLE 15'h4200
`define VID_ENABLE_PICTURE 0
`define VID_ENABLE_LAYER0 1
`define VID_ENABLE_LAYER1 2
`define VID_ENABLE_SPRITES 3

`define VID_MODE 15'h4201
`define VID_MODE_DOUBLE 0

`define VID_SHIFT_X 15'h4202
`define VID_SHIFT_X_PIXELS 10:0

`define VID_SHIFT_Y 15'h4203
`define VID_SHIFT_Y_PIXELS 9:0

`define VID_RASTER 15'h4204
`define VID_RASTER_RUN 0
`define VID_RASTER_WORD 15:2

`define VID_STATUS 15'h4205
`define VID_STATUS_OVERFLOW 0

`define VID_LAYER_MAP(i) (15'h4208 + 15'd4 * (i))
`define VID_LAYER_MAP_PAGE 15:13

`define VID_LAYER_SCROLL_X(i) (15'h4209 + 15'd4 * (i))
`define VID_LAYER_SCROLL_X_PIXELS 9:0

`define VID_LAYER_SCROLL_Y(i) (15'h420a + 15'd4 * (i))
`define VID_LAYER_SCROLL_Y_PIXELS 8:0

`define VID_EFFECT_FROM(i) (15'h4210 + 15'd4 * (i))
`define VID_EFFECT_FROM_COLOR 11:0

`define VID_EFFECT_TO(i) (15'h4211 + 15'd4 * (i))
`define VID_EFFECT_TO_COLOR 11:0

`define VID_EFFECT_ADD(i) (15'h4212 + 15'd4 * (i))
`define VID_EFFECT_ADD_BLUE 4:0
`define VID_EFFECT_ADD_GREEN 9:5
`define VID_EFFECT_ADD_RED 14:10

`define VID_SPRITE_ACROSS(i) (15'h4400 + 15'd2 * (i))
`define VID_SPRITE_ACROSS_X 10:0
`define VID_SPRITE_ACROSS_LAST_COLUMN 18:11
`define VID_SPRITE_ACROSS_PALETTE 22:19
`define VID_SPRITE_ACROSS_CLEAR 26:23
`define VID_SPRITE_ACROSS_FLIP_H 27
`define VID_SPRITE_ACROSS_FLIP_V 28
`define VID_SPRITE_ACROSS_DEPTH 30:29

`define VID_SPRITE_DOWN(i) (15'h4401 + 15'd2 * (i))
`define VID_SPRITE_DOWN_Y 9:0
`define VID_SPRITE_DOWN_LAST_ROW 17:10
`define VID_SPRITE_DOWN_WORD 31:18

`define VID_CELL_TILE 9:0
`define VID_CELL_PALETTE 13:10
`define VID_CELL_OVER 14
`define VID_CELL_TURNS 17:16
`define VID_CELL_FLIP_H 18
`define VID_CELL_FLIP_V 19
`define VID_CELL_FROM1 22:20
`define VID_CELL_TO1 25:23
`define VID_CELL_FROM2 28:26
`define VID_CELL_TO2 31:29

`define VID_RASTER_ENTRY_TARGET 9:0
`define VID_RASTER_ENTRY_WAIT 15:10
`define VID_RASTER_ENTRY_VALUE 31:16

`endif
