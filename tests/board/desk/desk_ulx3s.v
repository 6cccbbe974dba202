`default_nettype none
// A ULX3S. The ports are desk.v's.
module desk_ulx3s (
    input  wire        clk,
    input  wire        clk_x5,
    input  wire        i_locked,
    input  wire [1:0]  i_flash_io,
    input  wire [1:0]  i_pad_data,
    input  wire [6:0]  i_buttons,  // power, fire 1, fire 2, up, down, left, right
    output wire [47:0] o_pins
);
    wire       cs_n, io0, io2, io3, uart, wifi_gpio0, pad_latch, pad_clock;
    wire [7:0] leds;
    wire [3:0] lanes, left, right;
    wire       unused = &leds;

    ulx3s top (
        .i_clk_25mhz(1'b0), .i_power_n(!i_buttons[0]), .i_fire1(i_buttons[1]),
        .i_fire2(i_buttons[2]), .i_up(i_buttons[3]), .i_down(i_buttons[4]), .i_left(i_buttons[5]),
        .i_right(i_buttons[6]), .o_led(leds), .o_uart_tx(uart), .o_wifi_gpio0(wifi_gpio0),
        .i_wifi_gpio0_v31(1'b1),
        .o_flash_cs_n(cs_n), .io_flash_io0(io0), .i_flash_io1(i_flash_io[1]),
        .o_flash_io2(io2), .o_flash_io3(io3), .o_gpdi(lanes),
        .o_audio_left(left), .o_audio_right(right),
        .o_pad_latch(pad_latch), .o_pad_clock(pad_clock), .i_pad_data(i_pad_data)
    );

    assign top.pll.CLKOP = clk_x5;
    assign top.pll.CLKOS2 = clk;
    assign top.pll.LOCK = i_locked;

    wire io0_oe = !top.flash_io0.T;
    assign io0 = io0_oe ? 1'bz : i_flash_io[0];

    assign o_pins = {
        4'd0, lanes, 2'd0, leds[5], io2 && io3 && wifi_gpio0, uart, 1'b0, pad_clock, pad_latch,
        right, left, 4'd0, io0_oe, io0 && io0_oe, top.flash_clock.pin, cs_n, 16'd0
    };
endmodule
