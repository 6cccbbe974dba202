`default_nettype none
`include "tsys_registers.vh"
// The console on an iCE40 UP5K that has a 12 MHz clock, two Pmod ports for the picture and a third
// for pads and sound. Bits 0 to 7 of a port are its pins 1, 2, 3, 4, 7, 8, 9 and 10.
module tboard_up5k #(
    parameter [7:0] DIRECTORY = 0,    // as tsoc's
    parameter VIDEO_CLOCK_PIN = -1,   // the bit of o_video_pins that carries a clock, if any does
    parameter GAMEPAD = 0,            // these three are tboard_up5k_port's
    parameter [7:0] DRIVEN = 0, PULLED_UP = 0
) (
    input  wire        i_clk_12mhz,
    output wire        o_flash_cs_n, o_flash_sck,
    inout  wire        io_flash_io0,
    input  wire        i_flash_io1,
    output wire        o_flash_io2, o_flash_io3,

    output wire [3:0]  o_red, o_green, o_blue,
    output wire        o_hsync, o_vsync, o_de,
    input  wire [15:0] i_video,       // those signals, in the order that the board's Pmod wants
    output wire [15:0] o_video_pins,  // the same, a clock later

    inout  wire [7:0]  io_port,       // the third port's pins
    input  wire [7:0]  i_port,        // what to put on those that are DRIVEN
    output wire [7:0]  o_port,        // what is on them

    input  wire [7:0]  i_buttons,     // as tsoc's
    output wire        o_uart_tx,
    output wire        o_crashed
);
    // SB_IO's PIN_TYPE.
    localparam [5:0] TRISTATE = 6'b1010_01, REGISTERED_OUTPUT = 6'b0101_01, DDR_OUTPUT = 6'b0100_01;

    wire clk, locked, rst;

    // 12 MHz * 67 / 32 = 25.125 MHz.
    SB_PLL40_PAD #(
        .FEEDBACK_PATH("SIMPLE"), .DIVR(4'd0), .DIVF(7'd66), .DIVQ(3'd5), .FILTER_RANGE(3'd1)
    ) pll (
        .PACKAGEPIN(i_clk_12mhz), .RESETB(1'b1), .BYPASS(1'b0), .PLLOUTGLOBAL(clk), .LOCK(locked)
    );

    tboard_reset reset (.clk(clk), .i_locked(locked), .o_rst(rst));

    wire [15:0] left, right;
    wire flash_pulse, flash_io0_out, flash_io0_oe, flash_io0_in;
    wire pad_latch, pad_clock;
    wire [1:0] pad_data;
    wire [2:0] phase;

    tsoc #(.CLOCK_HZ(25_125_000), .DIRECTORY(DIRECTORY), .SOUND(GAMEPAD)) soc (
        .clk(clk), .rst(rst),
        .o_red(o_red), .o_green(o_green), .o_blue(o_blue),
        .o_hsync(o_hsync), .o_vsync(o_vsync), .o_de(o_de),
        .o_left(left), .o_right(right),
        .o_flash_cs_n(o_flash_cs_n), .o_flash_sck(flash_pulse),
        .o_flash_io0(flash_io0_out), .o_flash_io0_oe(flash_io0_oe),
        .i_flash_io({i_flash_io1, flash_io0_in}),
        .o_pad_latch(pad_latch), .o_pad_clock(pad_clock), .i_pad_data(pad_data),
        .i_buttons(i_buttons), .o_uart_tx(o_uart_tx), .o_phase(phase)
    );

    assign o_crashed = phase == `SYS_PHASE_NOW_CRASHED;

    // SCK is low for the first half of every clock, and high for the second if a pulse is due.
    SB_IO #(.PIN_TYPE(DDR_OUTPUT)) flash_sck (
        .PACKAGE_PIN(o_flash_sck), .OUTPUT_CLK(clk), .CLOCK_ENABLE(1'b1),
        .D_OUT_0(1'b0), .D_OUT_1(flash_pulse)
    );

    // No registers here: the flash controller counts on seeing data in the clock that it arrives.
    assign {o_flash_io3, o_flash_io2} = 2'b11;
    SB_IO #(.PIN_TYPE(TRISTATE)) flash_io0 (
        .PACKAGE_PIN(io_flash_io0),
        .OUTPUT_ENABLE(flash_io0_oe), .D_OUT_0(flash_io0_out), .D_IN_0(flash_io0_in)
    );

    // A DVI transmitter samples on its clock's rise, so that pin gets clk inverted: 0, then 1.
    genvar i;
    generate
        for (i = 0; i < 16; i = i + 1) begin : video
            SB_IO #(.PIN_TYPE(i == VIDEO_CLOCK_PIN ? DDR_OUTPUT : REGISTERED_OUTPUT)) pin (
                .PACKAGE_PIN(o_video_pins[i]), .OUTPUT_CLK(clk), .CLOCK_ENABLE(1'b1),
                .D_OUT_0(i != VIDEO_CLOCK_PIN && i_video[i]), .D_OUT_1(1'b1)
            );
        end
    endgenerate

    tboard_up5k_port #(.GAMEPAD(GAMEPAD), .DRIVEN(DRIVEN), .PULLED_UP(PULLED_UP)) port (
        .clk(clk), .io_pins(io_port), .i_levels(i_port), .o_levels(o_port),
        .i_left(left), .i_right(right),
        .i_pad_latch(pad_latch), .i_pad_clock(pad_clock), .o_pad_data(pad_data)
    );
endmodule
