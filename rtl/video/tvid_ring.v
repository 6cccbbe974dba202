`default_nettype none
// A ring buffer that holds one layer's pixels from their fetch until the beam needs them. Cells are
// fetched whole, so the fetch can scroll only by 16 pixels. The rest of the scroll is done here, by
// reading up to 15 pixels further on.
module tvid_ring (
    input  wire        clk,

    input  wire        i_write,
    input  wire [7:0]  i_place,  // in pairs from the first cell's left edge
    input  wire [12:0] i_pair,   // {over, palette, right index, left index}

    input  wire        i_read,
    input  wire [8:0]  i_x,      // the screen's column, modulo the 512 pixels that the ring holds
    input  wire [3:0]  i_skip,   // pixels of the first cell that are left of the screen
    output wire [8:0]  o_pixel   // a clock later: {over, palette, index}
);
    wire [7:0] s0_place;
    wire       unused;
    assign {s0_place, unused} = i_x + {5'd0, i_skip};

    wire [12:0] s1_pair;
    reg         s1_right;
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(13)) pairs (
        .clk(clk), .i_write(i_write), .i_write_address(i_place), .i_data(i_pair),
        .i_read(i_read), .i_read_address(s0_place), .o_data(s1_pair)
    );

    always @(posedge clk) if (i_read) s1_right <= i_x[0] ^ i_skip[0];
    assign o_pixel = {s1_pair[12:8], s1_right ? s1_pair[7:4] : s1_pair[3:0]};
endmodule
