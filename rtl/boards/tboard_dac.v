`default_nettype none
// Puts sound out on one pin or a few, as a first-order sigma-delta modulator. What rounding to so
// few pins loses in one clock is added to the next, so the pins average to the sample and the error
// lies far above the audible band.
module tboard_dac #(
    parameter BITS = 1  // pins: 1 for a filtered wire, more for a resistor ladder
) (
    input  wire            clk,
    input  wire [15:0]     i_sample,    // signed
    output reg  [BITS-1:0] o_level = 0  // unsigned: the lowest sample gives 0
);
    localparam [BITS+15:0] FULL_SCALE = (1 << BITS) - 1;

    wire [BITS+15:0] offset = {{BITS{1'b0}}, !i_sample[15], i_sample[14:0]};
    reg [15:0] error = 0;

    always @(posedge clk) {o_level, error} <= offset * FULL_SCALE + {{BITS{1'b0}}, error};
endmodule
