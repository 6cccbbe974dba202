`default_nettype none
// Tessera on the iCEBreaker. Bits 0 to 7 of a Pmod port are its pins 1, 2, 3, 4, 7, 8, 9 and 10.
module icebreaker #(
    parameter [7:0] DIRECTORY = 0,  // from board.ini
    parameter DVI = 0,     // on PMOD1: 0 is Digilent's VGA Pmod, 1 is 1BitSquared's 12-bit DVI Pmod
    parameter GAMEPAD = 0  // on PMOD2: 0 is the snap-off buttons, 1 is the gamepad and audio Pmod
) (
    input  wire       i_clk_12mhz,
    input  wire       i_button_n,
    output wire       o_led_red_n, o_led_green_n,
    output wire       o_uart_tx,
    output wire       o_flash_cs_n, o_flash_sck,
    inout  wire       io_flash_io0,
    input  wire       i_flash_io1,
    output wire       o_flash_io2, o_flash_io3,
    output wire [7:0] o_pmod1a, o_pmod1b,
    inout  wire [7:0] io_pmod2
);
    wire [3:0] r, g, b;
    wire hsync, vsync, de, crashed;
    wire [7:0] pmod2, buttons;
    wire [15:0] video = DVI != 0 ? {vsync, de, b[1], b[2], hsync, b[0], 1'b0, b[3],
                                    g[0], g[2], r[0], r[2], g[1], g[3], r[1], r[3]}
                                 : {2'b00, vsync, hsync, g, b, r};

    // The snap-off buttons would short the audio pins, so without GAMEPAD nothing drives PMOD2.
    tboard_up5k #(
        .DIRECTORY(DIRECTORY), .VIDEO_CLOCK_PIN(DVI != 0 ? 9 : -1),
        .GAMEPAD(GAMEPAD), .DRIVEN(8'b0000_0000), .PULLED_UP(8'b1100_1000)
    ) console (
        .i_clk_12mhz(i_clk_12mhz),
        .o_flash_cs_n(o_flash_cs_n), .o_flash_sck(o_flash_sck), .io_flash_io0(io_flash_io0),
        .i_flash_io1(i_flash_io1), .o_flash_io2(o_flash_io2), .o_flash_io3(o_flash_io3),
        .o_red(r), .o_green(g), .o_blue(b), .o_hsync(hsync), .o_vsync(vsync), .o_de(de),
        .i_video(video), .o_video_pins({o_pmod1b, o_pmod1a}),
        .io_port(io_pmod2), .i_port(8'd0), .o_port(pmod2),
        .i_buttons(buttons), .o_uart_tx(o_uart_tx), .o_crashed(crashed)
    );

    // The green LED's pin also selects a RAM that shares the flash's wires on some boards.
    assign o_led_green_n = 1'b1;
    assign o_led_red_n = !crashed;

    // The snap-off section's 10k resistors pull its buttons low, against the FPGA's 100k pull-ups.
    // Once it is snapped off, all three pins are high, which counts as no button.
    wire [2:0] levels = {pmod2[7], pmod2[3], pmod2[6]};
    wire unused = &pmod2;
    wire one, two, three;
    assign {three, two, one} = &levels ? 3'b000 : levels;

    // Buttons 1, 2 and 3 are Left, A and Right or, with the main one held, Up, Start and Down.
    // Beside a gamepad, the main one is Start. From the top, the bits are Right, Left, Down, Up,
    // Start, Select, B and A.
    assign buttons = GAMEPAD != 0 ? {4'b0, !i_button_n, 3'b0}
                   : i_button_n   ? {three, one, 5'b0, two}
                                  : {2'b0, three, one, two, 3'b0};
endmodule
