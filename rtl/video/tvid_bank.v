`default_nettype none
`include "tvid_simulator.vh"
// One half of VRAM: 16,384 halfwords behind a single port, the shape of an iCE40 SPRAM.
// Data follows its address by a clock, and is undefined after a write.
module tvid_bank (
    input  wire        clk,
    input  wire [13:0] i_address,
    input  wire        i_write,
    input  wire [15:0] i_data,
    output reg  [15:0] o_data
);
    reg [15:0] halfwords[0:16383];

    always @(posedge clk) begin
        if (i_write) `TVID_STORE(halfwords[i_address], i_data);
        else o_data <= halfwords[i_address];
`ifdef TESSERA_POISON  // for the tests, which make each x random
        if (i_write) o_data <= 16'bx;
`endif
    end
endmodule
