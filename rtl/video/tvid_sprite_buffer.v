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
    // A write, with each vector in the order of the banks. A quad that is not aligned wraps: its
    // right end goes to the lowest banks, one address further on.
    reg [3:0]  s1_write, s1_wrapped;
    reg [15:0] s1_indices;
    reg [5:0]  s1_look;
    reg [8:0]  s1_address, s1_next_address;

    function [3:0] opaque(input [15:0] pixels);
        opaque = {
            pixels[15:12] != i_clear, pixels[11:8] != i_clear,
            pixels[7:4] != i_clear, pixels[3:0] != i_clear
        };
    endfunction

    always @(posedge clk) begin : place
        reg [15:0] pixels;
        reg [3:0]  shown, wrapped;
        reg [1:0]  turn;
        reg [8:0]  quad, next_quad;

        s1_write <= 4'b0000;
        if (i_draw) begin
            {quad, turn} = i_left;
            next_quad    = quad + 9'd1;
            wrapped      = ~(4'b1111 << turn);
            pixels       = i_pixels;
            shown        = i_inside & opaque(pixels);
            if (i_flip) begin
                pixels = {pixels[3:0], pixels[7:4], pixels[11:8], pixels[15:12]};
                shown  = {shown[0], shown[1], shown[2], shown[3]};
            end
            if (turn[0]) {pixels, shown} = {pixels[11:0], pixels[15:12], shown[2:0], shown[3]};
            if (turn[1]) {pixels, shown} = {pixels[7:0], pixels[15:8], shown[1:0], shown[3:2]};
            if (quad[8]) shown = shown & wrapped;
            if (next_quad[8]) shown = shown & ~wrapped;

            s1_write        <= shown;
            s1_wrapped      <= wrapped;
            s1_indices      <= pixels;
            s1_look         <= i_look;
            s1_address      <= {!i_odd_line, quad[7:0]};
            s1_next_address <= {!i_odd_line, next_quad[7:0]};
        end else if (i_wipe) begin
            s1_write     <= 4'b1111;
            s1_wrapped   <= 4'b0000;
            s1_address   <= {i_odd_line, i_wipe_quad};
            s1_look[5:4] <= 2'd0;
        end
    end

    genvar bank;
    generate
        for (bank = 0; bank < 4; bank = bank + 1) begin : banks
            wire [9:0] pixel;
            tvid_ram #(.ADDRESS_BITS(9), .DATA_BITS(10)) pixels (
                .clk(clk), .i_write(s1_write[bank]),
                .i_write_address(s1_wrapped[bank] && bank < 3 ? s1_next_address : s1_address),
                .i_data({s1_look, s1_indices[4*bank+:4]}),
                .i_read(i_read && i_x[1:0] == 2'd0), .i_read_address({i_odd_line, i_x[9:2]}),
                .o_data(pixel)
            );
        end
    endgenerate

    reg [1:0] bank_read;
    always @(posedge clk) if (i_read) bank_read <= i_x[1:0];
    assign o_pixel = bank_read[1] ? (bank_read[0] ? banks[3].pixel : banks[2].pixel)
                                  : (bank_read[0] ? banks[1].pixel : banks[0].pixel);
endmodule
