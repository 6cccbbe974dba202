`default_nettype none
`include "sim_watched.vh"
// All that the CPU can observe without reading from the video core: tsoc_io, and a second copy of
// the two small modules that time the core. The rest of the core can then run behind, elsewhere.
module sim_io (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_video,
    input  wire        i_io,
    input  wire        i_write,
    input  wire [6:0]  i_word,
    input  wire [23:0] i_data,
    output wire [31:0] o_data,
    output wire        o_video_ready,
    output wire        o_io_ready,
    input  wire [1:0]  i_cause,
    input  wire [13:0] i_fetch,
    output wire        o_forget,

    input  wire [1:0]  i_flash_io,
    input  wire [1:0]  i_pad_data,
    input  wire [7:0]  i_buttons,
    output wire [11:0] o_watched,
    output wire [15:0] o_left,
    output wire [15:0] o_right
);
    wire [10:0] clock;
    wire [14:0] unused;
    wire        unused_clock = &clock[10:5];
    wire        vblank, line_start, top_line;
    tvid_beam beam (
        .clk(clk), .rst(rst), .o_clock(clock), .o_vblank(vblank), .o_line_start(line_start),
        .o_top_line(top_line), .o_line(unused[9:0]), .o_line_end(unused[10]),
        .o_frame_start(unused[11]), .o_hsync(unused[12]), .o_vsync(unused[13])
    );
    tvid_port port (
        .clk(clk), .rst(rst), .i_clock(clock[4:0]), .i_vblank(vblank),
        .i_request(i_video), .i_write(i_write), .o_start(unused[14]), .o_ack(o_video_ready)
    );

    wire       flash_cs_n, flash_sck, flash_io0, flash_io0_oe;
    wire       pad_latch, pad_clock, uart_tx, underrun;
    wire [2:0] phase;
    assign o_watched = `SIM_WATCHED(1'b0);

    tsoc_io io (
        .clk(clk), .rst(rst),
        .i_vblank(vblank), .i_line_start(line_start), .i_top_line(top_line),
        .i_request(i_io), .i_write(i_write), .i_word(i_word), .i_data(i_data),
        .o_data(o_data), .o_ready(o_io_ready),
        .i_cause(i_cause), .i_fetch(i_fetch), .o_forget(o_forget),
        .o_left(o_left), .o_right(o_right), .o_underrun(underrun),
        .o_flash_cs_n(flash_cs_n), .o_flash_sck(flash_sck), .o_flash_io0(flash_io0),
        .o_flash_io0_oe(flash_io0_oe), .i_flash_io(i_flash_io),
        .o_pad_latch(pad_latch), .o_pad_clock(pad_clock), .i_pad_data(i_pad_data),
        .i_buttons(i_buttons), .o_uart_tx(uart_tx), .o_phase(phase)
    );
endmodule
