`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// Fetches a line of both tile layers: 41 cells of each, the layers taking turns, 8 steps a cell.
// Three cells are under way at once. Stage s0 reads a cell from the map, s1 reads the 16 pixels
// that its tile has on this line, and s2 sends them on in *pairs*. Pairs leave in whatever order
// VRAM yields them, each with its place on the line.
//
//   step   0        1     2     3      4     5     6     7     0     1     2     3     4
//   s0     address  read  low   high
//   s1                                 read        read        read        read
//   s2                                       pair  pair  pair  pair  pair  pair  pair  pair
//
// The screen's line crosses an unturned tile along one of its rows, and after an odd number of
// turns along a column. `across` says which of the 16. Either way, each read gives a block of 2x2
// pixels from each bank, and two pixels of each are on the line. So every orientation takes the
// same four reads. docs/pixel.md has drawings.
module tvid_cells (
    input  wire        clk,
    input  wire        i_wanted,       // these five are tvid_timetable's, which explains them
    input  wire [2:0]  i_step,
    input  wire        i_layer,
    input  wire [5:0]  i_count,
    input  wire [8:0]  i_row,

    input  wire [1:0]  i_show_layers,  // a bit for each layer
    input  wire [9:0]  i_shift_x,      // the registers; where there are two, layer 0's is lower
    input  wire [8:0]  i_shift_y,
    input  wire [5:0]  i_map_pages,
    input  wire [19:0] i_scrolls_x,
    input  wire [17:0] i_scrolls_y,

    output reg  [13:0] o_map_address,
    output wire [13:0] o_tile_address,
    output reg         o_tile_column,  // the line runs along a column of this tile
    input  wire [15:0] i_low,          // VRAM's output
    input  wire [15:0] i_high,

    output reg  [3:0]  o_back_skip,    // pixels of layer 0's first cell that are left of the screen
    output reg  [3:0]  o_front_skip,   // the same for layer 1
    output reg  [1:0]  o_write,        // a pair is here: a bit for each layer
    output reg  [7:0]  o_place,        // in pairs from the first cell's left edge, modulo 256
    output reg  [12:0] o_pair          // {over, palette, right index, left index}
);
    reg       s0_valid;
    reg [3:0] s0_row;  // within the cell

    reg [8:0] s1_tile;
    reg [4:0] s1_look;       // {over, palette}
    reg       s1_backwards;  // the line meets the tile's row or column from its far end
    reg [3:0] s1_across;     // which row or column that is
    reg [2:0] s1_from1, s1_to1, s1_from2, s1_to2;  // the cell's two replacements of an index

    reg [1:0] s2_write;
    reg [4:0] s2_count, s2_look;
    reg [2:0] s2_order;           // turns {read, bank} into the pair's place in the cell
    reg [1:0] s2_left, s2_right;  // the two nibbles of a block that are on this line
    reg       s2_first_on;        // the first replacement changes something
    reg       s2_replacing;       // either does
    reg [2:0] s2_from1, s2_to1, s2_from2, s2_to2;

    always @(posedge clk) begin : each_cell
        reg [9:0]  x;
        reg [8:0]  y;
        reg [1:0]  turns;
        reg        valid, flip_h, flip_v;
        /* verilator lint_off UNUSEDSIGNAL */
        reg [31:0] cell_bits;  // half at a time
        reg [9:0]  tile;       // 512 tiles fill VRAM, so the top bit wraps
        /* verilator lint_on UNUSEDSIGNAL */

        if (i_step == 3'd0) begin
            valid = i_wanted && i_show_layers[i_layer];
            s0_valid <= valid;
            if (`TVID_SIM_GATE(valid)) begin
                // The layer's pixel at the left edge of the screen.
                x = (i_layer ? i_scrolls_x[19:10] : i_scrolls_x[9:0]) - i_shift_x;
                y = (i_layer ? i_scrolls_y[17:9] : i_scrolls_y[8:0]) + (i_row - i_shift_y);
                o_map_address <= {
                    i_layer ? i_map_pages[5:3] : i_map_pages[2:0], y[8:4], x[9:4] + i_count
                };
                s0_row <= y[3:0];
                if (i_layer) o_front_skip <= x[3:0];
                else o_back_skip <= x[3:0];
            end
        end
        if (i_step == 3'd4) s2_write <= s0_valid ? {i_layer, !i_layer} : 2'b00;
        if (`TVID_SIM_GATE(s0_valid)) begin
            case (i_step)  // the last step first, which spares the simulator some copies
                3'd4: begin
                    s2_count <= i_count[4:0];
                    s2_look  <= s1_look;
                    s2_order <= {2'd0, s1_across[1]} ^ {3{s1_backwards}};
                    s2_left  <= o_tile_column ? {s1_backwards, s1_across[0]}
                                              : {s1_across[0], s1_backwards};
                    s2_right <= o_tile_column ? {!s1_backwards, s1_across[0]}
                                              : {s1_across[0], !s1_backwards};
                    s2_first_on  <= s1_from1 != s1_to1;
                    s2_replacing <= s1_from1 != s1_to1 || s1_from2 != s1_to2;
                    s2_from1 <= s1_from1;
                    s2_to1   <= s1_to1;
                    s2_from2 <= s1_from2;
                    s2_to2   <= s1_to2;
                end
                3'd3: begin
                    cell_bits = {i_high, 16'd0};
                    turns     = cell_bits[`VID_CELL_TURNS];
                    flip_h    = cell_bits[`VID_CELL_FLIP_H];
                    flip_v    = cell_bits[`VID_CELL_FLIP_V];
                    o_tile_column <= turns[0];
                    s1_backwards  <= (turns[0] ? !flip_v : flip_h) ^ turns[1];
                    s1_across     <= s0_row ^ {4{(turns[0] ? flip_h : flip_v) ^ turns[1]}};
                    s1_from1      <= cell_bits[`VID_CELL_FROM1];
                    s1_to1        <= cell_bits[`VID_CELL_TO1];
                    s1_from2      <= cell_bits[`VID_CELL_FROM2];
                    s1_to2        <= cell_bits[`VID_CELL_TO2];
                end
                3'd2: begin
                    cell_bits = {16'd0, i_low};
                    tile      = cell_bits[`VID_CELL_TILE];
                    s1_tile <= tile[8:0];
                    s1_look <= {cell_bits[`VID_CELL_OVER], cell_bits[`VID_CELL_PALETTE]};
                end
                default: ;
            endcase
        end
    end

    // A tile is 8 rows of 4 words. Going down a column, tvid_vram gets the high half from the next
    // row.
    wire [1:0] s1_read = i_step[2:1];  // which of the four
    assign o_tile_address = o_tile_column ? {s1_tile, s1_read, s1_across[1], s1_across[3:2]}
                                          : {s1_tile, s1_across[3:1], s1_read};

    // The second replacement needs no switch: when it is off, it replaces an index by the same one.
    function [3:0] replaced(input [3:0] index);
        if (s2_first_on && index == {1'b0, s2_from1}) replaced = {1'b0, s2_to1};
        else if (index == {1'b0, s2_from2}) replaced = {1'b0, s2_to2};
        else replaced = index;
    endfunction

    always @(posedge clk) begin : each_pair
        reg [15:0] block;
        reg [3:0]  left, right;

        o_write <= s2_write;
        if (`TVID_SIM_GATE(s2_write != 2'b00)) begin
            block = i_step[0] ? i_low : i_high;
            left  = block[{s2_left, 2'd0}+:4];
            right = block[{s2_right, 2'd0}+:4];
            if (`TVID_SIM_GATE(s2_replacing)) begin
                left  = replaced(left);
                right = replaced(right);
            end
            o_place <= {s2_count, (i_step - 3'd1) ^ s2_order};
            o_pair  <= {s2_look, right, left};
        end
    end
endmodule
