`default_nettype none
// One side of the mix: adds up a line's samples times their volumes, then clamps the total.
// Stages: s0 operands, s1 multiply, s2 add. The multiplier has registers on both sides, because
// nextpnr does not time a path through one that has not.
module taud_sum (
    input  wire               clk,
    input  wire               rst,
    input  wire               i_line_start,  // at least three clocks after i_add
    input  wire               i_add,
    input  wire signed [15:0] i_sample,
    input  wire        [7:0]  i_volume,      // 128 is unity
    output reg  signed [15:0] o_level
);
    reg               s1_valid, s2_valid;
    reg signed [15:0] s1_sample;
    reg        [7:0]  s1_volume;
    reg signed [26:0] s2_product, total;

    wire fits = total[26:22] == {5{total[26]}};

    always @(posedge clk) begin
        s1_valid <= i_add;
        if (i_add) begin
            s1_sample <= i_sample;
            s1_volume <= i_volume;
        end

        s2_valid <= s1_valid;
        if (s1_valid) s2_product <= s1_sample * $signed({1'b0, s1_volume});

        if (i_line_start) begin
            o_level <= fits ? total[22:7] : {total[26], {15{!total[26]}}};
            total   <= 27'sd0;
        end else if (s2_valid) begin
            total <= total + s2_product;
        end
        if (rst) o_level <= 16'sd0;
    end
endmodule
