`default_nettype none
// Says what happens on which dot of a line. No other module looks at the dot.
//
//   dots -96 to  -1   hsync
//        -96 to -33   the raster list runs
//          0 to 660   cells are fetched
//          0 to 511   sprites are scanned
//         40 to 703   pixels are composed, or from 38 with two passes
//         52 to 691   pixels are at the pins
//
// VRAM has one user on each dot, in a pattern that repeats every eight. A turn is called a *slot*:
//
//   dot % 8        0        1        2     3           4     5       6     7
//   before 0       raster   sprite   -     sprite/bus  -     sprite  -     sprite
//   from 0 on      tile     map      tile  sprite/bus  tile  sprite  tile  sprite
//
// The bus takes every fourth of the slots that it shares, and in vblank every dot. That leaves the
// sprites 287 reads of 8 pixels a line, whatever the layers, the raster list and the bus do. On a
// line of the affine layer, the tile slots are that layer's.
module tvid_timetable (
    input  wire               clk,
    input  wire               rst,
    input  wire signed [10:0] i_dot,
    input  wire signed [9:0]  i_line,
    input  wire               i_vblank,
    input  wire               i_line_end,
    input  wire               i_vsync,
    input  wire               i_double,        // MODE.DOUBLE
    input  wire               i_two_passes,    // see tvid_compositor; only with i_double

    output wire               o_bus_slot,      // in vblank, this overrules the other four
    output wire               o_raster_slot,   // only those in which the list may run
    output wire               o_tile_slot,
    output wire               o_map_slot,
    output wire               o_sprite_slot,
    output wire               o_odd_dot,

    // For tvid_cells, which spends eight steps on a cell, and takes the two layers in turn.
    output wire               o_before_cells,  // the raster list is done before this falls
    output wire               o_cell_wanted,   // this cell can be seen on this line
    output wire [2:0]         o_cell_step,
    output wire               o_cell_layer,
    output wire [5:0]         o_cell_count,    // from the left of the screen
    output wire [8:0]         o_row,           // of the picture, on this line

    // For tvid_sprites.
    output wire               o_scan_restart,
    output wire               o_scan_shown,    // the line to be scanned is one of the picture's
    output wire [9:0]         o_scan_row,      // its row of the picture
    output wire               o_scan_step,     // look at the next sprite, which is
    output wire [9:0]         o_scan_number,   // this one; it counts on past the last
    output wire               o_wipe,
    output wire [7:0]         o_wipe_quad,     // four pixels that have been shown

    // For all that make pixels.
    output reg                o_composing,     // o_x is counting
    output reg  [9:0]         o_x,             // the column to read; it starts left of 0
    output reg                o_visible,       // o_de, a clock early
    output reg                o_de,
    output reg                o_hsync,         // both active low
    output reg                o_vsync
);
    `include "tvid_screen.vh"

    wire in_hsync   = i_dot[10];    // the dot is negative
    wire shown_line = !i_line[9];   // the line is not

    // ---- VRAM

    localparam signed [10:0] RASTER_ENTRIES = 8, RASTER_END = -HSYNC_DOTS + 8 * RASTER_ENTRIES;

    // Masks. (i_dot & (SIGN | MOD_8)) == 1 says that the dot is not negative, and is 1 modulo 8.
    localparam [10:0] SIGN = 11'h400, MOD_2 = 11'd1, MOD_8 = 11'd7;

    wire bus_turn = i_dot[4:0] == 5'd3;
    assign o_bus_slot    = i_vblank || bus_turn;
    assign o_raster_slot = i_dot[2:0] == 3'd0 && i_dot < RASTER_END && shown_line;
    assign o_tile_slot   = (i_dot & (SIGN | MOD_2)) == 11'd0;
    assign o_map_slot    = (i_dot & (SIGN | MOD_8)) == 11'd1;
    assign o_sprite_slot = i_dot[0] && !o_map_slot && !bus_turn;
    assign o_odd_dot     = i_dot[0];

    // ---- Cells. A scrolled line starts part of the way into a cell, and so needs an extra one.

    localparam [5:0] CELLS_ACROSS = WIDTH[9:4];

    assign {o_cell_count, o_cell_layer, o_cell_step} = i_dot[9:0];
    assign o_before_cells = in_hsync;
    assign o_cell_wanted  = shown_line && !in_hsync
                            && o_cell_count <= (i_double ? CELLS_ACROSS / 6'd2 : CELLS_ACROSS);
    assign o_row = i_line[8:0] >> i_double;

    // ---- Pixels. Each time is worked out backwards from the pins, which are four dots behind the
    // beam.

    localparam signed [10:0] SYNC_DELAY = 4, FIRST_AT_PINS = SYNC_DELAY + BACK_PORCH_DOTS;
    localparam signed [10:0] COMPOSITOR_CLOCKS = 6, SECOND_PASS_CLOCKS = 2, AFFINE_CLOCKS = 6;

    // The dots on which o_x is 0. Cells come early enough: the second of each layer is in its ring
    // by dot 38, and a line that is scrolled by 15 needs it for pixel 1.
    localparam signed [10:0] FIRST_READ          = FIRST_AT_PINS - COMPOSITOR_CLOCKS;
    localparam signed [10:0] FIRST_TWO_PASS_READ = FIRST_READ - SECOND_PASS_CLOCKS;

    // The affine layer has the longest way to go, so its start is the start of o_composing. That is
    // always AFFINE_CLOCKS before o_x is 0.
    localparam signed [10:0] START_X = -AFFINE_CLOCKS, DOUBLED_START_X = START_X / 11'sd2;
    localparam signed [10:0] START          = FIRST_READ - AFFINE_CLOCKS;
    localparam signed [10:0] TWO_PASS_START = FIRST_TWO_PASS_READ - AFFINE_CLOCKS;

    always @(posedge clk) begin
        if (o_composing) begin
            if (!i_double || i_dot[0]) o_x <= o_x + 10'd1;
            if (i_dot == FIRST_AT_PINS - 11'sd2) o_visible <= 1'b1;
            if (i_dot == FIRST_AT_PINS - 11'sd2 + WIDTH) o_visible <= 1'b0;
            if (i_line_end) o_composing <= 1'b0;
        end else begin
            o_x <= i_double ? DOUBLED_START_X[9:0] : START_X[9:0];
            o_composing <= shown_line && i_dot == (i_two_passes ? TWO_PASS_START : START) - 11'sd1;
        end
        o_de <= o_visible;
        if (i_dot[1:0] == SYNC_DELAY[1:0] - 2'd1) {o_hsync, o_vsync} <= {!in_hsync, !i_vsync};
        if (rst) {o_composing, o_visible, o_de, o_hsync, o_vsync} <= 5'b00011;
    end

    // ---- Sprites. The scan takes two dots for each, from dot 0.

    wire [9:0] scan_line = i_line + SPRITE_LEAD_LINES;
    assign o_scan_restart = i_dot[10:6] == 5'b11111;  // dots -64 to -1, after the meters are read
    assign o_scan_shown   = scan_line < HEIGHT;
    assign o_scan_row     = scan_line >> i_double;
    assign o_scan_step    = !i_dot[0];
    assign o_scan_number  = i_dot[10:1];

    // The sprite buffer is wiped on dots 2 and 3 of every eight, since no sprite pixels arrive just
    // after a map slot. Two quads in eight dots exactly keep up with the beam; a doubled picture
    // needs only one. The wipe runs WIPE_LAG groups of eight dots behind, which is the least that
    // spares a group's second quad: that of the first group is read on dot FIRST_READ + 4.
    localparam signed [10:0] WIPE_STEP = 2, WIPE_LAG = (FIRST_READ + 4 - WIPE_STEP + 7) / 8;

    wire [6:0] wipe_eight = i_dot[9:3] - WIPE_LAG[6:0];
    assign o_wipe = !in_hsync && i_dot[2:1] == WIPE_STEP[2:1];
    // In vblank the whole line is wiped, even the half that a doubled picture does not show.
    assign o_wipe_quad = i_double && !i_vblank ? {1'b0, wipe_eight} : {wipe_eight, i_dot[0]};
endmodule
