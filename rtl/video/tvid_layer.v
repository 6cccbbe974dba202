`default_nettype none
// Holds one layer's pixels from their fetch until the beam needs them. Cells are fetched to a
// fixed timetable; reading this ring a few pixels further on is what scrolls them finely.
module tvid_layer (
    input  wire       clk,

    input  wire       i_write,
    input  wire [7:0] i_place,    // in pairs
    input  wire [7:0] i_indices,
    input  wire [4:0] i_look,

    input  wire       i_read,
    input  wire [8:0] i_x,
    input  wire [3:0] i_skip,
    output wire [8:0] o_pixel     // a clock later: {over, palette, index}
);
    wire [8:0] s0_x = i_x + {5'd0, i_skip};
    wire [7:0] s1_indices;
    wire [4:0] s1_look;
    reg        s1_right;

    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(13)) ring (
        .clk(clk),
        .i_write(i_write), .i_write_address(i_place), .i_data({i_look, i_indices}),
        .i_read(i_read), .i_read_address(s0_x[8:1]), .o_data({s1_look, s1_indices})
    );

    always @(posedge clk) if (i_read) s1_right <= s0_x[0];
    assign o_pixel = {s1_look, s1_right ? s1_indices[7:4] : s1_indices[3:0]};
endmodule
