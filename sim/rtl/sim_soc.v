`default_nettype none
`include "sim_watched.vh"
// The whole SoC for --lockstep, with its pins packed as shim.h says and a probe on the CPU's bus.
module sim_soc (
    input  wire        clk,
    input  wire        rst,
    input  wire [1:0]  i_flash_io,
    input  wire [1:0]  i_pad_data,
    input  wire [7:0]  i_buttons,
    output wire [11:0] o_watched,
    output wire [15:0] o_left,
    output wire [15:0] o_right,
    output wire [14:0] o_vga,
    output wire [11:0] o_sprite_pixels,
    output wire        o_sprite_overflow,

    output wire        o_refill,
    output wire        o_write,
    output wire [21:0] o_address,
    output wire [31:0] o_data,
    output wire [22:0] o_fetch,
    output wire [1:0]  o_cause
);
    wire [3:0] red, green, blue;
    wire       hsync, vsync, de;
    wire       flash_cs_n, flash_sck, flash_io0, flash_io0_oe;
    wire       pad_latch, pad_clock, uart_tx, underrun;
    wire [2:0] phase;
    assign o_vga     = {hsync, vsync, de, red, green, blue};
    assign o_watched = `SIM_WATCHED(soc.to_video);
    assign {o_write, o_address, o_data, o_fetch} = {soc.write, soc.address, soc.data, soc.fetch};
    assign {o_cause, o_refill} = {soc.cause, soc.refill};

    tsoc soc (
        .clk(clk), .rst(rst),
        .o_red(red), .o_green(green), .o_blue(blue), .o_hsync(hsync), .o_vsync(vsync), .o_de(de),
        .o_left(o_left), .o_right(o_right),
        .o_flash_cs_n(flash_cs_n), .o_flash_sck(flash_sck), .o_flash_io0(flash_io0),
        .o_flash_io0_oe(flash_io0_oe), .i_flash_io(i_flash_io),
        .o_pad_latch(pad_latch), .o_pad_clock(pad_clock), .i_pad_data(i_pad_data),
        .i_buttons(i_buttons), .o_uart_tx(uart_tx), .o_phase(phase),
        .o_sprite_pixels(o_sprite_pixels), .o_sprite_overflow(o_sprite_overflow),
        .o_underrun(underrun)
    );

    // The CPU ORs its devices' answers, so none may answer unless it is asked, even in a reset.
    // Until the first clock every register is random.
    reg clocked;
    initial clocked = 1'b0;

    wire [2:0] asked    = {soc.to_video, soc.to_io, soc.to_mixer};
    wire [2:0] answered = {soc.video_ready, soc.io_ready, soc.mixer_ready};

    always @(posedge clk) begin
        clocked <= 1'b1;
        if (clocked && (answered & ~asked) != 3'd0) $fatal(1, "a device answered unasked");
    end
endmodule
