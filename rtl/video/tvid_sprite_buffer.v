`default_nettype none
// Two lines of sprite pixels: one being drawn while the other is shown, and wiped behind the beam.
// Pixel x is in bank x % 4, so a quad at any alignment touches each bank once and takes one clock.
module tvid_sprite_buffer (
    input  wire        clk,
    input  wire        i_odd_line,

    input  wire        i_draw,       // into the next line; pixels left of 0 or past 1023 are cut
    input  wire [10:0] i_left,
    input  wire [15:0] i_pixels,
    input  wire [3:0]  i_inside,
    input  wire        i_flip,
    input  wire [3:0]  i_clear,
    input  wire [5:0]  i_look,       // {depth, palette}

    input  wire        i_wipe,       // never with i_draw
    input  wire [7:0]  i_wipe_quad,

    input  wire        i_read,       // from x = 0 upwards, skipping none
    input  wire [9:0]  i_x,
    output wire [9:0]  o_pixel       // a clock later: {depth, palette, index}; depth 0 is none
);
    wire [9:0] s1_pixels[0:3];
    reg  [1:0] s1_bank;

    wire [8:0] left_quad  = i_left[10:2];
    wire [8:0] right_quad = left_quad + 9'd1;

    genvar bank;
    generate
        for (bank = 0; bank < 4; bank = bank + 1) begin : banks
            wire [2:0] offset = {1'b0, bank[1:0]} - {1'b0, i_left[1:0]};  // negative: it wrapped
            wire [1:0] lane   = offset[1:0] ^ {2{i_flip}};
            wire [8:0] quad   = offset[2] ? right_quad : left_quad;
            wire [3:0] index  = i_pixels[{lane, 2'd0}+:4];

            tvid_ram #(.ADDRESS_BITS(9), .DATA_BITS(10)) pixels (
                .clk(clk),
                .i_write(i_wipe || i_draw && i_inside[lane] && index != i_clear && !quad[8]),
                .i_write_address(i_wipe ? {i_odd_line, i_wipe_quad} : {!i_odd_line, quad[7:0]}),
                .i_data({i_wipe ? 2'd0 : i_look[5:4], i_look[3:0], index}),
                .i_read(i_read && i_x[1:0] == 2'd0), .i_read_address({i_odd_line, i_x[9:2]}),
                .o_data(s1_pixels[bank])
            );
        end
    endgenerate

    always @(posedge clk) if (i_read) s1_bank <= i_x[1:0];
    assign o_pixel = s1_pixels[s1_bank];
endmodule
