// Whose turn it is at VRAM, by the beam's clock. The timetable repeats every 8 clocks:
//
//   clock % 8      0        1        2     3           4     5       6     7
//   before 0       raster   sprite   -     sprite/bus  -     sprite  -     sprite
//   from 0 on      tile     map      tile  sprite/bus  tile  sprite  tile  sprite
//
// The bus takes every fourth of the slots that it shares, and in vblank every clock. That leaves
// the sprites 287 reads of 8 pixels a line, whatever the layers, the raster list and the bus do.
`ifndef TVID_SLOTS_VH
`define TVID_SLOTS_VH

`define TVID_RASTER_SLOT(clock) (clock[10] && clock[2:0] == 3'd0)
`define TVID_TILE_SLOT(clock)   (!clock[10] && !clock[0])
`define TVID_MAP_SLOT(clock)    (!clock[10] && clock[2:0] == 3'd1)
`define TVID_BUS_SLOT(clock)    (clock[4:0] == 5'd3)
`define TVID_SPRITE_SLOT(clock) (clock[0] && !`TVID_MAP_SLOT(clock) && !`TVID_BUS_SLOT(clock))

`endif
