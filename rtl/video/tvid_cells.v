`default_nettype none
`include "tvid_registers.vh"
// Fetches a line of both tile layers: 41 cells of each, the layers taking turns, 8 clocks a cell.
// Pixels leave in pairs, in whatever order VRAM yields them, each with its place on the line.
//
//   clock % 8   0      1     2      3      4    5    6    7    0    1    2    3    4
//   s0          place  map   low    high
//   s1                                     word      word      word      word
//   s2                                          pair pair pair pair pair pair pair pair
//
// A tile is read *along* the line and selected *across* it. Unturned, that means along a row;
// after an odd number of turns, along a column. Either way a word's two blocks lie in different
// banks and each gives two pixels, so every orientation takes the same four reads.
module tvid_cells (
    input  wire        clk,
    input  wire [10:0] i_clock,
    input  wire        i_shown_line,
    input  wire [8:0]  i_y,            // the picture's row, shift included
    input  wire [9:0]  i_shift_x,
    input  wire [5:0]  i_map_pages,
    input  wire [19:0] i_scrolls_x,
    input  wire [17:0] i_scrolls_y,

    output wire [13:0] o_map_word,
    output wire [13:0] o_tile_word,
    output wire        o_tile_column,
    input  wire [15:0] i_low,
    input  wire [15:0] i_high,

    output reg  [7:0]  o_skips,        // for each layer, pixels of its first cell left of the screen
    output reg         o_valid,
    output reg         o_layer,
    output wire [7:0]  o_place,        // in pairs from the first cell's left edge, modulo 256
    output wire [7:0]  o_indices,      // the left pixel is the low nibble
    output reg  [4:0]  o_look          // {over, palette}
);
    localparam [5:0] LAST_CELL = 6'd40;

    wire [2:0] phase = i_clock[2:0];
    wire       layer = i_clock[3];
    wire [5:0] count = i_clock[9:4];

    wire [9:0] left = (layer ? i_scrolls_x[19:10] : i_scrolls_x[9:0]) - i_shift_x;
    wire [8:0] row  = (layer ? i_scrolls_y[17:9] : i_scrolls_y[8:0]) + i_y;

    // Each half means something only in its own phase.
    /* verilator lint_off UNUSEDSIGNAL */
    wire [31:0] entry = {i_high, i_low};
    wire [9:0]  tile  = entry[`VID_CELL_TILE];  // 512 tiles fill VRAM, so the top bit wraps
    /* verilator lint_on UNUSEDSIGNAL */
    wire [1:0]  turns = entry[`VID_CELL_TURNS];
    wire flip_along  = turns[0] ? entry[`VID_CELL_FLIP_V] : entry[`VID_CELL_FLIP_H];
    wire flip_across = turns[0] ? entry[`VID_CELL_FLIP_H] : entry[`VID_CELL_FLIP_V];

    reg [8:0] s0_row;
    reg [5:0] s0_column;

    reg [8:0] s1_tile;
    reg [4:0] s1_look;
    reg       s1_column, s1_backwards;
    reg [3:0] s1_across;
    reg [2:0] s1_from1, s1_to1, s1_from2, s1_to2;

    reg [4:0] s2_cell;
    reg       s2_column, s2_backwards;
    reg [1:0] s2_across;
    reg       s2_pair1_on;
    reg [2:0] s2_from1, s2_to1, s2_from2, s2_to2;

    always @(posedge clk) begin
        case (phase)
            3'd0: begin
                s0_row    <= row;
                s0_column <= left[9:4] + count;
                if (layer) o_skips[7:4] <= left[3:0];
                else o_skips[3:0] <= left[3:0];
            end
            3'd2: begin
                s1_tile <= tile[8:0];
                s1_look <= {entry[`VID_CELL_OVER], entry[`VID_CELL_PALETTE]};
            end
            3'd3: begin
                s1_column    <= turns[0];
                s1_backwards <= flip_along ^ turns[1] ^ turns[0];
                s1_across    <= s0_row[3:0] ^ {4{flip_across ^ turns[1]}};
                s1_from1     <= entry[`VID_CELL_FROM1];
                s1_to1       <= entry[`VID_CELL_TO1];
                s1_from2     <= entry[`VID_CELL_FROM2];
                s1_to2       <= entry[`VID_CELL_TO2];
            end
            3'd4: begin
                o_valid      <= i_shown_line && !i_clock[10] && count <= LAST_CELL;
                o_layer      <= layer;
                o_look       <= s1_look;
                s2_cell      <= count[4:0];
                s2_column    <= s1_column;
                s2_backwards <= s1_backwards;
                s2_across    <= s1_across[1:0];
                s2_pair1_on  <= s1_from1 != s1_to1;
                {s2_from1, s2_to1, s2_from2, s2_to2} <= {s1_from1, s1_to1, s1_from2, s1_to2};
            end
            default: ;
        endcase
    end

    assign o_map_word = {layer ? i_map_pages[5:3] : i_map_pages[2:0], s0_row[8:4], s0_column};

    wire [1:0] s1_along = phase[2:1];  // which quarter of the tile
    assign o_tile_word = s1_column ? {s1_tile, s1_along, s1_across[1], s1_across[3:2]}
                                   : {s1_tile, s1_across[3:1], s1_along};
    assign o_tile_column = s1_column;

    // Pair 2 needs no switch: if it is off, it replaces an index by itself.
    function [3:0] replaced(input [3:0] index);
        if (s2_pair1_on && index == {1'b0, s2_from1}) replaced = {1'b0, s2_to1};
        else if (index == {1'b0, s2_from2}) replaced = {1'b0, s2_to2};
        else replaced = index;
    endfunction

    // The left (0) or right (1) pixel of the pair that this line takes from a block.
    function [3:0] pixel(input [15:0] block, input right);
        pixel = s2_column ? block[{right ^ s2_backwards, s2_across[0], 2'd0}+:4]
                          : block[{s2_across[0], right ^ s2_backwards, 2'd0}+:4];
    endfunction

    wire [2:0]  s2_along = phase - 3'd1;  // {quarter, bank}
    wire [15:0] s2_block = s2_along[0] ? i_high : i_low;
    assign o_place   = {s2_cell, s2_along ^ {2'd0, s2_across[1]} ^ {3{s2_backwards}}};
    assign o_indices = {replaced(pixel(s2_block, 1'b1)), replaced(pixel(s2_block, 1'b0))};
endmodule
