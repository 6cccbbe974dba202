`default_nettype none
// A second copy of the two small modules that time the video core. They give all that the rest of
// the SoC can observe of the core without reading from it, so the core itself can run behind.
module sim_timing (
    input  wire       clk,
    input  wire       rst,
    input  wire       i_request,
    input  wire       i_write,
    output wire       o_ack,
    output wire [2:0] o_beam
);
    wire [10:0] clock;
    wire        vblank, line_start, top_line;
    wire [9:0]  unused_line;
    wire        unused_end, unused_frame, unused_hsync, unused_vsync, unused_start;
    wire        unused_clock = &clock[10:5];
    assign o_beam = {vblank, line_start, top_line};

    tvid_beam beam (
        .clk(clk), .rst(rst), .o_clock(clock), .o_vblank(vblank), .o_line_start(line_start),
        .o_top_line(top_line), .o_line(unused_line), .o_line_end(unused_end),
        .o_frame_start(unused_frame), .o_hsync(unused_hsync), .o_vsync(unused_vsync)
    );
    tvid_port port (
        .clk(clk), .rst(rst), .i_clock(clock[4:0]), .i_vblank(vblank),
        .i_request(i_request), .i_write(i_write), .o_start(unused_start), .o_ack(o_ack)
    );
endmodule
