`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// The affine layer. It walks a straight path across a map, one step for each doubled pixel.
//
// Each step may land in a new cell, so it needs two reads: the cell, and then the tile's pixel. It
// has only one tile slot for them. But a slot reads both banks of VRAM, a pixel lies in just one,
// and the map has each cell in both. So the pixel is read from the bank that has it, and at the
// same time the other bank gives the cell for the step after next.
//
// A stage lasts two dots, an even one and an odd one:
//
//   s0  the point on the map, which is the address of its cell
//   s1  the cell arrives
//   s2  the point in the tile, which is the address of its pixel
//   s3  the pixel arrives
module tvid_affine (
    input  wire        clk,
    input  wire        i_show,     // on this line
    input  wire        i_odd_dot,
    input  wire        i_walk,     // rises on an even dot, with the path at its start

    input  wire [15:0] i_start_x,  // the AFFINE registers
    input  wire [15:0] i_start_y,
    input  wire [15:0] i_step_x,
    input  wire [15:0] i_step_y,
    input  wire [1:0]  i_page,
    input  wire        i_wrap,

    output wire [13:0] o_low_address,  // for each bank of VRAM, in the tile slots
    output wire [13:0] o_high_address,
    input  wire [15:0] i_low,      // on the odd dot after the slot
    input  wire [15:0] i_high,     // on the even dot after that

    output reg  [7:0]  o_pixel     // {palette, index}: the first is here 7 dots after i_walk rose
);
    // A coordinate is {beyond the map, cell, pixel in the cell, fraction of a pixel}.
    localparam FRACTION = 10, CELL = FRACTION + 4, BEYOND = CELL + 6, BITS = BEYOND + 2;
    localparam SPARE = BITS - 16;  // a START lacks this many low bits, and a STEP as many high ones

    reg [BITS-1:0] s0_x, s0_y;

    reg [15:0] s1_cell;
    reg [3:0]  s1_x, s1_y;  // in the cell
    reg        s1_outside;

    reg [13:0] s2_address;  // where the pixel is: in which word,
    reg        s2_in_high;  // in which half of that,
    reg [1:0]  s2_nibble;   // and where in that block of 2x2
    reg [3:0]  s2_palette;
    reg        s2_outside;

    reg [1:0] s3_nibble;
    reg       s3_in_high;
    reg [3:0] s3_low_index, s3_palette;
    reg       s3_outside;

    assign o_low_address  = s2_in_high ? {i_page, s0_y[CELL+:6], s0_x[CELL+:6]} : s2_address;
    assign o_high_address = s2_in_high ? s2_address : {i_page, s0_y[CELL+:6], s0_x[CELL+:6]};

    // The last stage comes first, which spares the simulator a copy of each register.
    always @(posedge clk) begin : stages
        reg [3:0] x, y;

        if (`TVID_SIM_GATE(i_show)) begin
            if (!i_odd_dot) begin
                o_pixel <= {
                    s3_palette,
                    s3_outside ? 4'd0 : s3_in_high ? i_high[{s3_nibble, 2'd0}+:4] : s3_low_index
                };
            end else begin
                s3_nibble    <= s2_nibble;
                s3_in_high   <= s2_in_high;
                s3_low_index <= i_low[{s2_nibble, 2'd0}+:4];
                s3_palette   <= s2_palette;
                s3_outside   <= s2_outside;

                x = s1_cell[`VID_AFFINE_CELL_SWAP] ? s1_y : s1_x;
                y = s1_cell[`VID_AFFINE_CELL_SWAP] ? s1_x : s1_y;
                x = x ^ {4{s1_cell[`VID_AFFINE_CELL_FLIP_H]}};
                y = y ^ {4{s1_cell[`VID_AFFINE_CELL_FLIP_V]}};
                s2_address <= {s1_cell[`VID_AFFINE_CELL_TILE], y[3:1], x[3:2]};
                s2_in_high <= i_walk && x[1] != y[1];  // blocks lie like a checkerboard
                s2_nibble  <= {y[0], x[0]};
                s2_palette <= s1_cell[`VID_AFFINE_CELL_PALETTE];
                s2_outside <= s1_outside;

                s1_x       <= s0_x[FRACTION+:4];
                s1_y       <= s0_y[FRACTION+:4];
                s1_outside <= !i_wrap && (s0_x[BEYOND+:2] != 2'd0 || s0_y[BEYOND+:2] != 2'd0);

                s0_x <= i_walk ? s0_x + {{SPARE{i_step_x[15]}}, i_step_x}
                               : {i_start_x, {SPARE{1'b0}}};
                s0_y <= i_walk ? s0_y + {{SPARE{i_step_y[15]}}, i_step_y}
                               : {i_start_y, {SPARE{1'b0}}};
            end

            // The low bank answers first, and is taken for the cell. If it was giving s3's pixel
            // instead, the high bank's answer replaces it.
            if (i_odd_dot) s1_cell <= i_low;
            else if (!s3_in_high) s1_cell <= i_high;
        end
    end
endmodule
