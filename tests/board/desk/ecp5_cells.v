`default_nettype none
// The ECP5's special cells, which are empty boxes in Yosys's library.

// The desk drives the outputs. It is nextpnr that checks the dividers.
/* verilator lint_off UNUSED */
module EHXPLLL #(
    parameter CLKI_DIV = 1, CLKFB_DIV = 1, FEEDBK_PATH = "",
    parameter CLKOP_ENABLE = "", CLKOP_DIV = 1, CLKOP_CPHASE = 0, CLKOP_FPHASE = 0,
    parameter CLKOS2_ENABLE = "", CLKOS2_DIV = 1, CLKOS2_CPHASE = 0, CLKOS2_FPHASE = 0
) (
    input  wire CLKI, CLKFB, RST, STDBY,
    output wire CLKOP, CLKOS2, LOCK
);
endmodule
/* verilator lint_on UNUSED */

module USRMCLK (
    input wire USRMCLKI, USRMCLKTS
);
    wire pin = USRMCLKI || USRMCLKTS;
endmodule

module BB (
    inout  wire B,
    input  wire I, T,
    output wire O
);
    assign B = T ? 1'bz : I;
    assign O = B;
endmodule

// Takes both bits as SCLK rises. D0 leaves while it is high, then D1 while it is low.
module ODDRX1F (
    input  wire SCLK, RST, D0, D1,
    output wire Q
);
    reg [1:0] bits;
    always @(posedge SCLK) bits <= RST ? 2'b00 : {D1, D0};
    assign Q = SCLK ? bits[0] : bits[1];
endmodule
