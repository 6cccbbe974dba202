`default_nettype none
// For the tests: an iCEBreaker with its Pmods plugged in. Bit 4 of i_buttons snaps the buttons off.
module desk_icebreaker #(
    parameter [7:0] DIRECTORY = 0,
    parameter DVI = 0,
    parameter GAMEPAD = 0,
    parameter NETLIST = 0  // 1 takes the design as Yosys has synthesized it
) (
    `include "desk_ports.vh"
);
    `define DESK_CONSOLE fpga.top.console
    `include "desk_up5k.vh"
    `undef DESK_CONSOLE

    wire red_n, green_n;

    // The netlist is flat, and is named so that its cells are where the console's would be.
`define DESK_PINS \
        .i_clk_12mhz(1'b0), .i_button_n(!i_buttons[0]), .o_led_red_n(red_n), \
        .o_led_green_n(green_n), .o_uart_tx(o_uart), `DESK_UP5K_FLASH, \
        .o_pmod1a(video_a), .o_pmod1b(video_b), .io_pmod2(port)
    generate
        if (NETLIST != 0) begin : fpga
`ifdef NETLIST
            if (1) begin : top
                icebreaker_netlist console (`DESK_PINS);
            end
`endif
        end else begin : fpga
            icebreaker #(.DIRECTORY(DIRECTORY), .DVI(DVI), .GAMEPAD(GAMEPAD)) top (`DESK_PINS);
        end

        if (DVI != 0) begin : transmitter
            reg [14:0] taken;
            always @(posedge b[2])
                taken <= {b[4], b[10], b[9], a[1], a[7], a[2], a[8], a[3], a[9], a[4], a[10],
                          b[1], b[7], b[8], b[3]};
            assign o_vga = taken;
        end else begin : resistors
            assign o_vga = {b[7], b[8], 1'b0, a[4:1], b[4:1], a[10:7]};
        end

        // Pins 10, 4 and 9. Once snapped off they float to anything, unless the FPGA pulls them up.
        if (GAMEPAD == 0) begin : snap_off
            wire held_high = &{pulled_up[7], pulled_up[3], pulled_up[6]};
            wire [2:0] level = !i_buttons[4] ? i_buttons[3:1] : held_high ? 3'b111 : 3'b010;
            assign port = {level[2], level[0], 2'bz, level[1], 3'bz};
        end
    endgenerate

    assign o_harmless = shared_harmless && green_n && (GAMEPAD != 0 || driven == 0);
    assign o_crash_led = !red_n;
endmodule
