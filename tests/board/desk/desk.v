`default_nettype none
// Every board side by side, so that one model serves all tests. Only the chosen one gets a clock.
// desk_shim.h says what the ports mean.
module desk (
    input  wire [3:0]  clocks,  // one for each board
    input  wire        clk_x5,
    input  wire [1:0]  i_board,
    input  wire        i_locked,
    input  wire [1:0]  i_flash_io,
    input  wire [1:0]  i_pad_data,
    input  wire [6:0]  i_buttons,
    output wire [47:0] o_pins,
    output wire [14:0] o_soc_vga  // what the first board's SoC puts out, before any wiring
);
    wire [47:0] pins[0:3];
    assign o_pins = pins[i_board];

`define DESK_BOARD(n) \
        .clk(clocks[n]), .i_locked(i_locked), .i_flash_io(i_flash_io), .i_pad_data(i_pad_data), \
        .i_buttons(i_buttons), .o_pins(pins[n])

    desk_icebreaker #(.DVI(0), .GAMEPAD(1)) vga (`DESK_BOARD(0));
    desk_icebreaker #(.DVI(1), .GAMEPAD(0)) dvi (`DESK_BOARD(1));
    desk_ulx3s ulx3s (.clk_x5(clk_x5), `DESK_BOARD(2));
`ifdef NETLIST
    desk_icebreaker #(.NETLIST(1)) netlist (`DESK_BOARD(3));
`else
    wire unused = clocks[3];
    assign pins[3] = 48'd0;
`endif

    assign o_soc_vga = {
        vga.fpga.top.soc.o_hsync, vga.fpga.top.soc.o_vsync, vga.fpga.top.soc.o_de,
        vga.fpga.top.soc.o_red, vga.fpga.top.soc.o_green, vga.fpga.top.soc.o_blue
    };
endmodule
