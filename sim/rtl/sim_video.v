`default_nettype none
// The video core alone, with its VGA pins packed as shim.h says.
module sim_video (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_request,
    input  wire        i_write,
    input  wire [14:0] i_address,
    input  wire [31:0] i_data,
    output wire [31:0] o_data,
    output wire        o_ack,
    output wire [14:0] o_vga,
    output wire [11:0] o_sprite_pixels,
    output wire        o_sprite_overflow
);
    wire [3:0] red, green, blue;
    wire       hsync, vsync, de;
    wire [2:0] unused;
    assign o_vga = {hsync, vsync, de, red, green, blue};

    tvid video (
        .clk(clk), .rst(rst),
        .i_wb_cyc(i_request), .i_wb_stb(i_request), .i_wb_we(i_write), .i_wb_adr(i_address),
        .i_wb_dat(i_data), .o_wb_dat(o_data), .o_wb_ack(o_ack),
        .o_red(red), .o_green(green), .o_blue(blue), .o_hsync(hsync), .o_vsync(vsync), .o_de(de),
        .o_vblank(unused[0]), .o_line_start(unused[1]), .o_top_line(unused[2]),
        .o_sprite_pixels(o_sprite_pixels), .o_sprite_overflow(o_sprite_overflow)
    );
endmodule
