`default_nettype none
// Holds the console in reset from configuration until the PLL has been locked for 4,096 clocks.
// That is 160 us: an iCE40's block RAMs can read as zero for some microseconds after it starts.
module tboard_reset (
    input  wire clk,
    input  wire i_locked,  // from the PLL; asynchronous
    output wire o_rst
);
    reg [1:0] locked = 0;
    reg [12:0] clocks = 0;

    always @(posedge clk) begin
        locked <= {locked[0], i_locked};
        if (!locked[1]) clocks <= 0;
        else if (o_rst) clocks <= clocks + 1'b1;
    end

    assign o_rst = !clocks[12];
endmodule
