`default_nettype none
`include "tvid_registers.vh"
// Fetches a line of both tile layers: 41 cells of each, the layers taking turns, 8 clocks a cell.
// Pixels leave in pairs, in whatever order VRAM yields them, each with its place on the line.
//
//   clock % 8   0      1     2     3      4     5     6     7     0     1     2     3     4
//   s0          place  map   low   high
//   s1                                    word        word        word        word
//   s2                                          pair  pair  pair  pair  pair  pair  pair  pair
//
// A tile is read *along* the line and selected *across* it. Unturned, that means along a row;
// after an odd number of turns, along a column. Either way a word's two blocks lie in different
// banks and each gives two pixels, so every orientation takes the same four reads.
module tvid_cells (
    input  wire        clk,
    input  wire [10:0] i_clock,
    input  wire [9:0]  i_line,

    input  wire [1:0]  i_show_layers,
    input  wire        i_double,
    input  wire [9:0]  i_shift_x,
    input  wire [8:0]  i_shift_y,
    input  wire [5:0]  i_map_pages,
    input  wire [19:0] i_scrolls_x,
    input  wire [17:0] i_scrolls_y,

    output reg  [13:0] o_map_word,
    output wire [13:0] o_tile_word,
    output reg         o_tile_column,
    input  wire [15:0] i_low,
    input  wire [15:0] i_high,

    output reg  [1:0]  o_layers,       // those that are being fetched, for a whole line
    output reg  [3:0]  o_back_skip,    // pixels of the layer's first cell that are off screen
    output reg  [3:0]  o_front_skip,
    output reg  [1:0]  o_write,        // a bit for each layer
    output reg  [7:0]  o_place,        // in pairs from the first cell's left edge, modulo 256
    output reg  [12:0] o_pair          // {over, palette, right index, left index}
);
    localparam [5:0] LAST_CELL = 6'd40, LAST_DOUBLED_CELL = 6'd20;

    wire [2:0] phase = i_clock[2:0];
    wire       layer = i_clock[3];
    wire [5:0] count = i_clock[9:4];

    reg [3:0] s0_row;  // within the cell

    reg [8:0] s1_tile;
    reg [4:0] s1_look;
    reg       s1_backwards;
    reg [3:0] s1_across;
    reg [2:0] s1_from1, s1_to1, s1_from2, s1_to2;

    reg [1:0] s2_write;
    reg [4:0] s2_cell, s2_look;
    reg [2:0] s2_order;           // turns {quarter, bank} into the pair's place in the cell
    reg [1:0] s2_left, s2_right;  // the two nibbles of a block that are on this line
    reg       s2_pair1_on, s2_replacing;
    reg [2:0] s2_from1, s2_to1, s2_from2, s2_to2;

    wire wanted = !i_line[9] && !i_clock[10] && count <= (i_double ? LAST_DOUBLED_CELL : LAST_CELL);

    always @(posedge clk) begin : each_cell
        reg [9:0]  x;
        reg [8:0]  y;
        reg [1:0]  turns;
        reg        flip_h, flip_v;
        /* verilator lint_off UNUSEDSIGNAL */
        reg [31:0] word;  // the cell, half at a time
        reg [9:0]  tile;  // 512 tiles fill VRAM, so the top bit wraps
        /* verilator lint_on UNUSEDSIGNAL */

        case (phase)
            3'd0: begin
                x = (layer ? i_scrolls_x[19:10] : i_scrolls_x[9:0]) - i_shift_x;
                y = (layer ? i_scrolls_y[17:9] : i_scrolls_y[8:0])
                    + ((i_line[8:0] >> i_double) - i_shift_y);
                o_map_word <= {layer ? i_map_pages[5:3] : i_map_pages[2:0], y[8:4], x[9:4] + count};
                s0_row     <= y[3:0];
                if (layer) o_front_skip <= x[3:0];
                else o_back_skip <= x[3:0];
            end
            3'd2: begin
                word = {16'd0, i_low};
                tile = word[`VID_CELL_TILE];
                s1_tile <= tile[8:0];
                s1_look <= {word[`VID_CELL_OVER], word[`VID_CELL_PALETTE]};
            end
            3'd3: begin
                word   = {i_high, 16'd0};
                turns  = word[`VID_CELL_TURNS];
                flip_h = word[`VID_CELL_FLIP_H];
                flip_v = word[`VID_CELL_FLIP_V];
                o_tile_column <= turns[0];
                s1_backwards  <= (turns[0] ? !flip_v : flip_h) ^ turns[1];
                s1_across     <= s0_row ^ {4{(turns[0] ? flip_h : flip_v) ^ turns[1]}};
                s1_from1      <= word[`VID_CELL_FROM1];
                s1_to1        <= word[`VID_CELL_TO1];
                s1_from2      <= word[`VID_CELL_FROM2];
                s1_to2        <= word[`VID_CELL_TO2];
            end
            3'd4: begin
                if (i_clock[10]) o_layers <= i_show_layers;
                s2_write <= wanted ? o_layers & {layer, !layer} : 2'b00;
                s2_cell  <= count[4:0];
                s2_look  <= s1_look;
                s2_order <= {2'd0, s1_across[1]} ^ {3{s1_backwards}};
                s2_left  <= o_tile_column ? {s1_backwards, s1_across[0]}
                                          : {s1_across[0], s1_backwards};
                s2_right <= o_tile_column ? {!s1_backwards, s1_across[0]}
                                          : {s1_across[0], !s1_backwards};
                s2_pair1_on  <= s1_from1 != s1_to1;
                s2_replacing <= s1_from1 != s1_to1 || s1_from2 != s1_to2;
                s2_from1 <= s1_from1;
                s2_to1   <= s1_to1;
                s2_from2 <= s1_from2;
                s2_to2   <= s1_to2;
            end
            default: ;
        endcase
    end

    wire [1:0] s1_quarter = phase[2:1];
    assign o_tile_word = o_tile_column ? {s1_tile, s1_quarter, s1_across[1], s1_across[3:2]}
                                       : {s1_tile, s1_across[3:1], s1_quarter};

    // Pair 2 needs no switch of its own: if it is off, it replaces an index by itself.
    function [3:0] replaced(input [3:0] index);
        if (s2_pair1_on && index == {1'b0, s2_from1}) replaced = {1'b0, s2_to1};
        else if (index == {1'b0, s2_from2}) replaced = {1'b0, s2_to2};
        else replaced = index;
    endfunction

    always @(posedge clk) begin : each_pair
        reg [15:0] block;
        reg [3:0]  left, right;

        o_write <= s2_write;
        if (s2_write != 2'b00) begin
            block = phase[0] ? i_low : i_high;
            left  = block[{s2_left, 2'd0}+:4];
            right = block[{s2_right, 2'd0}+:4];
            if (s2_replacing) begin
                left  = replaced(left);
                right = replaced(right);
            end
            o_place <= {s2_cell, (phase - 3'd1) ^ s2_order};
            o_pair  <= {s2_look, right, left};
        end
    end
endmodule
