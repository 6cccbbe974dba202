`default_nettype none
`include "tvid_simulator.vh"
// Holds two lines of sprite pixels. One is being drawn. The other is being shown, and is wiped just
// behind the beam, ready to be drawn next.
//
// An entry holds a *quad* of four pixels, each in a *lane* that can be written by itself. Even and
// odd entries are in separate RAMs. So a quad that is drawn at any column touches each RAM at most
// once, and takes one clock:
//
//   x       0 1 2 3 | 4 5 6 7 | 8 9 10 11
//   RAM       even  |   odd   |   even
//   quad                  a b | c d           is written as "c d a b" to both, under two masks
module tvid_sprite_buffer (
    input  wire        clk,
    input  wire        i_odd_line,   // the two lines change places when this does

    input  wire        i_draw,       // into the next line; pixels left of 0 or past 1023 are cut
    input  wire [10:0] i_edge,       // where the streak begins: see tvid_sprite_scan
    input  wire [5:0]  i_quad,       // which of the streak's quads this is
    input  wire [15:0] i_pixels,     // four indices, the image's leftmost lowest
    input  wire [3:0]  i_inside,     // for each of them: it is within the sprite's width
    input  wire        i_flip,       // the streak runs from right to left
    input  wire [3:0]  i_clear,      // the index that is not drawn
    input  wire [6:0]  i_look,       // {on top, depth, palette}

    input  wire        i_wipe,       // in the line being shown; never with i_draw
    input  wire [7:0]  i_wipe_quad,

    input  wire        i_read,       // from x = 0 upwards, skipping none
    input  wire [9:0]  i_x,
    output wire [10:0] o_pixel       // a clock later: {look, index}; a depth of 0 is none
);
    localparam PIXEL_BITS = 11, QUAD_BITS = 4 * PIXEL_BITS;

    reg [3:0]           s1_even_lanes, s1_odd_lanes;
    reg [7:0]           s1_even_address, s1_odd_address;
    reg [QUAD_BITS-1:0] s1_quad;

    function [3:0] opaque(input [15:0] pixels);
        opaque = {
            pixels[15:12] != i_clear, pixels[11:8] != i_clear,
            pixels[7:4] != i_clear, pixels[3:0] != i_clear
        };
    endfunction

    always @(posedge clk) begin : place
        reg [15:0] pixels;
        reg [3:0]  shown, left_lanes, right_lanes;
        reg [8:0]  left_entry, right_entry;
        reg [7:0]  wiped;

        {s1_even_lanes, s1_odd_lanes} <= 8'd0;
        if (i_draw) begin
            pixels = i_pixels;
            shown  = i_inside & opaque(pixels);
            if (i_flip) begin
                pixels = {pixels[3:0], pixels[7:4], pixels[11:8], pixels[15:12]};
                shown  = {shown[0], shown[1], shown[2], shown[3]};
            end
            // Rotate each pixel into the lane of its column.
            if (i_edge[0]) pixels = {pixels[11:0], pixels[15:12]};
            if (i_edge[1]) pixels = {pixels[7:0], pixels[15:8]};
            {right_lanes, left_lanes} = {4'd0, shown} << i_edge[1:0];

            // Flipped, quad n lies n + 1 entries left of the edge, and -(n + 1) is ~n.
            left_entry  = i_edge[10:2] + ({3'd0, i_quad} ^ {9{i_flip}});
            right_entry = left_entry + 9'd1;
            if (left_entry[8]) left_lanes = 4'd0;  // off either end of the line
            if (right_entry[8]) right_lanes = 4'd0;

            s1_even_lanes   <= right_entry[0] ? left_lanes : right_lanes;
            s1_odd_lanes    <= right_entry[0] ? right_lanes : left_lanes;
            s1_even_address <= {!i_odd_line, right_entry[7:1]};
            s1_odd_address  <= {!i_odd_line, left_entry[7:1]};
            s1_quad <= {
                i_look, pixels[15:12], i_look, pixels[11:8],
                i_look, pixels[7:4], i_look, pixels[3:0]
            };
        end else if (i_wipe) begin
            wiped = i_wipe_quad;
            if (wiped[0]) s1_odd_lanes <= 4'b1111;
            else s1_even_lanes <= 4'b1111;
            s1_even_address <= {i_odd_line, wiped[7:1]};
            s1_odd_address  <= {i_odd_line, wiped[7:1]};
            s1_quad         <= 0;
        end
    end

    wire [QUAD_BITS-1:0] even_quad, odd_quad;
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(QUAD_BITS), .LANES(4)) evens (
        .clk(clk), .i_write(s1_even_lanes), .i_write_address(s1_even_address),
        .i_data(s1_quad),
        .i_read(i_read && i_x[2:0] == 3'd0), .i_read_address({i_odd_line, i_x[9:3]}),
        .o_data(even_quad)
    );
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(QUAD_BITS), .LANES(4)) odds (
        .clk(clk), .i_write(s1_odd_lanes), .i_write_address(s1_odd_address),
        .i_data(s1_quad),
        .i_read(i_read && i_x[2:0] == 3'd4), .i_read_address({i_odd_line, i_x[9:3]}),
        .o_data(odd_quad)
    );

    // A RAM is read once for every eight pixels, and holds its quad while they are picked out.
    reg [2:0] x_read;
    always @(posedge clk) if (i_read) x_read <= i_x[2:0];
    wire [QUAD_BITS-1:0] quad_read = x_read[2] ? odd_quad : even_quad;
    assign o_pixel = `TVID_SIM_GATE(x_read[2] ? odd_quad != 0 : even_quad != 0)
                     ? quad_read[PIXEL_BITS*x_read[1:0]+:PIXEL_BITS] : 0;
endmodule
