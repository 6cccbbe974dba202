`default_nettype none
// Sends a byte, 8N1. It keeps no copy: the byte stays on the bus until it has left.
module tsoc_uart #(
    parameter BIT_CLOCKS = 25  // 2 to 256
) (
    input  wire       clk,
    input  wire       i_send,  // held, with i_byte, until the clock after o_done
    input  wire [7:0] i_byte,
    output wire       o_done,
    output reg        o_tx
);
    localparam integer LAST_CLOCK = BIT_CLOCKS - 1;
    localparam BITS = $clog2(BIT_CLOCKS);

    reg [BITS-1:0] clocks;
    reg [3:0]      sent;

    wire [9:0] frame   = {1'b1, i_byte, 1'b0};
    wire       bit_end = clocks == LAST_CLOCK[BITS-1:0];
    assign o_done = i_send && bit_end && sent == 4'd9;

    always @(posedge clk) begin
        if (i_send) begin
            o_tx   <= frame[sent];
            clocks <= bit_end ? 0 : clocks + 1'b1;
            if (bit_end) sent <= sent + 4'd1;
        end else begin
            o_tx   <= 1'b1;
            clocks <= 0;
            sent   <= 4'd0;
        end
    end
endmodule
